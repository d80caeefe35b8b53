"""A flashcard's two sides, or an Anki cloze note, as questions."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace

from questions.formats.drafts import Collector, RawQuestion, pictures
from questions.formats.text import markup
from questions.formats.text.limits import MAX_FIELD_CHARACTERS
from questions.model import Kind

_CLOZE_EDGE = re.compile(r"\{\{c(\d{1,3})::|\}\}(?!\})")
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_MAX_DELETIONS = 100
_MOST_PLAIN_FIELDS = 2
_LONGEST_TYPED_WORDS = 4


def are_html(fields: Sequence[str]) -> bool:
    """Older Anki exports do not say that they are HTML."""
    signs = re.compile(
        r"&nbsp;|[\w.:]<br ?/?>[\w<]|\w</div>|<img src=|<\w+ style=|</(?:p|li)><(?:p|li)>|\w ?<br ?/?>- "
    )
    return sum(bool(signs.search(field)) for field in fields) > 1


def add_fields(fields: Sequence[str], draft: RawQuestion, out: Collector, is_html: bool) -> None:
    """A front, a back and a remark. With more fields than that, any could be the answer, so all are."""
    front, *rest = fields
    rest = [field for field in rest if field]
    if len(rest) > _MOST_PLAIN_FIELDS:
        rest = [("<br>" if is_html else "\n").join(rest)]
    add([front, *rest, ""][:2], draft, out, is_html, extra=rest[1:])


def add(
    sides: Sequence[str],
    draft: RawQuestion,
    out: Collector,
    is_html: bool,
    extra: Sequence[str] = (),
    embedded: Container[str] = (),
) -> None:
    """`sides` are the front and the back. `extra` fields become the explanation."""
    front, back, *more = (
        markup.from_html(_SOUND.sub("", field)) if is_html else field for field in (*sides, *extra)
    )
    numbers = list(dict.fromkeys(filter(None, _CLOZE_EDGE.findall(front))))
    if numbers and len(numbers) <= _MAX_DELETIONS and len(front) < MAX_FIELD_CHARACTERS:
        for number in numbers:
            prompt, answers = _delete(front, number)
            is_short = len(answers) == 1 and len(answers[0].split()) <= _LONGEST_TYPED_WORDS
            cloze = replace(draft, prompt=prompt, kind=Kind.TEXT if is_short else Kind.CARD, explanation=back)
            cloze.answers = [", ".join(answers)] if any(answers) else []
            pictures.add(cloze, out, embedded)
    elif not back:
        fix = "Give it an answer, after the separator or in its second field."
        out.skip(draft.line, front, f"It has no back. {fix}")
    else:
        draft.prompt, draft.answers, draft.kind = front, [back], Kind.CARD
        draft.explanation = "\n".join(filter(None, more))
        pictures.add(draft, out, embedded)


def _delete(text: str, number: str) -> tuple[str, list[str]]:
    """The text with this number's deletions blank and the others shown. Deletions can nest."""
    stack: list[tuple[str, list[str]]] = [("", [])]
    answers, end = [], 0
    for edge in _CLOZE_EDGE.finditer(text):
        stack[-1][1].append(text[end : edge.start()])
        end = edge.end()
        if edge[1]:
            stack.append((edge[1], []))
        elif len(stack) == 1:
            stack[-1][1].append(edge[0])
        else:
            own, parts = stack.pop()
            answer, _, hint = "".join(parts).partition("::")
            answers += [answer.strip()] if own == number else []
            stack[-1][1].append(answer if own != number else f"_____ ({hint})" if hint else "_____")
    return "".join(part for _, parts in stack for part in parts) + text[end:], answers
