"""The Slack bot."""

import quizbot_compat  # noqa: F401
