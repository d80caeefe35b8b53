"""One line of `quizbot doctor`."""

from dataclasses import dataclass

OK, NOTE, FAIL = "ok", "note", "FAIL"


@dataclass(frozen=True)
class Finding:
    mark: str
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.mark:4}  {self.subject}: {' '.join(self.text.split())}"
