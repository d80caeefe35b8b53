"""Making members quiz admins."""

from bot.services.admins import Admins
from bot.slack.payloads import Item
from bot.slack.routes import Controls, Next, listener
from bot.slack.turn import Turn
from bot.slack.views.admins import admins_form
from bot.slack.views.screens import Reply

CONTROLS = Controls(admin=True)


@listener
async def on_admins(admins: Admins) -> Reply:
    return admins_form(await admins.appointed())


@CONTROLS.add("add-admins")
async def on_add(turn: Turn, admins: Admins) -> Next:
    await admins.appoint(turn.value("members") or [])
    return on_admins


@CONTROLS.add("remove-admin")
async def on_remove(data: Item, admins: Admins) -> Next:
    await admins.dismiss(data.id)
    return on_admins
