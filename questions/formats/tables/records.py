"""One question from named values: a row under a header, or an object in JSON or YAML."""

import re
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Callable, Sequence
from string import ascii_uppercase
from typing import Any
from urllib.parse import unquote

from questions.formats.drafts import Choice, Collector, RawQuestion, flashcards, keys, label, pictures
from questions.formats.drafts.keys import Key, Style
from questions.formats.tables.cells import options_in, split_list
from questions.formats.tables.columns import Column, Holds, understand
from questions.formats.text import markup
from questions.model import Kind

Clean = Callable[[str], str]

_ARRANGED = re.compile(r"match|(?:re)?order|sort|drag|hot.?spot", re.IGNORECASE)
_UNGRADED = re.compile(r"essay|poll|survey|open.?ended|draw|slide", re.IGNORECASE)
_TYPED = re.compile(r"typ|short|blank|fill|^text|input|^sa$|^fib$", re.IGNORECASE)
_ESCAPED_QUOTES = re.compile(r"&quot;\w[^&]*+&quot;|\w&#0?39;\w")
_OPTION_TEXT = ("text", "answertext", "optiontext", "option", "answer", "choice", "content", "body", "title")
_OPTION_FLAG = ("correct", "iscorrect", "right", "isright", "isanswer", "iscorrectanswer", "istrue", "weight")
_BODY = ("description", "body", "content")
_OPTION_WHY = ("rationale", "explanation", "feedback", "why")
_KINDS_IN_BASE64 = (b64encode(b"multiple").decode(), b64encode(b"boolean").decode())
_LONGEST_TYPED_WORDS = 3


class Record:
    def __init__(self, columns: Sequence[Column], values: Sequence[Any]) -> None:
        self._held: dict[Holds | None, list[tuple[Column, Any]]] = defaultdict(list)
        for column, value in zip(columns, values, strict=False):
            self._held[column.holds].append((column, value))

    @property
    def has_unknown(self) -> bool:
        """Enough values went unread that options could be among them."""
        unread = [value for _, value in self._held.get(None, []) if value]
        return len(unread) > 2 or any(isinstance(value, list | dict) for value in unread)

    @property
    def asked(self) -> str:
        """The question. A `title` that asks nothing gives way to a description that does."""
        prompt = self.text(Holds.PROMPT)
        if prompt.endswith("?") or [column.name for column, _ in self.best(Holds.PROMPT)] != ["title"]:
            return prompt
        others = (_text(value) for column, value in self._held.get(None, []) if column.name in _BODY)
        return next((text for text in others if "?" in text), prompt)

    def all(self, holds: Holds) -> list[tuple[Column, Any]]:
        return self._held.get(holds, [])

    def best(self, holds: Holds) -> list[tuple[Column, Any]]:
        """The filled columns of the best name. Several can share one, as `Correct 1` and `Correct 2` do."""
        filled = [pair for pair in self._held[holds] if pair[1]] if holds in self._held else []
        if len(filled) < 2:
            return filled
        rank = min(column.rank for column, _ in filled)
        return [(column, value) for column, value in filled if column.rank == rank]

    def text(self, holds: Holds) -> str:
        found = holds in self._held and self.best(holds)
        return _text(found[0][1]) if found else ""


def read_mapping(mapping: dict[str, Any], line: int | None, out: Collector, topic: str = "") -> None:
    inner = mapping.get("question")
    if isinstance(inner, dict):
        mapping = {name: value for name, value in mapping.items() if name != "question"} | inner
    record = Record(understand(list(mapping)), list(mapping.values()))
    read_record(record, RawQuestion(line, "", topic=topic), out)


