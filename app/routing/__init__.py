"""Plain language to a workflow or a decision. Code routes; no model is asked."""

from app.routing.decisions import parse_decision
from app.routing.requests import Request, route

__all__ = ["Request", "parse_decision", "route"]
