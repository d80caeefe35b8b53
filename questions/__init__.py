"""What a question is: its model, grading and option order."""

import quizbot_compat  # noqa: F401
