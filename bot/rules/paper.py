"""Drawing a mock exam, and telling a trend from several."""

import math
import random
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from bot.rules.ability import Tally
from bot.rules.blueprint import parts
from questions.model import BankInfo
from questions.text import fold

USUAL_PAPER = 20
_MOST_QUESTIONS = 200
TREND_QUESTIONS = 20
"""How many unseen questions the earlier papers need between them, and the later ones too."""
# Luck alone moves a score this many standard errors one time in ten.
_BEYOND_LUCK = 1.645


def paper_size(bank: BankInfo) -> int:
    return min(bank.exam_questions or USUAL_PAPER, _MOST_QUESTIONS)


class Paper(NamedTuple):
    ids: list[str]
    """Fewer than were asked for only when the whole bank is too small."""
    short: dict[str, int]
    """Topic to the number of questions that it lacked for its share of this paper."""


def draw(
    pool: Mapping[str, Sequence[str]],
    seen: Container[str],
    weights: Mapping[str, float],
    size: int,
    chance: random.Random,
) -> Paper:
    """Draw from `pool` (topic to question ids) by the blueprint, unseen questions first in each topic."""
    # Sorted, so that the paper depends on the seed and not on the order in which Redis lists a set.
    topic_of = {question: topic for topic in sorted(pool) for question in sorted(pool[topic])}
    shuffled = list(topic_of)
    chance.shuffle(shuffled)
    shuffled.sort(key=lambda question: question in seen)

    topics = parts({topic: len(set(ids)) for topic, ids in pool.items()}, weights)
    keys = {topic: fold(topic) for topic in pool}
    queues: dict[str, list[str]] = {key: [] for key in topics}
    for question in shuffled:
        queues[keys[topic_of[question]]].append(question)

    size = max(0, min(size, len(shuffled)))
    fresh = {key: sum(question not in seen for question in queue) for key, queue in queues.items()}
    seats = _apportion(size, {key: part.share for key, part in topics.items()}, fresh, chance)
    short = {topics[key].topic: n - len(queues[key]) for key, n in seats.items() if n > len(queues[key])}
    taken = {key: min(n, len(queues[key])) for key, n in seats.items()}

    def claim_to_a_spare_seat(key: str) -> tuple[bool, bool, float]:
        part = topics[key]
        unseen = queues[key][taken[key]] not in seen
        return part.share > 0, unseen, (part.share or part.size) / (taken[key] + 0.5)

    for _ in range(sum(short.values())):
        with_more = (key for key in topics if taken[key] < len(queues[key]))
        taken[max(with_more, key=claim_to_a_spare_seat)] += 1

    ids = [question for key, n in taken.items() for question in queues[key][:n]]
    chance.shuffle(ids)
    return Paper(ids, short)


def draw_sparing(
    pool: Mapping[str, Sequence[str]],
    seen: Container[str],
    weights: Mapping[str, float],
    size: int,
    chance: random.Random,
    keep: int,
) -> tuple[Paper, list[str]]:
    """A paper that leaves `keep` unseen questions, spread as the exam is, and those questions."""
    # Without a blueprint topics count by their size, which must be that of the whole pool.
    sizes = {topic: len(ids) for topic, ids in pool.items()}
    shares = {part.topic: part.share for part in parts(sizes, weights).values()}
    unseen = {topic: [one for one in ids if one not in seen] for topic, ids in pool.items()}
    kept = draw(_filled(unseen), (), shares, keep, chance).ids
    return draw(without(pool, set(kept)), seen, shares, size, chance), kept


def without(pool: Mapping[str, Sequence[str]], unwanted: Container[str]) -> dict[str, Sequence[str]]:
    return _filled({topic: [one for one in ids if one not in unwanted] for topic, ids in pool.items()})


def _filled(pool: Mapping[str, Sequence[str]]) -> dict[str, Sequence[str]]:
    return {topic: ids for topic, ids in pool.items() if ids}


class Trend(NamedTuple):
    earlier: Tally
    later: Tally
    direction: int
    """1 for up, -1 for down, and 0 where luck could explain the difference."""


def trend(scores: Sequence[Tally]) -> Trend | None:
    """Compare the earlier of these unseen scores with the later, in halves as even as can be.

    None if there are too few to tell.
    """
    halves = [(summed(scores[:n]), summed(scores[n:])) for n in range(len(scores) + 1)]
    earlier, later = max(halves, key=lambda pair: min(pair[0].total, pair[1].total))
    if min(earlier.total, later.total) < TREND_QUESTIONS:
        return None
    share = (earlier.right + later.right) / (earlier.total + later.total)
    luck = _BEYOND_LUCK * math.sqrt(share * (1 - share) * (1 / earlier.total + 1 / later.total))
    gain = later.right / later.total - earlier.right / earlier.total
    return Trend(earlier, later, (gain > luck) - (gain < -luck))


def summed(scores: Iterable[Tally]) -> Tally:
    return reduce(Tally.plus, scores, Tally())


def _apportion(
    seats: int, shares: Mapping[str, float], fresh: Mapping[str, int], chance: random.Random
) -> dict[str, int]:
    """Whole seats by largest remainder."""
    # Rounded, because a share that is due exactly 3 seats can come to 2.9999999999999996.
    exact = {key: round(seats * share, 9) for key, share in shares.items()}
    whole = {key: math.floor(due) for key, due in exact.items()}
    # Ties go to a topic with an unseen question for the seat. Then they go by lot, or a bank with more
    # topics than seats would always leave out the same ones.
    by_remainder = sorted(
        exact, key=lambda key: (round(whole[key] - exact[key], 9), fresh[key] <= whole[key], chance.random())
    )
    for key in by_remainder[: seats - sum(whole.values())]:
        whole[key] += 1
    return whole
