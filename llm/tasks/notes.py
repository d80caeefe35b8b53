"""Shaping what the model wrote into a note."""

import re

from llm import sentences
from llm.tasks import prompts
from questions.model import Option, Question

_LONGEST_CITED_CHARACTERS = 60
_WORDS_WITH_A_THIRD_SENTENCE = 45


def tidied(reply: str, option: Option, question: Question) -> str:
    """Up to three whole sentences. With fewer than two, a broken end stays for the checks to find."""
    opening = prompts.opening(option, question)
    # A server that cannot continue a message starts a sentence of its own, or repeats the opening.
    was_opened = reply.startswith(opening) or reply[:1].islower() or reply.startswith((" ", ",", ":"))
    written = sentences.all_of(reply.removeprefix(opening))
    whole = written[:-1] if written and not sentences.is_whole(written[-1]) else written
    kept = list(dict.fromkeys(whole))[:3] if len(whole) >= 2 else written
    # A small model's last sentence is where it most often wanders off the key.
    if len(" ".join(kept).split()) > _WORDS_WITH_A_THIRD_SENTENCE:
        kept = kept[:2]
    body = " ".join(kept)
    if not was_opened:
        return body
    return _shown_opening(option, question) + ("" if body.startswith((",", ":", ".")) else " ") + body


def without_opening(note: str, option: Option, question: Question) -> str:
    return note.removeprefix(_shown_opening(option, question))


def _shown_opening(option: Option, question: Question) -> str:
    """A note stands under its option, so a long one is not repeated."""
    cited = f'"{option.text.strip().removesuffix(".")}"'
    is_short = len(option.text) <= _LONGEST_CITED_CHARACTERS and not re.search(r'["\n]|[.?!] ', option.text)
    return f"{cited if is_short else 'This'} {prompts.verdict(option, question)}"
