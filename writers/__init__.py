"""Whatever produces wording: Gemini, OpenAI-compatible servers and the offline writer."""
