"""Rules on a model's reply as data: its JSON, its schema and its quotations."""
