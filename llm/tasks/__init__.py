"""The model's jobs, each with its prompt."""
