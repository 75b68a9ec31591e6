"""The rules of a letter. What it says of the person goes to the resume's own truth rules."""
