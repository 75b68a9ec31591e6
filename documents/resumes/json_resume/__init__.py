"""JSON Resume and its relatives, read and written."""
