"""A mock exam. Nothing shown before it is handed in depends on the key."""

from functools import partial

from bot.rules.paper import TREND_QUESTIONS, Trend
from bot.rules.phrases import count
from bot.rules.readiness import Tally
from bot.services.exams import ExamPage, History, Marks, Offer
from bot.slack.payloads import InExam, Offered
from bot.slack.views import asking
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Json
from bot.slack.views.screens import Modal
from bot.slack.views.text import bar, brief, literal, percent, when
from bot.store.members import EXAMS_KEPT
from questions.grading import Answer

TITLE = "Mock exam"
_FEWEST_FOR_A_SHARE = 10
_MOST_JUMPS = 20
_HISTORY = b.button("My history", "exam-history")
_LAST_RESULT = b.run("My last result", "exam result")


def choose(banks: list[str], usual: str, *, has_result: bool) -> Modal:
    blocks = b.sections("A timed paper, drawn by the exam's topic weights. You get feedback at the end.")
    blocks.append(b.bank_field(banks, usual))
    blocks += b.actions(_LAST_RESULT, _HISTORY) if has_result else []
    return Modal(TITLE, blocks, "Next", "exam-offer")


def offer_view(offer: Offer, *, has_changed: bool = False) -> Modal:
    size, repeats, bank = len(offer.questions), len(offer.repeats), offer.bank.name
    lines = [
        "⚠️ *Not started:* the paper has changed since I offered it. Now it is:" if has_changed else "",
        f"*{count(size, 'question')} in {count(offer.minutes, 'minute')}.* "
        "The clock runs even if you close this.",
    ]
    if is_mostly_repeats := 2 * repeats > size:
        lines.append(
            f"⚠️ *Mostly repeats:* you have seen {repeats} of the {size}. "
            "They test your memory of them, more than how ready you are."
        )
    elif repeats:
        lines.append(f"You have seen {repeats} of the {size}. Repeats are scored apart.")
    else:
        lines.append("All are new to you.")
    if size < offer.wanted:
        lines.append(f"⚠️ The bank is too small for a full paper of {offer.wanted}, so this one is shorter.")
    if offer.short:
        lines.append(f"⚠️ Too few questions for their weight: {brief(', '.join(offer.short), 400)}.")
    blocks = [b.header(offer.bank.title or bank), *b.sections(*lines), *_kept_for_last(offer)]
    data = Offered(bank=bank, use_kept=offer.uses_kept, terms=offer.terms)
    return Modal(TITLE, blocks, "Start anyway" if is_mostly_repeats else "Start", "exam-start", data)


def _kept_for_last(offer: Offer) -> b.Blocks:
    if not offer.at_stake:
        return []
    questions = count(offer.at_stake, "unseen question")
    if not offer.uses_kept:
        text = f"It leaves out {questions} kept for your last mock exam, in the week before the real one."
    elif offer.is_last_week:
        text = f"Your exam is within a week, so it has {questions} kept for your last mock exam."
    else:
        text = f"⚠️ It uses up {questions} kept for your last mock exam."
    other = Offered(bank=offer.bank.name, use_kept=not offer.uses_kept)
    label = "Keep them for later" if offer.uses_kept else "Use them now"
    return b.sections(text) + b.actions(b.button(label, "exam-offer", other))


def page_view(page: ExamPage | Marks) -> Modal:
    if isinstance(page, Marks):
        return marks_view(page)
    exam, place, size = page.exam, page.exam.place, len(page.exam.questions)
    here, is_last = partial(InExam, exam=exam.id, place=place), place == size - 1
    blocks = [
        *b.context(
            f"*{place + 1} of {size}*",
            f"{count(page.minutes_left, 'minute')} left",
            f"ends {when(exam.ends)}",
        ),
        *asking.question_blocks(page.asked.question, page.asked.order, in_form=True),
        *map(_kept, asking.inputs(page.asked, f"-{exam.id}-{place}", exam.answers.get(place, Answer()))),
        *b.actions(
            b.button("Previous", "exam-turn", here(to=place - 1)) if place else None,
            None if is_last else b.button("Finish", "exam-finish", here()),
        ),
    ]
    if is_last:
        return Modal(TITLE, blocks, "Finish", "exam-finish", here())
    return Modal(TITLE, blocks, "Next", "exam-turn", here(to=place + 1))


def _kept(field: Json) -> Json:
    """A pick is sent as it is made, so closing the modal or running out of time doesn't lose it."""
    if "options" not in field["element"]:
        return field | {"hint": b.plain("It is saved when you move on.", 100)}
    return field | {"dispatch_action": True, "element": field["element"] | {"action_id": "exam-keep"}}


