"""Reading questions from a file of any supported format."""

from importlib import import_module
from pathlib import Path

from questions.formats.drafts import Collector
from questions.formats.text import decode as decoding
from questions.formats.text.limits import MAX_BYTES, TOO_LARGE, UnreadableFile, quoted
from questions.reading import Problem, Reading

__all__ = ["FORMATS", "MAX_BYTES", "read", "read_path"]

# Each reader is imported when it is first needed, along with the library that it uses.
_TEXT_READERS = {
    "yaml": "trees.structured.read_yaml",
    "json": "trees.structured.read_json",
    "aiken": "prose.read_plain",
    "text": "prose.read_plain",
    "markdown": "prose.read_markdown",
    "gift": "apps.gift.read",
    "moodle-xml": "apps.moodle_xml.read",
    "csv": "tables.delimited.read_table",
    "tsv": "tables.delimited.read_table",
    "quizlet": "apps.quizlet.read_cards",
    "anki": "tables.delimited.read_anki",
}
_ARCHIVE_READERS = {"xlsx": "tables.xlsx.read", "apkg": "apps.anki_package.read"}
FORMATS = (*_TEXT_READERS, *_ARCHIVE_READERS)

_NOTHING = (
    "No questions were found. Give each a number, options lettered A, B, C and a line such as Answer: B."
)


def read(data: bytes, name: str = "pasted text", format: str | None = None) -> Reading:
    """Whatever is wrong with the data comes back as problems. `name` is only used in those."""
    from questions.formats import detect

    out = Collector(name)
    try:
        if len(data) > MAX_BYTES:
            raise UnreadableFile(TOO_LARGE)
        if format is not None and format not in FORMATS:
            raise UnreadableFile(f"There is no format {quoted(format)}. Use one of {', '.join(FORMATS)}.")
        format = format or detect.of_archive(data)
        content = data if format in _ARCHIVE_READERS else decoding.decode(data)
        format = format or detect.of_text(str(content))
        module, function = (_TEXT_READERS | _ARCHIVE_READERS)[format].rsplit(".", 1)
        getattr(import_module(f"{__name__}.{module}"), function)(content, out)
        reading = out.finish(format)
    except UnreadableFile as refusal:
        return Reading(problems=[Problem(name, refusal.line, str(refusal))], format=format or "")
    if not (reading.questions or reading.problems or reading.banks):
        reading.problems.append(Problem(name, None, _NOTHING))
    return reading


def read_path(path: Path, format: str | None = None) -> Reading:
    try:
        if path.stat().st_size > MAX_BYTES:
            message = TOO_LARGE
        else:
            # A pipe has no size to check beforehand.
            with path.open("rb") as file:
                return read(file.read(MAX_BYTES + 1), str(path), format)
    except FileNotFoundError:
        message = "There is no such file. Check its name and folder."
    except IsADirectoryError:
        message = "This is a folder. Name the files in it."
    except OSError as error:
        message = f"The file cannot be opened ({error.strerror}). Check its path and permissions."
    return Reading(problems=[Problem(str(path), None, message)])
