"""A resume against a posting: requirements, fit, relevance and analysis. Pure."""
