"""Requests to vLLM, their priorities, and the breaker."""
