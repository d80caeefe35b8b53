"""A practice run's question and summary."""

from bot.rules.phrases import count
from bot.services.practice import RUN_LENGTH, RunStep, RunSummary
from bot.slack.payloads import Spot
from bot.slack.views import asking
from bot.slack.views import blocks as b
from bot.slack.views.screens import Modal
from bot.slack.views.text import brief, literal


def step_view(step: RunStep | RunSummary) -> Modal:
    if isinstance(step, RunSummary):
        return _summary(step)
    question, run = step.asked.question, step.run
    lead = b.context(f"*{run.place + 1} of {RUN_LENGTH}*", step.why, literal(question.topic or question.bank))
    spot = Spot(run=run, question=question.id)
    return asking.form(step.asked, spot, "Practice", lead, suffix=f"-{run.id}-{run.place}")


def _summary(summary: RunSummary) -> Modal:
    right = sum(correct for _, correct in summary.results)
    lines = [
        f"{'✅' if correct else '🔁'} {brief(question.prompt, 90)}" for question, correct in summary.results
    ]
    back = "What you missed comes back tomorrow." if right < len(summary.results) else ""
    due = (
        f"{count(summary.still_due, 'review')} still due today."
        if summary.still_due
        else "No reviews left here for today."
    )
    blocks = [
        b.header(f"{right} of {len(summary.results)} right"),
        *b.sections(*lines),
        *b.sections(back, due),
    ]
    return Modal("Practice", blocks, "Practise more", "again", Spot(run=summary.run))
