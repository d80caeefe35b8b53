"""The tutor: the vLLM client and launcher, prompts and output checks."""

import quizbot_compat  # noqa: F401