def finish_view(page: ExamPage, unfinished: dict[int, str] | None = None) -> Modal:
    exam, unfinished = page.exam, unfinished or {}
    blank = [place for place in range(len(exam.questions)) if place not in exam.answers]

    def jump(place: int, label: str = "") -> Json:
        return b.button(label or str(place + 1), "exam-turn", InExam(exam=exam.id, to=place))

    blocks = b.sections(
        f"You have answered {len(exam.answers) - len(unfinished)} of {len(exam.questions)}, "
        f"with {count(page.minutes_left, 'minute')} left."
    )
    reasons = [f"Question {place + 1}: {literal(why)}" for place, why in unfinished.items()]
    for places, lines in (
        (
            list(unfinished),
            [f"*{len(unfinished)} unfinished*, to be marked as they stand.", *reasons[:_MOST_JUMPS]],
        ),
        (blank, [f"*{len(blank)} unanswered*, to be marked wrong."]),
    ):
        if places:
            which = f"one of the first {_MOST_JUMPS}" if len(places) > _MOST_JUMPS else "one"
            blocks += b.sections(*lines, f"Go back to {which}:") + b.actions(*map(jump, places[:_MOST_JUMPS]))
    blocks += b.actions(
        jump(exam.place, f"Back to question {exam.place + 1}"),
        jump(0, "From the start") if exam.place else None,
    )
    return Modal(TITLE, blocks, "Hand in", "exam-hand-in", InExam(exam=exam.id))


def marks_view(marks: Marks) -> Modal:
    unseen, seen = marks.unseen, marks.seen
    if marks.exam.repeats is None:
        head = _score(marks.whole, fewest=1)
        lines = ["I have no record of which of these you had seen before."]
    else:
        head = f"Unseen: {_score(unseen)}" if unseen.total else "No unseen questions"
        lines = [
            "That is too few to go by." if 0 < unseen.total < _FEWEST_FOR_A_SHARE else "",
            f"Seen before: {_score(seen)}. Repeats say little of how ready you are." if seen.total else "",
        ]
    by_topic = []
    for topic, t in sorted(marks.topics.items(), key=lambda pair: pair[1].right / pair[1].total):
        new = marks.unseen_topics.get(topic) if seen.total else None
        of_unseen = f" (unseen: {new.right} of {new.total})" if new else ""
        by_topic.append(
            f"{bar(t.right / t.total)} {t.right} of {t.total}: {literal(topic or 'Other')}{of_unseen}"
        )
    has_repeats = marks.exam.repeats and seen.total
    blocks = [
        b.header(head),
        *b.sections(*lines),
        *b.sections("*By topic, repeats included*" if has_repeats else "*By topic*", *by_topic),
        *b.context(
            f"{marks.unanswered} unanswered" if marks.unanswered else "",
            _left_out(marks),
            "A mock score doesn't say whether you would pass",
        ),
        *b.actions(_HISTORY),
    ]
    if not marks.missed:
        return Modal(TITLE, blocks)
    return Modal(TITLE, blocks, "Go through mistakes", "exam-mistake", InExam(exam=marks.exam.id, n=0))


def history_view(histories: list[History]) -> Modal:
    if not histories:
        return Modal(
            TITLE, b.sections("You have handed in no mock exam yet.") + b.actions(b.run("Sit one", "exam"))
        )
    blocks = []
    for history in histories:
        blocks += [b.header(history.bank), *b.sections(_trend(history.trend))]
        blocks += b.sections("\n\n".join(map(_row, history.papers)))
    blocks += b.context(f"Your last {EXAMS_KEPT} papers are kept, and marked by today's keys")
    return Modal(TITLE, blocks + b.actions(_LAST_RESULT))


def _trend(trend: Trend | None) -> str:
    if trend is None:
        return (
            f"*Too few to tell a trend.* That takes {TREND_QUESTIONS} unseen questions on earlier papers, "
            f"and {TREND_QUESTIONS} on later ones."
        )
    word = {1: "Going up", 0: "No clear change", -1: "Going down"}[trend.direction]
    earlier, later = (f"{percent(t.right / t.total)} of {t.total}" for t in (trend.earlier, trend.later))
    luck = "" if trend.direction else " A gap of that size can be luck."
    return (
        f"*{word}.* Of unseen questions you got {earlier} on earlier papers, and {later} on later ones.{luck}"
    )


def _row(marks: Marks) -> str:
    if marks.exam.repeats is None:
        parts = [_score(marks.whole, fewest=1), "Not in the trend: no record of what you had seen"]
    else:
        parts = [
            f"*Unseen: {_score(marks.unseen)}*" if marks.unseen.total else "No unseen questions",
            f"Seen before: {_score(marks.seen)}" if marks.seen.total else "",
            "Not in the trend: mostly unanswered" if marks.was_abandoned else "",
        ]
    return "\n".join(filter(None, [when(marks.exam.handed_in or marks.exam.ends), *parts, _left_out(marks)]))


def _left_out(marks: Marks) -> str:
    return f"{marks.left_out} left out: withdrawn, or now in an open round" if marks.left_out else ""


def _score(tally: Tally, fewest: int = _FEWEST_FOR_A_SHARE) -> str:
    share = f" ({percent(tally.right / tally.total)})" if tally.total >= fewest else ""
    return f"{tally.right} of {tally.total} right{share}"


def mistake_view(marks: Marks, n: int, result: b.Blocks) -> Modal:
    lead = b.context(f"Mistake {n + 1} of {len(marks.missed)}", f"question {marks.missed[n] + 1}")
    label = "Next mistake" if n + 1 < len(marks.missed) else "Back to result"
    return Modal(TITLE, lead + result, label, "exam-mistake", InExam(exam=marks.exam.id, n=n + 1))
