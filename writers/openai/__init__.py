"""The writer for OpenAI-compatible servers."""
