"""Browsing banks."""

from bot.rules.phrases import words
from bot.services.banks import Banks
from bot.services.repairs import Repairs
from bot.services.rounds import Rounds
from bot.slack.payloads import InBank
from bot.slack.routes import Controls, Next
from bot.slack.turn import Turn
from bot.slack.views import banks as view
from bot.slack.views.screens import Reply

CONTROLS = Controls(admin=True)


@CONTROLS.add("banks")
async def on_banks(turn: Turn, data: InBank, banks: Banks, rounds: Rounds) -> Reply:
    if given := words(turn.text):
        return await _bank(banks, await banks.resolve(given[0]), " ".join(given[1:])[:100])
    stored = await banks.all()
    return view.bank_list(stored, await rounds.supplies(), (await banks.names())[len(stored) :], data.page)


@CONTROLS.add("add-pack")
async def on_add_pack(data: InBank, banks: Banks) -> Next:
    await banks.resolve(data.bank)
    return on_banks


@CONTROLS.add("bank")
async def on_bank(turn: Turn, data: InBank, banks: Banks) -> Reply:
    return await _bank(
        banks, data.bank, turn.entered("search") if data.text is None else data.text, data.page
    )


@CONTROLS.add("retire-found")
async def on_retire_found(data: InBank, banks: Banks, repairs: Repairs) -> Next:
    await repairs.retire_all(await banks.search(data.bank, data.text or ""))
    return on_bank


@CONTROLS.add("blueprint")
async def on_blueprint(data: InBank, banks: Banks) -> Reply:
    return view.blueprint_form(await banks.info(data.bank), await banks.topics(data.bank))


@CONTROLS.add("save-blueprint")
async def on_save_blueprint(turn: Turn, data: InBank, banks: Banks) -> Next:
    await banks.set_blueprint(data.bank, *map(turn.entered, ("title", "weights", "questions", "minutes")))
    return on_bank


async def _bank(banks: Banks, name: str, text: str, page: int = 0) -> Reply:
    return view.bank_view(await banks.info(name), await banks.search(name, text), text, page)
