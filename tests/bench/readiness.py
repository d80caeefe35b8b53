"""Replay real answers through the readiness estimator, predicting each from earlier ones only.

    uv run python -m tests.bench.readiness FILE [--sweep] [--uncorrected]

FILE is a CSV in time order with the columns member, question, topic and score (1 is right).
"""

import argparse
import csv
import hashlib
import itertools
import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import NormalDist, fmean
from typing import NamedTuple
from unittest.mock import patch

from bot.rules import ability
from bot.rules.ability import Evidence, Tally, logistic, mark
from bot.rules.paper import USUAL_PAPER
from bot.rules.readiness import CONFIDENCE, Estimate, predict, readiness

CHECKPOINTS = (10, 20, 30, 40)
FEWEST_LATER_ANSWERS = 15
FEWEST_LATER_IN_TOPIC = 3
SIMULATIONS = {
    "steady": {"members": 300},
    "learning": {"members": 300, "learning": 0.6},
    "easy bank": {"members": 300, "bank_ease": 1.7},
    "hard bank": {"members": 300, "bank_ease": -0.6},
}


class Answer(NamedTuple):
    member: str
    question: str
    topic: str
    right: bool


class Ledger:
    """The counters that the store keeps. As there, only a first attempt changes them."""

    def __init__(self) -> None:
        self.tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self.evidence: defaultdict[str, dict[str, Evidence]] = defaultdict(dict)
        self._attempted: set[tuple[str, str]] = set()

    def record(self, answer: Answer) -> None:
        if (answer.member, answer.question) in self._attempted:
            return
        self._attempted.add((answer.member, answer.question))
        tally = self.tallies[answer.question]
        topics = self.evidence[answer.member]
        stood = mark(topics, tally)
        topics[answer.topic] = topics.get(answer.topic, Evidence()).plus(stood.evidence(answer.right))
        self.tallies[answer.question] = tally.plus(stood.tally(answer.right))


def read(path: Path) -> list[Answer]:
    with path.open(newline="", encoding="utf-8") as file:
        return [
            Answer(row["member"], row["question"], row["topic"], float(row["score"]) == 1)
            for row in csv.DictReader(file)
        ]


def is_held_out(member: str) -> bool:
    return hashlib.sha256(member.encode()).digest()[0] % 2 == 1


def quizbot(answers: Sequence[Answer]) -> Iterator[float]:
    ledger = Ledger()
    for answer in answers:
        yield predict(ledger.evidence[answer.member], answer.topic, ledger.tallies[answer.question])
        ledger.record(answer)


def share_right(answers: Sequence[Answer], of: Callable[[Answer], str]) -> Iterator[float]:
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for answer in answers:
        yield (right[of(answer)] + 1) / (total[of(answer)] + 2)
        right[of(answer)] += answer.right
        total[of(answer)] += 1


def elo(answers: Sequence[Answer]) -> Iterator[float]:
    """Ratings for members and questions, with steps that shrink as their answers add up."""
    rating: defaultdict[tuple[str, str], float] = defaultdict(float)
    count: Counter[tuple[str, str]] = Counter()
    for answer in answers:
        sides = ("member", answer.member), ("question", answer.question)
        chance = logistic(sum(rating[side] for side in sides))
        yield chance
        for side in sides:
            rating[side] += (answer.right - chance) / (1 + 0.05 * count[side]) * 0.5
            count[side] += 1


def log_loss(results: Sequence[tuple[float, bool]]) -> float:
    return -fmean(math.log(chance if right else 1 - chance) for chance, right in results)


def auc(results: Sequence[tuple[float, bool]]) -> float:
    """The chance that a right answer was rated above a wrong one; a tie counts half."""
    wins = 0.0
    rights = wrongs = 0
    for _, group in itertools.groupby(sorted(results), key=lambda result: result[0]):
        tied = Counter(right for _, right in group)
        wins += tied[True] * (wrongs + tied[False] / 2)
        rights += tied[True]
        wrongs += tied[False]
    return wins / (rights * wrongs) if rights and wrongs else math.nan


