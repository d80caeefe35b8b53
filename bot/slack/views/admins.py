"""The members who were made quiz admins."""

from bot.slack.payloads import Item
from bot.slack.views import blocks as b
from bot.slack.views.screens import Modal
from bot.slack.views.text import brief, snippet


def admins_form(appointed: dict[str, str]) -> Modal:
    blocks = b.sections(
        "Quiz admins can change questions, schedules, teams and tracks, and make other admins."
    )
    for member, name in appointed.items():
        warning = f"{snippet(name)} will no longer be a quiz admin."
        blocks += b.sections(
            brief(name), beside=b.button("Remove", "remove-admin", Item(id=member), confirm=warning)
        )
    blocks += b.context("The workspace's admins and those in QUIZBOT_ADMINS always are, and are not listed.")
    blocks.append(b.field("members", "Make these quiz admins", b.MEMBER_PICKER))
    return Modal("Quiz admins", blocks, "Add", "add-admins")
