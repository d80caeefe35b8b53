"""What Moodle's two formats, GIFT and XML, mean by their weights and text formats."""

import re
from string import ascii_lowercase

from questions.formats.drafts import Choice, RawQuestion, label
from questions.formats.text import markup
from questions.model import Kind

FULL_CREDIT = 99.5
Weighted = tuple[float, Choice]


def clean(text: str, text_format: str) -> str:
    text = text.strip()
    if text_format == "markdown":
        return markup.from_markdown(text) or text
    if text_format == "html" or (not text_format.startswith("plain") and markup.looks_like_html(text)):
        cleaned = markup.from_html(text)
        # A lone tag is an option in a quiz on HTML; an empty paragraph is what an editor leaves.
        return cleaned or (text if text.count("<") == 1 else "")
    return text


def topic(category: str) -> str:
    """The last part of a category's path, in which `//` is a slash."""
    name = category.strip().replace("//", "\0").rpartition("/")[2].replace("\0", "/").strip()
    return "" if re.fullmatch(r"top|\$\w+\$|Default for .*", name) else label(name)


def weight(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 0.0


def set_options(draft: RawQuestion, weighted: list[Weighted], is_single: bool) -> None:
    """With one pick, only full credit is right. With several, any credit is."""
    draft.options = [option for _, option in weighted]
    for weight, option in weighted:
        option.correct = weight >= FULL_CREDIT if is_single else weight > 0
    if is_single and sum(option.correct for option in draft.options) > 1:
        draft.kind = Kind.CHOICE
    elif 0 < sum(weight for weight, option in weighted if option.correct) < FULL_CREDIT - 1:
        draft.doubt = "Its right answers do not add up to full credit."


def drop_letters(draft: RawQuestion) -> None:
    """Options pasted in with their letters go back to that order, which "Both A and C" relies on."""
    if len(draft.options) > 1 and all(option.text[1:3] in (") ", ". ") for option in draft.options):
        ordered = sorted(draft.options, key=lambda option: option.text[0].lower())
        if ascii_lowercase.startswith("".join(option.text[0].lower() for option in ordered)):
            draft.options = ordered
            draft.drop_letters()


def set_answers(draft: RawQuestion, weighted: list[Weighted]) -> None:
    accepted = [answer.text for weight, answer in weighted if weight >= FULL_CREDIT]
    draft.answers = [text.replace("\\*", "*") for text in accepted]
    if any(re.search(r"^\*\w|\w\*$", text) for text in accepted):
        draft.doubt = "An answer has a * wildcard, which is matched as typed here. Spell out what counts."


def set_numbers(draft: RawQuestion, numbers: list[tuple[str, str]]) -> None:
    """Each full-credit number with its tolerance. One tolerance serves all, so it is the tightest."""
    draft.kind, draft.answers = Kind.NUMERIC, [number for number, _ in numbers]
    try:
        tolerances = {abs(float(text or 0)): text.lstrip("-") or "0" for _, text in numbers}
    except ValueError:
        draft.doubt = "Its tolerance is not a number."
        return
    if tolerances:
        draft.fields["tolerance"] = tolerances[min(tolerances)]
    if len(tolerances) > 1:
        draft.doubt = "Its answers have different tolerances, and the tightest was kept."
