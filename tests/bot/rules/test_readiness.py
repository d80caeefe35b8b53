import random
from collections.abc import Iterable, Mapping
from statistics import fmean

import pytest

from bot.rules.ability import Evidence, Tally, ease, logistic, mark
from bot.rules.readiness import CONFIDENCE, Estimate, predict, readiness, weakest
from tests.bench.readiness import Answer, Ledger, auc, bias, checks, quizbot, simulated

NEW, EASY, HARD = Tally(), Tally(45, 50), Tally(10, 50)
SIZES = {"Memory": 100, "Batching": 100}


def answering(attempts: Iterable[tuple[str, bool]], question: Tally = NEW) -> dict[str, Evidence]:
    evidence: dict[str, Evidence] = {}
    for topic, right in attempts:
        evidence[topic] = evidence.get(topic, Evidence()).plus(mark(evidence, question).evidence(right))
    return evidence


def scored(question: Tally = NEW, **scores: tuple[int, int]) -> dict[str, Evidence]:
    """Evidence from (right, total) by topic, with no trend."""
    return {topic: Evidence(right, total, total * ease(question)) for topic, (right, total) in scores.items()}


def overall(evidence: Mapping[str, Evidence], **weights: float) -> Estimate:
    estimate = readiness(evidence, SIZES, weights).overall
    assert estimate is not None
    return estimate


def width(estimate: Estimate) -> float:
    return estimate.high - estimate.low


def test_a_prediction_follows_the_question_and_the_member() -> None:
    strong, weak = scored(Memory=(9, 10)), scored(Memory=(2, 10))

    assert predict({}, "Memory", HARD) < predict({}, "Memory", NEW) < predict({}, "Memory", EASY)
    assert predict(weak, "Batching", NEW) < predict({}, "Batching", NEW) < predict(strong, "Batching", NEW)


def test_the_same_score_on_harder_questions_says_more() -> None:
    on_easy, on_hard = scored(EASY, Memory=(7, 10)), scored(HARD, Memory=(7, 10))

    assert predict(on_hard, "Memory", NEW) > predict(on_easy, "Memory", NEW)


def test_a_question_that_only_strong_members_got_right_is_not_taken_for_easy() -> None:
    by_strong = mark(scored(Memory=(19, 20)), NEW).tally(right=True)
    by_weak = mark(scored(Memory=(4, 20)), NEW).tally(right=True)

    assert ease(by_strong) < ease(by_weak)


def test_recent_answers_count_for_more() -> None:
    improving = [("Memory", right) for right in [True, False] * 20 + [True] * 40]

    assert overall(answering(improving), Memory=1).value > 0.78
    assert overall(answering(reversed(improving)), Memory=1).value < 0.72


def test_the_counters_are_integers_that_a_lua_number_holds_exactly() -> None:
    stood = mark(scored(Memory=(70_000, 100_000)), HARD)

    for counter in (*stood, *stood.evidence(True), *stood.tally(True)):
        assert type(counter) is int and abs(counter) < 2**53


def test_neither_the_order_of_topics_nor_an_emptied_one_changes_anything() -> None:
    evidence = scored(Memory=(7, 9), Batching=(3, 11), Old=(1, 3))
    rebuilt = dict(reversed(evidence.items())) | {"Erased": Evidence()}

    assert readiness(rebuilt, SIZES, {}) == readiness(evidence, SIZES, {})


def test_with_too_few_answers_it_says_how_many_more_it_takes() -> None:
    result = readiness(scored(Memory=(4, 4), Batching=(2, 2)), SIZES, {})

    assert (result.overall, result.answers, result.answers_needed) == (None, 6, 4)
    assert [topic.topic for topic in result.topics if topic.estimate] == ["Memory"]


def test_a_tiny_bank_gets_no_overall_estimate_even_when_it_is_all_answered() -> None:
    result = readiness(scored(Memory=(2, 2)), {"Memory": 2}, {})

    assert result.overall is None
    assert (result.answers_needed, result.uncovered) == (8, [])


def test_an_empty_bank_has_no_estimate() -> None:
    result = readiness(scored(Memory=(20, 30)), {}, {"Memory": 1})

    assert (result.overall, result.topics) == (None, [])


def test_the_blueprint_weighs_the_topics() -> None:
    evidence = scored(Memory=(38, 40), Batching=(10, 40))

    assert overall(evidence, Memory=9, Batching=1).value > 0.8
    assert overall(evidence, Memory=1, Batching=9).value < 0.4


def test_topics_match_in_any_case_and_the_blueprint_may_differ_from_the_bank() -> None:
    evidence = scored(MEMORY=(5, 6), memory=(5, 6))
    result = readiness(evidence, SIZES, {"memory": 60, "Networking": 40})

    assert [topic[:4] for topic in result.topics] == [
        ("Memory", 0.6, 12, 100),
        ("Networking", 0.4, 0, 0),
        ("Batching", 0, 0, 100),
    ]
    assert result.uncovered == ["Networking"]


