"""How a member does against the questions' difficulty, overall and in each topic.

    log-odds of a right answer = log-odds of the question's ease + level + trend + the topic's offset

All of it is fitted afresh from sums of integers, so there is no running rating to go wrong: the
same attempts give the same fit in whatever order they are added up. docs/readiness.md has the
reasons for the constants.
"""

import math
import operator
from collections.abc import Mapping
from typing import NamedTuple

from questions.text import fold

EASE_UNIT = 1000

# A question starts as if PRIOR_ANSWERS members had answered it, with this share right.
PRIOR_EASE = 0.55
PRIOR_ANSWERS = 4

# Standard deviations in log-odds: between members, and between one member's topics. Most members are
# about as good in one topic as in the next, but one spread for all would show 0 of 10 as nearly average.
LEVEL_SPREAD = 0.8
EVEN_TOPIC_SPREAD = 0.1
UNEVEN_TOPIC_SPREAD = 1.2
UNEVEN_MEMBERS = 0.05

# A trend is half believed after this many answers.
TREND_ANSWERS = 200
# Near usual shares right, a point of share is worth about five of log-odds.
_LOG_ODDS_PER_SHARE = 5

_MOST_STEPS = 50
_CLOSE_ENOUGH = 1e-4


class Tally(NamedTuple):
    """The sum of `Mark.tally` over all members' first attempts at one question."""

    right: int = 0
    total: int = 0
    lead: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(operator.add, self, other))


class Evidence(NamedTuple):
    """The sum of `Mark.evidence` over one member's first attempts in one topic."""

    right: int = 0
    total: int = 0
    ease: int = 0
    recency: int = 0
    """Weights that grow with each attempt: new answers outweigh old ones, and no sum has to decay."""
    recent_lead: int = 0
    """How far the member did better than the questions' ease, times those weights."""

    def plus(self, other: "Evidence") -> "Evidence":
        return Evidence(*map(operator.add, self, other))


class Skill(NamedTuple):
    """A member's advantage over the team in one topic, in log-odds."""

    value: float
    shared_deviation: float
    """The doubt that comes from their level, and so moves all topics together."""
    own_variance: float


class Mark(NamedTuple):
    """How things stood at a first attempt. Stored with it, so that it can be regraded or taken back."""

    ease: int
    lead: int
    """The member's share right less their questions' ease, in thousandths."""
    recency: int

    def evidence(self, right: bool) -> Evidence:
        """What the attempt adds to the member's topic."""
        return Evidence(
            int(right), 1, self.ease, self.recency, self.recency * (right * EASE_UNIT - self.ease)
        )

    def tally(self, right: bool) -> Tally:
        """What the attempt adds to the question."""
        return Tally(int(right), 1, self.lead)


def ease(question: Tally) -> int:
    """The chance that a typical member gets this question right, in thousandths."""
    answers = question.total + PRIOR_ANSWERS
    share = (question.right + PRIOR_EASE * PRIOR_ANSWERS) / answers
    # A question that only strong members have met is harder than its share right says.
    flattery = question.lead / EASE_UNIT / answers * _LOG_ODDS_PER_SHARE
    return min(max(round(logistic(log_odds(share) - flattery) * EASE_UNIT), 1), EASE_UNIT - 1)


def mark(evidence: Mapping[str, Evidence], question: Tally) -> Mark:
    """Takes the member's evidence in the bank and the question's tally, both from before the attempt."""
    answers = sum(topic.total for topic in evidence.values())
    lead = sum(topic.right * EASE_UNIT - topic.ease for topic in evidence.values())
    return Mark(ease(question), math.floor(lead / (answers + PRIOR_ANSWERS) + 0.5), (answers + 1) ** 2)


def on_their_own(evidence: Mapping[str, Evidence]) -> dict[str, Evidence]:
    """Without the questions' ease, and the trend that rests on it, since those come from others' answers."""
    return {topic: Evidence(e.right, e.total, e.total * ease(Tally())) for topic, e in evidence.items()}