def first_attempts(answers: Sequence[Answer]) -> list[Answer]:
    firsts: dict[tuple[str, str], Answer] = {}
    for answer in answers:
        firsts.setdefault((answer.member, answer.question), answer)
    return list(firsts.values())


class Check(NamedTuple):
    """An estimate, and the member's first attempts that came after it."""

    estimate: Estimate
    later: list[Answer]

    @property
    def share(self) -> float:
        return fmean(answer.right for answer in self.later)

    @property
    def inside(self) -> bool:
        return self.estimate.low <= self.share <= self.estimate.high

    @property
    def inside_given_luck(self) -> bool:
        """A topic's interval is for the expected share; a few later answers scatter around that."""
        value, low, high = self.estimate
        luck = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * math.sqrt(value * (1 - value) / len(self.later))
        return -math.hypot(value - low, luck) <= self.share - value <= math.hypot(high - value, luck)


def checks(answers: Sequence[Answer]) -> dict[str, list[Check]]:
    firsts = first_attempts(answers)
    sizes = Counter({answer.question: answer.topic for answer in firsts}.values())
    to_come = defaultdict(list)
    for answer in firsts:
        to_come[answer.member].append(answer)

    found = defaultdict(list)
    ledger = Ledger()
    for answer in firsts:
        ledger.record(answer)
        later = to_come[answer.member]
        later.pop(0)
        evidence = ledger.evidence[answer.member]
        given = sum(topic.total for topic in evidence.values())
        if given not in CHECKPOINTS or len(later) < FEWEST_LATER_ANSWERS:
            continue
        # The later answers are the exam, so their mix of topics is its blueprint.
        result = readiness(evidence, sizes, Counter(answer.topic for answer in later))
        if result.overall:
            found[f"overall, after {given}"].append(Check(result.overall, list(later)))
        for topic in result.topics:
            in_topic = [answer for answer in later if answer.topic == topic.topic]
            if topic.estimate and len(in_topic) >= FEWEST_LATER_IN_TOPIC:
                found["topics"].append(Check(topic.estimate, in_topic))
    return dict(sorted(found.items()))


def print_predictions(groups: Mapping[str, Sequence[Answer]]) -> None:
    models: dict[str, Callable[[Sequence[Answer]], Iterator[float]]] = {
        "quizbot": quizbot,
        "Elo": elo,
        "question's share right": lambda answers: share_right(answers, lambda answer: answer.question),
        "member's share right": lambda answers: share_right(answers, lambda answer: answer.member),
    }
    print(f"{'log loss / AUC':24}" + "".join(f"{name:>19}" for name in groups))
    counts = (f"{len({answer.member for answer in group})} / {len(group):,}" for group in groups.values())
    print(f"{'members / answers':24}" + "".join(f"{count:>19}" for count in counts))
    for name, model in models.items():
        results = (outcomes(model, group) for group in groups.values())
        cells = (f"{log_loss(result):.4f} / {auc(result):.4f}" if result else "-" for result in results)
        print(f"{name:24}" + "".join(f"{cell:>19}" for cell in cells))


def outcomes(
    model: Callable[[Sequence[Answer]], Iterator[float]], answers: Sequence[Answer]
) -> list[tuple[float, bool]]:
    return [(chance, answer.right) for chance, answer in zip(model(answers), answers, strict=True)]


