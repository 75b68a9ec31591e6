"""The job-history file, read and written."""
