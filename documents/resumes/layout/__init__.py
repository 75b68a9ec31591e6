"""Finding a resume's parts among the paragraphs of a page."""
