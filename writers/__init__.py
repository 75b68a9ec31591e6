"""The clients of model services, and the local entailment model."""
