"""The share of new questions that a member can expect to get right, and how sure that is.

It is never a probability of passing: nothing here knows how hard the real exam is.
"""

import math
from collections.abc import Iterable, Mapping
from statistics import NormalDist
from typing import NamedTuple

from bot.rules.ability import EASE_UNIT, PRIOR_EASE, Ability, ease, log_odds, logistic
from bot.rules.ability import Evidence as Evidence
from bot.rules.ability import Tally as Tally
from bot.rules.blueprint import parts
from bot.rules.paper import USUAL_PAPER
from questions.text import fold

CONFIDENCE = 0.9
ANSWERS_FOR_OVERALL = 10
ANSWERS_FOR_TOPIC = 3
WEAK_BELOW = 0.7

# The standard deviation of ease between a bank's questions, in log-odds.
_QUESTION_SPREAD = 1.0
# How much better a member who studies is now than over their past answers, in log-odds. A team that goes
# through a bank together hides this from the trend, since what they all learn passes for easy questions.
_USUAL_GAIN = 0.2
_GREATEST_GAIN_AT = 25  # answers

# A topic's questions are taken to be as easy as the member's others, with the weight of this many.
_TYPICAL_QUESTIONS = 10
# How far a topic's mean ease may be from the others', in log-odds, before any of it is met.
_TOPIC_EASE_SPREAD = 0.3
# A topic never practised may be one never learnt, which the other topics cannot show. In log-odds.
_UNCOVERED_SPREAD = 0.7
# People have good and bad weeks, so no number of answers shrinks the interval to a point. In log-odds.
_CHANGE_SPREAD = 0.2
# The first questions met are no fair draw from the bank. In log-odds, falling with the root of the answers.
_SAMPLE_SPREAD = 1.8

_DEVIATIONS = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(NamedTuple):
    """An expected share right, from 0 to 1, and its `CONFIDENCE` interval."""

    value: float
    low: float
    high: float


class TopicReadiness(NamedTuple):
    topic: str
    weight: float
    """Its share of the exam, from 0 to 1."""
    answered: int
    size: int
    estimate: Estimate | None


class Readiness(NamedTuple):
    overall: Estimate | None
    """Its interval is for the score on one paper of new questions; a topic's is for the expected share."""
    answers: int
    answers_needed: int
    """How many more it takes before there is an overall estimate; 0 once there is one."""
    topics: list[TopicReadiness]
    uncovered: list[str]
    """The exam's topics that have too few answers for an estimate, the weightiest first."""


def predict(evidence: Mapping[str, Evidence], topic: str, question: Tally) -> float:
    """The chance that this member gets this question right at the first attempt."""
    return Ability(evidence).chance(fold(topic), ease(question))


def readiness(
    evidence: Mapping[str, Evidence], sizes: Mapping[str, int], weights: Mapping[str, float], paper: int = 0
) -> Readiness:
    """`sizes` counts each topic's ready questions; `weights` and `paper` are the exam's, if known."""
    ability = Ability(evidence)
    answers = ability.whole.total
    topics = []
    # Doubt about the member's level moves all topics together, and so does having left topics aside, so
    # those add up as deviations. Each topic's own doubt adds as a variance, and averages out.
    value = shared_deviation = uncovered_deviation = own_variance = 0.0
    for key, (topic, weight, size) in parts(sizes, weights).items():
        answered = ability.evidence(key).total
        lacking = max(0.0, 1 - answered / _enough(ANSWERS_FOR_TOPIC, size))
        share, skill = _share(ability, key), ability.skill(key)
        shared = math.hypot(skill.shared_deviation, _CHANGE_SPREAD, _SAMPLE_SPREAD / math.sqrt(answers + 1))
        unmet = _TOPIC_EASE_SPREAD**2 * _TYPICAL_QUESTIONS / (answered + _TYPICAL_QUESTIONS)
        own = skill.own_variance + unmet
        estimate = None if lacking else _interval(share, math.sqrt(shared**2 + own))
        topics.append(TopicReadiness(topic, weight, answered, size, estimate))

        sensitivity = weight * share * (1 - share)
        value += weight * share
        shared_deviation += sensitivity * shared
        uncovered_deviation += sensitivity * lacking * _UNCOVERED_SPREAD
        own_variance += sensitivity**2 * own

    needed = max(0, ANSWERS_FOR_OVERALL - answers)
    overall = None
    if topics and not needed:
        deviation = math.sqrt(shared_deviation**2 + uncovered_deviation**2 + own_variance)
        overall = _with_luck(_interval(value, deviation / (value * (1 - value))), paper or USUAL_PAPER)
    by_weight = sorted(topics, key=lambda topic: -topic.weight)
    uncovered = [topic.topic for topic in by_weight if topic.weight and topic.estimate is None]
    return Readiness(overall, answers, needed, topics, uncovered)


def weakest(evidence: Mapping[str, Evidence], topics: Iterable[str]) -> list[str]:
    """Those of `topics` that the member's own answers show to be weak, the weakest first."""
    ability = Ability(evidence)
    weak = {}
    for topic in topics:
        key = fold(topic)
        own, share = ability.evidence(key), _share(ability, key)
        # The estimate alone would not do: it also falls with misses in other topics.
        if own.total >= ANSWERS_FOR_TOPIC and max(own.right / own.total, share) < WEAK_BELOW:
            weak[topic] = share
    return sorted(weak, key=lambda topic: (weak[topic], topic))


def _share(ability: Ability, key: str) -> float:
    # Judged on the topic's typical question, so that drawing a few hard ones is not held against anyone.
    whole, own = ability.whole, ability.evidence(key)
    usual = whole.ease / whole.total if whole.total else ease(Tally())
    typical = (own.ease + _TYPICAL_QUESTIONS * usual) / (own.total + _TYPICAL_QUESTIONS)
    ahead = _easier_ahead(usual / EASE_UNIT, whole.total) + _gain(whole.total)
    return logistic(log_odds(ability.chance(key, typical)) + ahead)


def _easier_ahead(met: float, answers: int) -> float:
    """After a hard run of questions the rest are likely easier, and after an easy run harder.

    Never by more than the run's standard error, so a bank that really is hard or easy is believed.
    """
    most = _QUESTION_SPREAD / math.sqrt(answers + 1)
    return min(max(log_odds(PRIOR_EASE) - log_odds(met), -most), most)


def _gain(answers: int) -> float:
    """It takes some answers to learn anything, and with many the member's own trend takes over."""
    return _USUAL_GAIN * 2 * answers * _GREATEST_GAIN_AT / (answers**2 + _GREATEST_GAIN_AT**2)


def _enough(answers: int, questions: int) -> int:
    """Nobody can give more first attempts than there are questions."""
    return min(answers, questions) or answers


def _interval(value: float, deviation: float) -> Estimate:
    # Taken in log-odds, so that it stays between 0 and 1.
    middle, reach = log_odds(value), _DEVIATIONS * deviation
    return Estimate(value, logistic(middle - reach), logistic(middle + reach))


def _with_luck(expected: Estimate, questions: int) -> Estimate:
    # In shares, because in log-odds the luck of a nearly certain member has no bound.
    value, low, high = expected
    luck = _DEVIATIONS * math.sqrt(value * (1 - value) / questions)
    below, above = math.hypot(value - low, luck), math.hypot(high - value, luck)
    return Estimate(value, max(0, value - below), min(1, value + above))