class Ability:
    """One member's fit. Topics go by their folded names."""

    def __init__(self, evidence: Mapping[str, Evidence]) -> None:
        self._evidence: dict[str, Evidence] = {}
        self.whole = Evidence()
        # Sorted, because a sum of floats depends on its order.
        for topic, more in sorted(evidence.items()):
            if more.total > 0:
                key = fold(topic)
                self._evidence[key] = self.evidence(key).plus(more)
                self.whole = self.whole.plus(more)
        self._trend = _trend(self.whole)
        self._even = _fit(self._evidence, EVEN_TOPIC_SPREAD)
        self._uneven = _fit(self._evidence, UNEVEN_TOPIC_SPREAD)
        self._chance_uneven = logistic(log_odds(UNEVEN_MEMBERS) + self._uneven.support - self._even.support)

    def evidence(self, key: str) -> Evidence:
        return self._evidence.get(key, Evidence())

    def skill(self, key: str) -> Skill:
        even, uneven, mix = self._even.skill(key), self._uneven.skill(key), self._chance_uneven
        value, shared, own = ((1 - mix) * a + mix * b for a, b in zip(even, uneven, strict=True))
        return Skill(value + self._trend, shared, own + mix * (1 - mix) * (uneven.value - even.value) ** 2)

    def chance(self, key: str, ease: float) -> float:
        return logistic(log_odds(ease / EASE_UNIT) + self.skill(key).value)


def _trend(whole: Evidence) -> float:
    """How far the member is now from their own average, in log-odds."""
    if whole.recency <= 0:
        return 0.0
    lead = (whole.right - whole.ease / EASE_UNIT) / whole.total
    recent_lead = whole.recent_lead / EASE_UNIT / whole.recency
    # The plain mean is centred half way through the answers, and the weighted one three quarters of the
    # way. So the present lies twice their difference from the plain mean.
    return 2 * (recent_lead - lead) * _LOG_ODDS_PER_SHARE * whole.total / (whole.total + TREND_ANSWERS)


class _Fit(NamedTuple):
    spread: float
    level: float
    precision: float
    offsets: dict[str, float]
    pooling: dict[str, float]
    """How far a topic leans on the level: 1 with no answers of its own, toward 0 with many."""
    support: float
    """The log of how likely the answers are under this spread, up to a constant (Laplace's method)."""

    def skill(self, key: str) -> Skill:
        pooling = self.pooling.get(key, 1)
        value = self.level + self.offsets.get(key, 0)
        return Skill(value, pooling / math.sqrt(self.precision), pooling * self.spread**2)


def _fit(evidence: Mapping[str, Evidence], spread: float) -> _Fit:
    """The most probable level and offsets under normal priors, by Newton's method."""
    baselines = {key: log_odds(topic.ease / EASE_UNIT / topic.total) for key, topic in evidence.items()}
    level = 0.0
    offsets = dict.fromkeys(evidence, 0.0)
    pooling: dict[str, float] = {}
    for _ in range(_MOST_STEPS):
        # Topics are tied only through the level, so its step comes first and each of theirs follows.
        slope, precision = -level / LEVEL_SPREAD**2, LEVEL_SPREAD**-2
        terms = {}
        for key, topic in evidence.items():
            chance = logistic(baselines[key] + level + offsets[key])
            surprise = topic.right - topic.total * chance
            information = topic.total * chance * (1 - chance)
            pooling[key] = 1 / (1 + information * spread**2)
            slope += pooling[key] * (surprise + information * offsets[key])
            precision += pooling[key] * information
            terms[key] = surprise, information
        level_step = slope / precision
        steps = {
            key: pooling[key] * (spread**2 * (surprise - information * level_step) - offsets[key])
            for key, (surprise, information) in terms.items()
        }
        longest = max(abs(level_step + step) for step in (0, *steps.values()))
        # Where the curve is flat, a full step overshoots and never comes back.
        damping = 1 / max(1, longest)
        level += damping * level_step
        offsets = {key: offsets[key] + damping * step for key, step in steps.items()}
        if longest < _CLOSE_ENOUGH:
            break

    support = -((level / LEVEL_SPREAD) ** 2 + math.log(precision)) / 2
    for key, topic in evidence.items():
        odds = baselines[key] + level + offsets[key]
        support += topic.right * odds - topic.total * math.log1p(math.exp(odds))
        support += (math.log(pooling[key]) - (offsets[key] / spread) ** 2) / 2
    return _Fit(spread, level, precision, offsets, pooling, support)


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return math.log(chance / (1 - chance))


def logistic(value: float) -> float:
    # By way of tanh, which cannot overflow as exp can.
    return (1 + math.tanh(value / 2)) / 2
