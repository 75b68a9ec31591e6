"""Readers (file to domain) and exporters (domain to file)."""
