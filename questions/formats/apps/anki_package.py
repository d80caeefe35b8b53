"""Anki packages: a zip around an SQLite collection, which newer versions compress with zstd."""

import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing

from questions.formats.apps.anki_templates import NoteType
from questions.formats.drafts import Collector, RawQuestion, flashcards, label
from questions.formats.tables.records import Record, read_record
from questions.formats.text import markup
from questions.formats.text.archives import DAMAGED, Archive, refusing_damage
from questions.formats.text.limits import MAX_BYTES, MAX_QUESTIONS, TOO_MANY, UnreadableFile, check

# Newest first: a new package also holds an old collection, whose one note asks for an update.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")


def read(data: bytes, out: Collector) -> None:
    archive = Archive(data)
    name = next((name for name in COLLECTIONS if name in archive.names), None)
    if name is None:
        raise UnreadableFile("This is not an Anki package. Export the deck from Anki as .apkg.")
    with refusing_damage(), closing(sqlite3.connect(":memory:")) as db:
        _load(db, archive.read(name))
        types, decks = _note_types(db), _decks(db)
        rows = db.execute(f"SELECT id, mid, flds FROM notes ORDER BY id LIMIT {MAX_QUESTIONS + 1}").fetchall()
        homes = dict(db.execute("SELECT nid, did FROM cards"))
    check(len(rows), MAX_QUESTIONS, TOO_MANY)
    media = _media(archive)
    for place, (note, type_id, text) in enumerate(rows, 1):
        fields, note_type = str(text).split("\x1f", 100), types.get(str(type_id), NoteType())
        draft = RawQuestion(place, "", topic=decks.get(str(homes.get(note)), ""))
        if columns := note_type.choice_columns:
            texts = [markup.from_html(field) for field in fields]
            read_record(Record(columns, texts), draft, out, clean=str.strip)
        else:
            flashcards.add(note_type.sides(fields), draft, out, is_html=True, embedded=media)


def _load(db: sqlite3.Connection, image: bytearray) -> None:
    # A database in memory cannot open in write-ahead mode, which these two header bytes select.
    image[18:20] = b"\1\1"
    db.deserialize(image)
    db.text_factory = lambda raw: raw.decode(errors="replace")
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_BYTES)
    db.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    # A view or a computed column can run without end, and Anki makes neither.
    for kind, sql in db.execute("SELECT type, sql FROM sqlite_master"):
        if kind == "view" or re.search(
            r"\b(?:AS|VIRTUAL)\b", re.sub(r"--.*|/\*[^*]*+\*/", " ", sql or ""), re.I
        ):
            raise UnreadableFile(DAMAGED)


def _has_table(db: sqlite3.Connection, name: str) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone() is not None


def _note_types(db: sqlite3.Connection) -> dict[str, NoteType]:
    types: dict[str, NoteType] = defaultdict(NoteType)
    if _has_table(db, "templates"):
        for type_id, name in db.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            types[str(type_id)].names.append(str(name))
        for type_id, config in db.execute("SELECT ntid, config FROM templates WHERE ord = 0"):
            types[str(type_id)].front, types[str(type_id)].back = _templates(config)
    else:
        for type_id, model in json.loads(db.execute("SELECT models FROM col").fetchone()[0]).items():
            first = model["tmpls"][0]
            types[type_id] = NoteType(
                [str(f["name"]) for f in model["flds"]], str(first["qfmt"]), str(first["afmt"])
            )
    return types


def _templates(config: bytes) -> tuple[str, str]:
    """The first two fields of a protocol buffer: each is a tag, a length in groups of 7 bits, and text."""
    texts: list[str] = []
    at = 0
    while len(texts) < 2 and (head := re.match(rb"[\n\x12]([\x80-\xff]{0,4}[\0-\x7f])", config[at : at + 6])):
        size = sum((byte & 0x7F) << 7 * n for n, byte in enumerate(head[1]))
        at += head.end() + size
        texts.append(config[at - size : at].decode(errors="replace"))
    front, back, *_ = (*texts, "", "")
    return front, back


def _decks(db: sqlite3.Connection) -> dict[str, str]:
    if _has_table(db, "decks"):
        names = {str(deck): str(name) for deck, name in db.execute("SELECT id, name FROM decks")}
    else:
        decks = json.loads(db.execute("SELECT decks FROM col").fetchone()[0])
        names = {deck: str(details["name"]) for deck, details in decks.items()}
    return {
        deck: label(markup.unescape(re.split("::|\x1f", name)[-1]))
        for deck, name in names.items()
        if name != "Default"
    }


def _media(archive: Archive) -> set[str]:
    """The names of the bundled files, from a list that is JSON in old packages and binary in new ones."""
    listing = next(archive.chunks("media"), b"") if "media" in archive.names else b""
    if listing.startswith(b"{"):
        return set(re.findall(r': ?"([^"]*+)"', listing.decode(errors="replace")))
    entries = re.finditer(rb"\n[\x80-\xff]?[\0-\x7f]\n([\1-\x7f])", listing)
    return {listing[entry.end() : entry.end() + entry[1][0]].decode(errors="replace") for entry in entries}
