"""A mock exam. Nothing shown before it is handed in depends on the key."""

from functools import partial

from bot.rules.phrases import count
from bot.services.exams import ExamPage, Marks, Offer
from bot.slack.payloads import InBank, InExam
from bot.slack.views import asking
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Json
from bot.slack.views.screens import Modal
from bot.slack.views.text import bar, brief, literal, percent, when
from questions.grading import Answer

TITLE = "Mock exam"


def choose(banks: list[str], usual: str, *, has_result: bool) -> Modal:
    blocks = b.sections("A timed paper, drawn by the exam's topic weights. You get feedback at the end.")
    blocks.append(b.field("bank", "Bank", b.one_of([(bank, bank) for bank in banks], usual, menu=True)))
    return Modal(
        TITLE,
        blocks + b.actions(b.run("My last result", "exam result") if has_result else None),
        "Next",
        "exam-offer",
    )


def offer_view(offer: Offer) -> Modal:
    size = len(offer.questions)
    lines = [
        f"*{count(size, 'question')} in {count(offer.minutes, 'minute')}.* "
        "The clock runs even if you close this."
    ]
    if size < offer.wanted:
        lines.append(f"⚠️ The bank is too small for a full paper of {offer.wanted}, so this one is shorter.")
    if offer.short:
        lines.append(f"⚠️ Too few questions for their weight: {brief(', '.join(offer.short), 400)}.")
    blocks = [b.header(offer.bank.title or offer.bank.name), *b.sections(*lines)]
    return Modal(TITLE, blocks, "Start", "exam-start", InBank(bank=offer.bank.name))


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


def finish_view(page: ExamPage) -> Modal:
    exam = page.exam
    blank = [place for place in range(len(exam.questions)) if place not in exam.answers]
    blocks = b.sections(
        f"You have answered {len(exam.answers)} of {len(exam.questions)}, "
        f"with {count(page.minutes_left, 'minute')} left.",
        "Unanswered questions count as wrong. Go back to one:" if blank else "",
    )
    jumps = [b.button(str(place + 1), "exam-turn", InExam(exam=exam.id, to=place)) for place in blank[:20]]
    blocks += b.actions(*jumps, b.button("From the start", "exam-turn", InExam(exam=exam.id, to=0)))
    return Modal(TITLE, blocks, "Hand in", "exam-hand-in", InExam(exam=exam.id))


def marks_view(marks: Marks) -> Modal:
    right, total = sum(t.right for t in marks.topics.values()), sum(t.total for t in marks.topics.values())
    by_share = sorted(marks.topics.items(), key=lambda pair: pair[1].right / pair[1].total)
    lines = [
        f"{bar(t.right / t.total)} {t.right} of {t.total}: {literal(topic or 'Other')}"
        for topic, t in by_share
    ]
    left_out = len(marks.exam.questions) - total
    blocks = [
        b.header(f"{right} of {total} right ({percent(right / (total or 1))})"),
        *b.sections("*By topic*", *lines),
        *b.context(
            f"{marks.unanswered} unanswered" if marks.unanswered else "",
            f"{left_out} left out: withdrawn, or now in an open round" if left_out else "",
            "A mock score doesn't say whether you would pass",
        ),
    ]
    if not marks.missed:
        return Modal(TITLE, blocks)
    return Modal(TITLE, blocks, "Go through mistakes", "exam-mistake", InExam(exam=marks.exam.id, n=0))


def mistake_view(marks: Marks, n: int, result: b.Blocks) -> Modal:
    lead = b.context(f"Mistake {n + 1} of {len(marks.missed)}", f"question {marks.missed[n] + 1}")
    label = "Next mistake" if n + 1 < len(marks.missed) else "Back to result"
    return Modal(TITLE, lead + result, label, "exam-mistake", InExam(exam=marks.exam.id, n=n + 1))
