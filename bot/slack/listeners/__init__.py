"""Listeners translate: they read a turn, call a use case, and hand back a view of what came of it."""

from pkgutil import resolve_name

from bot.slack.commands import COMMANDS
from bot.slack.listeners import (
    admins,
    answers,
    banks,
    boards,
    daily,
    exams,
    habits,
    importing,
    review,
    schedules,
    seats,
    topics,
    tracks,
    tutor,
)
from bot.slack.routes import Route, Routes


def routes() -> Routes:
    table = Routes()
    for command in COMMANDS:
        listener = resolve_name(f"{__name__}.{command.listener}")
        table.commands[command.name] = Route(
            listener, command.is_for_admins and not command.checks_rights, changes_home=command.changes_home
        )
    for module in (
        answers,
        tutor,
        boards,
        daily,
        exams,
        habits,
        schedules,
        importing,
        banks,
        topics,
        review,
        admins,
        tracks,
        seats,
    ):
        table.controls |= module.CONTROLS
    return table
