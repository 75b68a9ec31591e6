"""Control flow only. Deterministic: rules and models are reached through activities."""
