"""The Gemini writer."""
