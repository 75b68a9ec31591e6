"""Plain language to a workflow or a decision. Code routes; no model is asked."""

from planning.routing.decisions import parse_decision
from planning.routing.requests import Request, route

__all__ = ["Request", "parse_decision", "route"]
