"""A statement to judge."""

from typing import Any

from questions.kinds.options import WithOptions


class TrueFalse(WithOptions):
    label = "True or false"
    may_shuffle = False
    is_statement = True

    def written(self, key: str) -> dict[str, Any]:
        if (answer := key.strip().lower().rstrip(".")) not in ("true", "false"):
            raise ValueError("Write true or false.")
        return {"options": [("True", answer == "true"), ("False", answer == "false")]}
