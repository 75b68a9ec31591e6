"""Settings, the Temporal client, the embedded server, workers and stored runs."""
