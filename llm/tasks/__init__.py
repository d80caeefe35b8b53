"""The model's jobs, one module each with its prompt.

In each request, whatever varies most comes last: instructions, then the question, then the option or
the member's words. Requests then share as long a prefix as they can in vLLM's cache. Options are
listed without letters, which change from round to round.
"""
