"""Listeners translate: they read a turn, call a use case, and hand back a view of what came of it."""

from pkgutil import iter_modules, resolve_name

from bot.slack.commands import COMMANDS
from bot.slack.routes import Route, Routes


def routes() -> Routes:
    table = Routes()
    for command in COMMANDS:
        listener = resolve_name(f"{__name__}.{command.listener}")
        table.commands[command.name] = Route(
            listener, command.is_for_admins and not command.checks_rights, changes_home=command.changes_home
        )
    for module in iter_modules(__path__):
        table.controls |= resolve_name(f"{__name__}.{module.name}:CONTROLS")
    return table