def in_teams(answers: Sequence[Answer], size: int) -> list[Answer]:
    """Each team gets its own copy of the questions, so it starts with nothing known of them."""
    members = sorted({answer.member for answer in answers})
    team = {member: n // size for n, member in enumerate(members)}
    return [answer._replace(question=f"{team[answer.member]} {answer.question}") for answer in answers]


def shuffled(answers: Sequence[Answer]) -> list[Answer]:
    firsts = first_attempts(answers)
    return random.Random(1).sample(firsts, len(firsts))


def simulated(answers: int, bank_ease: float = 0.4, learning: float = 0, members: int = 100) -> list[Check]:
    """Members answer from a bank of 400 at random, then sit a paper of unseen questions.

    `bank_ease` is the questions' mean and `learning` the gain over all the answers, both in log-odds.
    """
    chance = random.Random(1)
    bank = [(f"q{n}", f"topic {n % 5}", chance.gauss(bank_ease, 1)) for n in range(400)]
    sizes, ledger, found = Counter(topic for _, topic, _ in bank), Ledger(), []
    for member in map(str, range(members)):
        level = chance.gauss(0, 0.8)
        skill = {topic: chance.gauss(level, 0.5) for topic in sizes}
        given = []
        for n, (question, topic, odds) in enumerate(chance.sample(bank, answers + USUAL_PAPER)):
            right = chance.random() < logistic(odds + skill[topic] + learning * min(1, n / answers))
            given.append(Answer(member, question, topic, right))
        for answer in given[:answers]:
            ledger.record(answer)
        if overall := readiness(ledger.evidence[member], sizes, {}).overall:
            found.append(Check(overall, given[answers:]))
    return found


def bias(found: Sequence[Check]) -> float:
    return fmean(check.estimate.value - check.share for check in found)


def print_coverage(groups: Mapping[str, Sequence[Answer]]) -> None:
    print(f"{'':44}{'checks':>8}{'width':>8}{'bias':>8}{'inside':>8}{'given luck':>12}")
    rows = {f"{group}: {name}": found for group in groups for name, found in checks(groups[group]).items()}
    for name, settings in SIMULATIONS.items():
        rows |= {f"simulated, {name}: after {n}": simulated(n, **settings) for n in (10, 30, 100, 300)}
    for name, found in rows.items():
        print(
            f"{name:44}{len(found):8}"
            f"{fmean(check.estimate.high - check.estimate.low for check in found):8.2f}"
            f"{bias(found):+8.3f}"
            f"{fmean(check.inside for check in found):8.0%}"
            + (f"{fmean(check.inside_given_luck for check in found):12.0%}" if "topics" in name else "")
        )


def print_sweep(tuning: Sequence[Answer]) -> None:
    print("\nLog loss on the tuning half, changing one constant at a time")
    for name, values in {
        "PRIOR_EASE": (0.5, 0.55, 0.6, 0.65),
        "PRIOR_ANSWERS": (2, 3, 4, 6, 8),
        "LEVEL_SPREAD": (0.5, 0.6, 0.7, 0.8, 1.0),
        "EVEN_TOPIC_SPREAD": (0.05, 0.1, 0.2, 0.4),
        "UNEVEN_MEMBERS": (0.01, 0.05, 0.1, 0.3),
        "TREND_ANSWERS": (50, 100, 200, 400, math.inf),
    }.items():
        cells = []
        for value in values:
            with patch.object(ability, name, value):
                cells.append(f"{value}: {log_loss(outcomes(quizbot, tuning)):.4f}")
        print(f"{name:20}" + "   ".join(cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--sweep", action="store_true", help="also vary the constants, on the tuning half")
    parser.add_argument("--uncorrected", action="store_true", help="also leave out what looks ahead")
    arguments = parser.parse_args()
    answers = read(arguments.file)
    # Each half is replayed alone, so no answer of one informs a prediction for the other.
    groups = {
        "all": answers,
        "first attempts": first_attempts(answers),
        "tuning half": [answer for answer in answers if not is_held_out(answer.member)],
        "held-out half": [answer for answer in answers if is_held_out(answer.member)],
    }
    print_predictions(groups)
    del groups["first attempts"]
    groups |= {"teams of 5": in_teams(answers, 5), "alone": in_teams(answers, 1)}
    groups |= {"reversed": first_attempts(answers)[::-1], "shuffled": shuffled(answers)}
    print(f"\n{CONFIDENCE:.0%} intervals against the share right in later first attempts")
    print_coverage(groups)
    if arguments.uncorrected:
        print("\nThe same with no easier questions ahead, no gain and no luck")
        with patch.multiple("bot.rules.readiness", _QUESTION_SPREAD=0, _USUAL_GAIN=0, USUAL_PAPER=math.inf):
            print_coverage(groups)
    if arguments.sweep:
        print_sweep(groups["tuning half"])


if __name__ == "__main__":
    main()
