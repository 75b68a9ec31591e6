"""What a workflow holds: its steps, its approval and its place in a batch."""
