"""Which of the model's texts may be shown."""