def read_record(record: Record, draft: RawQuestion, out: Collector, clean: Clean | None = None) -> None:
    prompt, kind = record.asked, record.text(Holds.TYPE)
    if "{{c1::" in prompt and not (record.all(Holds.OPTION) or record.best(Holds.OPTIONS)):
        sides = [prompt, record.text(Holds.BACK) or record.text(Holds.KEY)]
        flashcards.add(sides, draft, out, is_html=any(map(markup.looks_like_html, sides)))
        return
    clean = clean or _cleaner(record, prompt)
    draft.prompt = _with_context(clean(prompt), record, clean)
    if _ARRANGED.match(kind) or (_UNGRADED.match(kind) and not record.best(Holds.KEY)):
        out.unsupported(draft.line, draft.prompt, kind)
        return
    draft.explanation = clean(record.text(Holds.EXPLANATION))
    if clean is str and markup.looks_like_html(draft.explanation):
        draft.explanation = markup.from_html(draft.explanation)
    draft.topic = label(clean(record.text(Holds.TOPIC))) or draft.topic
    draft.source = label(record.text(Holds.SOURCE)) or draft.source
    if re.search(r"[./:]", image := record.text(Holds.IMAGE)) and image.upper() != "N/A":
        draft.prompt += f"{markup.PICTURE}{image}{markup.PICTURE}"
    labels = _read_options(record, draft)
    parts = _key_parts(record, labels)
    for option in draft.options:
        option.text, option.rationale = clean(option.text), clean(option.rationale)
    _read_key(record, [clean(part) for part in parts], labels, draft, clean)
    pictures.add(draft, out)


def _cleaner(record: Record, prompt: str) -> Clean:
    if markup.looks_like_html(prompt):
        return lambda text: markup.from_html(text) or text
    if markup.looks_like_html(record.text(Holds.BACK)):
        return lambda text: markup.from_html(text) or text if markup.looks_like_html(text) else text
    # Open Trivia DB escapes every quote and accent, and nothing else marks its files as HTML.
    is_escaped = any(column.name == "incorrectanswers" for column, _ in record.all(Holds.WRONG))
    if is_escaped and "%20" in prompt and " " not in prompt:
        return unquote
    if is_escaped and record.text(Holds.TYPE) in _KINDS_IN_BASE64:
        return _from_base64
    is_flattened = record.text(Holds.TYPE) in ("multiple", "boolean") and record.all(Holds.WRONG)
    has_entities = "&" in prompt and _ESCAPED_QUOTES.search(prompt)
    return markup.unescape if is_escaped or is_flattened or has_entities else str


def _from_base64(text: str) -> str:
    try:
        return b64decode(text, validate=True).decode()
    except ValueError:
        return text


def _with_context(prompt: str, record: Record, clean: Clean) -> str:
    for column, value in record.all(Holds.CONTEXT):
        text = _text(value)
        if "code" not in column.name and "snippet" not in column.name:
            prompt = f"{clean(text)}\n\n{prompt}".strip()
        elif re.search(r"[\s(=]", text):
            prompt += "\n" + (text if "```" in text else f"```\n{text}\n```")
    return prompt


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _are_flags(value: Any) -> bool:
    return isinstance(value, dict) and all(flag in ("true", "false") for flag in value.values())


def _text(value: Any) -> str:
    if isinstance(value, dict):
        named = _plain_names(value)
        return next((_text(named[n]) for n in (*_OPTION_TEXT, "value", "name", "en") if n in named), "")
    return "\n".join(map(_text, value)).strip() if isinstance(value, list) else str(value).strip()


def _plain_names(mapping: dict[str, Any]) -> dict[str, Any]:
    return {name.lower().replace("_", "").replace(" ", ""): value for name, value in mapping.items()}


def _is_set(flag: Any) -> bool:
    return isinstance(flag, str) and (keys.truth(flag) is True or flag in ("1", "100"))


