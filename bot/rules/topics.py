"""Merging a bank's topics, and finding those that its blueprint gives no weight."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import NamedTuple

from bot.rules.merging import Effect, PlannedChange
from bot.rules.phrases import count
from questions.model import Question, Status, digest
from questions.text import fold

Moves = Mapping[str, str]
"""A topic's folded name, and the topic that it is merged into."""

_SAME_BUT_FOR_SPELLING = 0.85


class Topic(NamedTuple):
    name: str
    size: int
    """Its questions that are ready or held."""
    share: float
    """What the blueprint gives it, from 0 to 1."""
    suggestion: str = ""
    """The topic that it seems to be another name for."""

    @property
    def id(self) -> str:
        """A name can be too long for a menu's value."""
        return digest(fold(self.name))


@dataclass(frozen=True)
class Survey:
    """A bank's topics. Those with no weight come first."""

    bank: str
    topics: list[Topic]

    @property
    def unweighted(self) -> list[Topic]:
        has_blueprint = any(topic.share for topic in self.topics)
        return [topic for topic in self.topics if has_blueprint and not topic.share]

    @property
    def warning(self) -> str:
        number = sum(topic.size for topic in self.unweighted)
        said = f"{count(number, 'question')} in {self.bank} {'has' if number == 1 else 'have'} no weight."
        # As in `blueprint.parts`, a blueprint that matches no question is set aside.
        if not any(topic.share and topic.size for topic in self.topics):
            return f"{said} No topic matches the exam's, so its weights are not used."
        return f"{said} Overall readiness leaves such questions out, and mock exams take them last."


def survey(bank: str, questions: Iterable[Question], weights: Mapping[str, float], merged: Moves) -> Survey:
    names, sizes, shares = dict[str, str](), dict[str, int](), dict[str, float]()
    for name, weight in weights.items():
        if weight > 0:
            names.setdefault(key := fold(name), name)
            shares[key] = shares.get(key, 0) + weight
    blueprint, whole = list(names.values()), sum(shares.values()) or 1
    for question in questions:
        # A topic of retired questions alone would be a name that nobody meets.
        if question.status is not Status.RETIRED:
            names.setdefault(key := fold(question.topic), question.topic)
            sizes[key] = sizes.get(key, 0) + 1
    topics = [
        Topic(name, sizes.get(key, 0), shares[key] / whole)
        if key in shares
        else Topic(name, sizes[key], 0, merged.get(key) or suggested(name, blueprint))
        for key, name in names.items()
    ]
    return Survey(bank, sorted(topics, key=lambda t: (t.share > 0, -t.share, -t.size, fold(t.name))))


def suggested(topic: str, blueprint: Collection[str]) -> str:
    """The one topic of the blueprint that has the same words, give or take a heading or a typo."""
    own, words = _words(topic), {name: _words(name) for name in blueprint}
    inside = [name for name in blueprint if words[name] and words[name] <= own]
    # "Domain 2: AI operations" holds both "AI" and "AI operations", and means the longer.
    inside = [name for name in inside if not any(words[name] < words[other] for other in inside)]
    around = [name for name in blueprint if own and own < words[name]]
    found = inside or around or [name for name in blueprint if _is_respelt(own, words[name])]
    return found[0] if len(found) == 1 else ""


def _words(topic: str) -> set[str]:
    return {word.removesuffix("s") or word for word in re.findall(r"\w+[+#]*", fold(topic)) if word != "and"}


def _is_respelt(own: set[str], other: set[str]) -> bool:
    """Word by word, or "Level 1 networking" would pass for "Level 2 networking"."""
    return bool(other) and all(get_close_matches(word, own, 1, _SAME_BUT_FOR_SPELLING) for word in other)


def followed_by(merged: Moves, moves: Moves) -> dict[str, str]:
    """Every old name leads straight to today's, so no chain or circle can form."""
    every = {key: moves.get(fold(name), name) for key, name in merged.items()} | dict(moves)
    # Having no topic says nothing of where a later question belongs.
    return {key: name for key, name in every.items() if key}


def reweighed(weights: Mapping[str, float], moves: Moves) -> dict[str, float]:
    """Topics that become one add up their weights."""
    summed: dict[str, float] = {}
    for name, weight in weights.items():
        topic = moves.get(fold(name), name)
        summed[topic] = summed.get(topic, 0) + weight
    return summed


def moved(question: Question, moves: Moves) -> Question:
    topic = moves.get(fold(question.topic), question.topic)
    return question if topic == question.topic else question.model_copy(update={"topic": topic})


def under_merged(step: PlannedChange, merged: Moves) -> PlannedChange:
    """Done to the plan and not to the file, so that an unchanged file is still known for one."""
    if not merged:
        return step
    question, proposal = moved(step.question, merged), step.proposal and moved(step.proposal, merged)
    fate = Effect.DUPLICATE if question == step.before and not proposal else step.fate
    return replace(step, fate=fate, question=question, proposal=proposal)