def test_more_answers_narrow_the_interval_and_uncovered_topics_widen_it() -> None:
    few = overall(scored(Memory=(7, 10), Batching=(7, 10)))
    many = overall(scored(Memory=(70, 100), Batching=(70, 100)))
    one_sided = overall(scored(Memory=(140, 200)))

    assert width(many) < width(few)
    assert width(many) < width(one_sided)


def test_a_topic_that_stands_out_is_not_averaged_away() -> None:
    batching, memory = readiness(scored(Memory=(18, 20), Batching=(0, 10)), SIZES, {}).topics

    assert batching.estimate and memory.estimate
    assert batching.estimate.value < 0.25 and memory.estimate.value > 0.8


@pytest.mark.parametrize("question", [NEW, Tally(0, 5000), Tally(5000, 5000)])
@pytest.mark.parametrize("right", [0, 3000, 10_000])
def test_many_answers_settle_on_the_members_own_share(right: int, question: Tally) -> None:
    evidence = scored(question, Memory=(right, 10_000))
    estimate = overall(evidence, Memory=1)

    assert estimate.value == pytest.approx(right / 10_000, abs=0.01)
    assert 0 <= estimate.low <= estimate.value <= estimate.high <= 1
    assert 0 < predict(evidence, "Memory", NEW) < 1


@pytest.mark.parametrize("answers", [15, 120])
def test_the_interval_holds_the_true_share_of_simulated_members(answers: int) -> None:
    chance = random.Random(1)
    bank = [(f"q{n}", f"topic {n % 5}", chance.gauss(0.5, 1)) for n in range(200)]
    sizes = {topic: 40 for _, topic, _ in bank}
    ledger, held = Ledger(), []
    for member in map(str, range(100)):
        level = chance.gauss(0, 0.8)
        skill = {topic: chance.gauss(level, 0.5) for topic in sizes}
        for question, topic, odds in chance.sample(bank, answers):
            ledger.record(Answer(member, question, topic, chance.random() < logistic(odds + skill[topic])))
        estimate = readiness(ledger.evidence[member], sizes, {}).overall
        assert estimate is not None
        truth = fmean(logistic(odds + skill[topic]) for _, topic, odds in bank)
        held.append(estimate.low <= truth <= estimate.high)

    assert fmean(held) >= CONFIDENCE


@pytest.mark.parametrize("answers", [30, 100])
def test_the_interval_holds_the_score_on_a_paper_of_new_questions(answers: int) -> None:
    found = simulated(answers, members=200)

    assert fmean(check.inside for check in found) >= 0.87
    assert abs(bias(found)) <= 0.03


def test_a_longer_paper_leaves_less_to_luck() -> None:
    evidence = scored(Memory=(70, 100), Batching=(70, 100))
    short, long = (readiness(evidence, SIZES, {}, paper).overall for paper in (10, 100))

    assert short and long and short.value == long.value
    assert width(long) < width(overall(evidence)) < width(short)


def test_a_team_that_meets_the_hard_questions_first_is_not_marked_down_for_it() -> None:
    chance = random.Random(1)
    levels = [chance.gauss(0, 0.8) for _ in range(200)]
    answers = [
        Answer(str(member), f"q{n}", "Memory", chance.random() < logistic(level + (0 if n < 20 else 0.4)))
        for n in range(56)
        for member, level in enumerate(levels)
    ]

    assert abs(bias(checks(answers)["overall, after 20"])) <= 0.03


@pytest.mark.parametrize("right", [20, 90])
def test_a_bank_that_really_is_hard_or_easy_is_believed(right: int) -> None:
    evidence = scored(Tally(right * 10, 1000), Memory=(right, 100))

    assert overall(evidence, Memory=1).value == pytest.approx(right / 100, abs=0.04)


def test_weak_topics_come_weakest_first_and_need_answers_of_their_own() -> None:
    evidence = scored(Shaky=(5, 10), Bad=(1, 10), Good=(9, 10), Barely=(0, 1), Elsewhere=(0, 10))

    assert weakest(evidence, ["Good", "shaky", "Bad", "Barely", "Unmet"]) == ["Bad", "shaky"]


def test_the_benchmark_never_sees_the_answer_it_predicts() -> None:
    earlier = [Answer("mina", "q1", "Memory", True), Answer("omar", "q2", "Memory", False)]
    if_right, if_wrong = ([*earlier, Answer("mina", "q2", "Memory", right)] for right in (True, False))

    assert list(quizbot(if_right)) == list(quizbot(if_wrong))


def test_the_benchmarks_auc_counts_a_tie_as_half() -> None:
    assert auc([(0.2, False), (0.5, False), (0.5, True), (0.9, True)]) == 0.875
