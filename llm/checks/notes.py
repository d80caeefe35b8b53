"""Deciding whether the model's text may be shown. A fault is a phrase that follows "the note ..."."""

import re

from llm.checks import drift, polarity, sentences
from llm.checks.letters import names_a_letter
from llm.checks.mentions import Mentions, share, stems
from llm.checks.stance import DENIES, Stance
from questions.grading import Answer
from questions.model import Option, Question
from questions.text import squeeze

EMPTY = "is empty"
CUT_OFF = "is cut off"
LETTER = "names a letter"
REPEATS = "repeats the author"
STRAYS = "is not about the question"

_SAYS_NOTHING = stems("right wrong correct incorrect because true false best answer learner question here")
_LONGEST_NOTE_CHARACTERS = 1200
_COPIED_RUN_WORDS = 4
_MOST_COPIED = 0.7


def fault(
    question: Question, option: Option, note: str, body: str, prompt: str, example: set[str]
) -> str | None:
    """`body` is the model's own words. It must repeat neither `prompt` nor the `example`'s subject."""
    if not re.search(r"\w", body):
        return EMPTY
    if not sentences.is_whole(note):
        return CUT_OFF
    reader = Reader(question, Answer(picks=(option.id,)))
    if found := next(filter(None, map(reader.fault, sentences.all_of(note))), None):
        return found
    said = stems(Mentions(question).masked(body))
    if not said - _SAYS_NOTHING - stems(option.text):
        return EMPTY
    if len(note) > _LONGEST_NOTE_CHARACTERS or _echoes(question, note, prompt, example):
        return STRAYS
    if any(polarity.turns_the_question_round(question, option, s) for s in sentences.all_of(body)):
        return DENIES
    if found := next(filter(None, (drift.fault(question, option, s) for s in sentences.all_of(body))), None):
        return found
    return REPEATS if _repeats_the_author(question, option, body) else None


class Reader:
    """Checks one reply, given a sentence at a time and in order."""

    def __init__(self, question: Question, answer: Answer) -> None:
        self._stance = Stance(question, answer)
        self._question = question

    def fault(self, sentence: str) -> str | None:
        if names_a_letter(self._stance.mentions.masked(sentence), self._question):
            return LETTER
        return self._stance.fault(sentence)


def _echoes(question: Question, note: str, prompt: str, example: set[str]) -> bool:
    """A small model may carry on with the worked example, or with the instructions."""
    runs = _runs(_words(note), 6) & _runs(_words(prompt), 6)
    borrowed = stems(note) & example
    own = " ".join([question.prompt, *(option.text for option in question.options)])
    return bool(runs - _runs(_words(own), 6) or borrowed - stems(own))


def _repeats_the_author(question: Question, option: Option, body: str) -> bool:
    authors = "\n".join([question.explanation, *(other.rationale for other in question.options)])
    if not authors.strip():
        return False
    words, known = _words(body), _runs(_words(authors), _COPIED_RUN_WORDS)
    copied = {
        place
        for start in range(len(words))
        if tuple(words[start : start + _COPIED_RUN_WORDS]) in known
        for place in range(start, start + _COPIED_RUN_WORDS)
    }
    own = stems(body) - _SAYS_NOTHING - stems(option.text)
    return len(copied) >= _MOST_COPIED * len(words) or share(own, stems(option.rationale)) == 1


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", squeeze(text).casefold())


def _runs(words: list[str], length: int) -> set[tuple[str, ...]]:
    return {tuple(words[start : start + length]) for start in range(len(words) - length + 1)}
