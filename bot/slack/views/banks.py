"""Browsing banks."""

from functools import partial

from bot.rules.phrases import count
from bot.services.banks import Bank
from bot.slack.payloads import InBank, Shown
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks
from bot.slack.views.screens import Modal
from bot.slack.views.text import brief, literal
from questions.model import BankInfo, Question, Status

PAGE = 15
_WEEKDAY_POSTS = 5
_MARKS = {Status.READY: "", Status.REVIEW: "🟡 To review: ", Status.RETIRED: "⚪ Retired: "}


def bank_line(bank: Bank) -> str:
    parts = [
        f"{bank.ready:,} ready",
        f"{bank.held:,} to review" * bool(bank.held),
        f"{bank.retired:,} retired" * bool(bank.retired),
    ]
    return f"`{bank.info.name}` " + ", ".join(filter(None, parts))


def bank_list(banks: list[Bank], days_left: dict[str, int], packs: list[str], page: int) -> Modal:
    """`days_left` has the scheduled banks; `packs` are the starter packs that are not installed."""
    blocks: Blocks = []
    for bank in banks[page * 2 * PAGE :][: 2 * PAGE]:
        name = bank.info.name
        unscheduled = f"Would last {count(bank.ready * 7 // _WEEKDAY_POSTS, 'day')} on weekdays"
        lasts = f"Lasts {count(days_left[name], 'more day')}" if name in days_left else unscheduled
        title = brief(bank.info.title) if bank.info.title else ""
        blocks += b.sections(
            bank_line(bank), title, lasts, beside=b.button("Open", "bank", InBank(bank=name))
        )
    if packs:
        blocks += b.sections("*Starter packs* (model-written and unofficial)")
        blocks += b.actions(*(b.button(f"Add {name}", "add-pack", InBank(bank=name)) for name in packs))
    more = (
        b.button("More banks", "banks", InBank(page=page + 1)) if len(banks) > (page + 1) * 2 * PAGE else None
    )
    return Modal(
        "Banks", blocks + b.actions(more, b.run("Import", "import"), b.run("Write a question", "add"))
    )


def bank_view(info: BankInfo, found: list[Question], text: str, page: int) -> Modal:
    here = partial(InBank, bank=info.name, text=text)
    blocks = [
        b.header(info.title or info.name),
        *b.context(brief(info.about, 500) if info.about else ""),
        b.field("search" + b.QUERY, "Search", b.text_box(text, limit=100), optional=True),
        *b.context(count(len(found), "question"), f"page {page + 1}" if len(found) > PAGE else ""),
    ]
    for question in found[page * PAGE :][:PAGE]:
        show = b.button("Open", "question", Shown(id=question.id))
        blocks += b.sections(_MARKS[question.status] + brief(question.prompt, 140), beside=show)
    warning = "They won't be posted or practised again. Their history stays, and each can be restored."
    blocks += b.actions(
        b.button("Previous", "bank", here(page=page - 1)) if page else None,
        b.button("More", "bank", here(page=page + 1)) if len(found) > (page + 1) * PAGE else None,
        b.button("Exam and weights", "blueprint", here()),
        b.button(
            f"Retire {count(len(found), 'question')}", "retire-found", here(), style="danger", confirm=warning
        )
        if found
        else None,
        b.button("All banks", "banks"),
    )
    return Modal("Banks", blocks, "Search", "bank", InBank(bank=info.name))


def blueprint_form(info: BankInfo, topics: list[str]) -> Modal:
    weights = "\n".join(f"{topic}: {weight:g}" for topic, weight in info.weights.items())
    known = f"Its topics: {', '.join(filter(None, topics))}"[:1500] if any(topics) else ""
    blocks = [
        *b.sections(f"Mock exams and readiness for {literal(info.name)} follow these."),
        b.field("title", "Title", b.text_box(info.title, limit=100), optional=True),
        b.field(
            "weights",
            "Topic weights",
            b.text_box(weights, lines=True),
            optional=True,
            hint=f"A line each, like Serving: 20. {known}",
        ),
        b.field(
            "questions",
            "Questions in the exam",
            b.text_box(str(info.exam_questions or ""), limit=4),
            optional=True,
        ),
        b.field("minutes", "Minutes", b.text_box(str(info.exam_minutes or ""), limit=4), optional=True),
    ]
    return Modal("Exam and weights", blocks, "Save", "save-blueprint", InBank(bank=info.name))