def _read_options(record: Record, draft: RawQuestion) -> list[str]:
    """Sets the options, empty ones included, and gives the label that the file has for each."""
    if columns := record.all(Holds.OPTION):
        columns = sorted(columns, key=lambda pair: (len(pair[0].label), pair[0].label))
        reasons = {column.label: _text(value) for column, value in record.all(Holds.RATIONALE)}
        draft.options = [Choice(_text(value), rationale=reasons.get(c.label, "")) for c, value in columns]
        if flags := {column.label: keys.flag(_text(flag)) for column, flag in record.all(Holds.FLAG)}:
            for (column, _), option in zip(columns, draft.options, strict=True):
                option.correct = bool(flags.get(column.label))
            if None in flags.values():
                draft.doubt = "Not every option has a yes or a no beside it."
        return [column.label for column, _ in columns]
    value: Any = next((value for _, value in record.best(Holds.OPTIONS)), [])
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], dict):
        value = value[0].get("answers", value)
    if isinstance(value, str):
        value = options_in(value)
    elif isinstance(value, dict) and isinstance(value.get("text"), list):
        value = dict(zip(map(_text, value.get("label") or ascii_uppercase), value["text"], strict=False))
    if _are_flags(value) and min(map(len, value), default=0) > 1:
        value = [{"text": text, "correct": flag} for text, flag in value.items()]
    if isinstance(value, dict) and {c.holds for c in understand(list(value))} == {Holds.KEY, Holds.WRONG}:
        value = [
            {"text": text, "correct": "true" if column.holds is Holds.KEY else ""}
            for column, texts in zip(understand(list(value)), value.values(), strict=True)
            for text in listed(texts)
        ]
    labelled = list(value.items()) if isinstance(value, dict) else [("", item) for item in value]
    found = [_option(name, item) for name, item in labelled]
    draft.options = [option for _, option in found]
    return [name.lower() for name, _ in found]


def _option(name: str, item: Any) -> tuple[str, Choice]:
    if isinstance(item, list) and len(item) == 2 and item[1] in ("true", "false"):
        return name, Choice(_text(item[0]), item[1] == "true")
    if not isinstance(item, dict):
        return name, Choice(_text(item))
    named = _plain_names(item)
    if len(named) == 1 and len(only := next(iter(named))) == 1:
        return only, Choice(_text(named[only]))
    text = _text(named.get("label", "")) if len(_text(named.get("label", ""))) > 1 else ""
    text = _text(item) if not text or any(field in named for field in _OPTION_TEXT) else text
    names = (_text(named.get(field, "")) for field in ("id", "key", "letter", "label", "value"))
    why = next((_text(named[field]) for field in _OPTION_WHY if field in named), "")
    is_right = any(_is_set(named.get(field)) for field in _OPTION_FLAG)
    own = name or next((own for own in names if own and own != text), "")
    return own, Choice(text or _text(named.get("label", "")), is_right, why)


def _key_parts(record: Record, labels: list[str]) -> list[str]:
    found = record.best(Holds.KEY) or record.best(Holds.BACK)
    lists = [value for column, value in record.all(Holds.OPTIONS) if column.name == "answers" and value]
    # Beside other options, "answers" is the key.
    has_other_options = bool(record.all(Holds.OPTION)) or len(record.all(Holds.OPTIONS)) > 1
    values = [value for _, value in found] or (lists if has_other_options else [])
    for _, flags in record.all(Holds.KEY):
        if _are_flags(flags):
            return [name.removesuffix("_correct") for name, flag in flags.items() if flag == "true"]
    parts = [_text(item) for value in values for item in listed(value)]
    flags = parts[0].split() if len(parts) == 1 else parts
    is_spaced = len(parts) == 1 and not found
    if (2 - is_spaced) < len(flags) <= len(labels) and set(flags) in ({"true", "false"}, {"0", "1"}):
        return [letter for letter, flag in zip(ascii_uppercase, flags, strict=False) if _is_set(flag)]
    return [part for part in parts if part]


