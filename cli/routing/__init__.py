"""Plain language to a workflow or a decision. Code routes; no model is asked."""

from cli.routing.decisions import parse_decision
from cli.routing.requests import Request, route

__all__ = ["Request", "parse_decision", "route"]
