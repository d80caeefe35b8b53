"""How much a file may hold, and the refusal of one that cannot be read at all."""

MAX_BYTES = 20 * 1024 * 1024
MAX_UNPACKED_BYTES = 200 * 1024 * 1024
MAX_QUESTIONS = 50_000
MAX_DEPTH = 32
MAX_PROBLEMS = 1_000
# Twenty megabytes of one-letter lines or cells would take gigabytes once parsed.
MAX_LINES = 1_000_000
MAX_PIECES = 2_000_000
MAX_LIST_ITEMS = 3 * MAX_QUESTIONS
MAX_FIELD_CHARACTERS = 100_000
SAMPLE_CHARACTERS = 60_000

TOO_LARGE = f"The file is larger than {MAX_BYTES // 2**20} MB. Split it into smaller files."
TOO_LARGE_UNPACKED = (
    f"The file unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB. Export fewer questions, without media."
)
TOO_MANY = f"The file holds more than {MAX_QUESTIONS:,} questions. Split it into smaller files."
TOO_DEEP = f"The file is nested more than {MAX_DEPTH} levels deep. Flatten it to a list of questions."
TOO_MANY_LINES = f"The file has more than {MAX_LINES:,} lines. Split it into smaller files."
TOO_MANY_PIECES = f"The file holds more than {MAX_PIECES:,} cells or values. Split it into smaller files."


class UnreadableFile(Exception):
    """Nothing of the file is imported. The message gives the cause and the fix."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def check(amount: int, most: int, message: str, line: int | None = None) -> None:
    if amount > most:
        raise UnreadableFile(message, line)


def quoted(text: str) -> str:
    """Enough of a text for its author to find it, in quotes."""
    start = " ".join(text[:200].split()).encode(errors="replace").decode()
    return f'"{start}"' if len(start) <= 60 else f'"{start[:57]}..."'
