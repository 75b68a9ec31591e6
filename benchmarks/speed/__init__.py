"""Bulletproof against a plain retry loop, on a simulated Gemini: `python -m benchmarks.speed`."""