def _read_key(record: Record, parts: list[str], labels: list[str], draft: RawQuestion, clean: Clean) -> None:
    values = [value for _, value in record.all(Holds.WRONG)]
    wrong = [clean(_text(item)) for value in values for item in listed(value)]
    if len(values) == 1 and isinstance(values[0], str) and record.all(Holds.WRONG)[0][0].name.endswith("s"):
        wrong = [clean(item) for item in split_list(values[0])]
    offered = [option.text for option in draft.options if option.text]
    if labels[:1] in (["2"], ["b"]) and parts and not set(parts) & set(offered):
        wrong, offered = offered, []
    if any(wrong) and not offered:
        draft.options = [Choice(text, True) for text in parts] + [Choice(text) for text in wrong if text]
        if parts and sorted(option.text.lower() for option in draft.options) == ["false", "true"]:
            draft.set_truth(keys.truth(parts[0]))
    elif _has_only_answers(record, draft, parts, offered):
        _read_answers(record, parts or offered, draft)
    else:
        _set_key(record, parts, labels, draft)


def _has_only_answers(record: Record, draft: RawQuestion, parts: list[str], offered: list[str]) -> bool:
    if not offered:
        return True
    is_unkeyed = not parts and not any(option.correct for option in draft.options)
    is_lone = len(offered) == 1 and [column.name for column, _ in record.all(Holds.OPTIONS)] == ["answers"]
    return is_unkeyed and (is_lone or bool(_TYPED.search(record.text(Holds.TYPE)[:100])))


def _read_answers(record: Record, answers: list[str], draft: RawQuestion) -> None:
    has_option_columns, draft.options = bool(record.all(Holds.OPTION)), []
    kind = record.text(Holds.TYPE)[:100].lower()
    only = answers[0] if len(answers) == 1 else ""
    if only.lower() in ("true", "false") or (
        re.search("true|bool|^tf$", kind) and keys.truth(only) is not None
    ):
        draft.set_truth(keys.truth(only))
        return
    draft.answers = answers
    is_long = len(only.split()) > _LONGEST_TYPED_WORDS and not _TYPED.search(kind)
    if kind.startswith("num"):
        draft.kind = Kind.NUMERIC
    elif (record.best(Holds.BACK) and not record.best(Holds.KEY)) or is_long or "card" in kind:
        draft.kind = Kind.CARD
    if re.fullmatch(r"[A-Ea-e]" + r"|\d" * (has_option_columns or record.has_unknown), only):
        draft.doubt = "Its answer looks like an option's letter or number, but no options were found."


def _set_key(record: Record, parts: list[str], labels: list[str], draft: RawQuestion) -> None:
    name = next((column.name for column, _ in record.best(Holds.KEY)), "")
    is_plain = all(len(label) < 3 for label in labels) and labels[0] in ("", "a", "0", "1")
    if labels[0].isdecimal() and is_plain:
        first = Style.FROM_ONE if labels[0] == "1" else Style.FROM_ZERO
        usual: tuple[Style, ...] = (first,) if record.all(Holds.TIME) else (first, Style.TEXT)
    else:
        usual = (Style.LETTER,) if labels[0] else (Style.TEXT,)
    if re.search("ind|idx", name):
        usual = (Style.FROM_ZERO,) if not labels[0].isdecimal() else usual[:1]
    is_in_order = labels == sorted(labels, key=lambda label: (len(label), label))
    if parts and not (is_plain and is_in_order) and all(part.lower() in labels for part in parts):
        for name, option in zip(labels, draft.options, strict=True):
            option.correct = name in map(str.lower, parts)
        parts = []
    draft.key = Key(tuple(parts), usual) if parts else None
    if not record.all(Holds.KEY) and not any(option.correct for option in draft.options):
        _read_stars([option for option in draft.options if option.text])
    while not draft.options[-1].text:
        draft.options.pop()
    draft.drop_letters()
    draft.has_gaps = True


def _read_stars(options: list[Choice]) -> None:
    starred = [option for option in options if "*" in option.text]
    if len(starred) < len(options) and all(
        option.text.rfind("*") == 0 < len(option.text) - 1 for option in starred
    ):
        for option in starred:
            option.text, option.correct = option.text[1:].strip(), True
