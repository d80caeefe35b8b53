"""Drawing a mock exam."""

import math
import random
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from bot.rules.blueprint import parts
from questions.model import BankInfo
from questions.text import fold

USUAL_PAPER = 20
_MOST_QUESTIONS = 200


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
    seats = _apportion(size, {key: part.share for key, part in topics.items()}, chance)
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


def _apportion(seats: int, shares: Mapping[str, float], chance: random.Random) -> dict[str, int]:
    """Whole seats by largest remainder."""
    # Rounded, because a share that is due exactly 3 seats can come to 2.9999999999999996.
    exact = {key: round(seats * share, 9) for key, share in shares.items()}
    whole = {key: math.floor(due) for key, due in exact.items()}
    # Ties go by lot, or a bank with more topics than seats would always leave out the same ones.
    by_remainder = sorted(exact, key=lambda key: (whole[key] - exact[key], chance.random()))
    for key in by_remainder[: seats - sum(whole.values())]:
        whole[key] += 1
    return whole
