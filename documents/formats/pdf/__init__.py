"""A PDF, from placed words to paragraphs in reading order."""

from threading import Lock

PDFIUM_LOCK = Lock()
"""PDFium is not thread-safe, so reading a PDF and exporting one take turns."""
