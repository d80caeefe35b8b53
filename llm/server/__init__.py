"""Finding the GPU, and launching and supervising vLLM."""
