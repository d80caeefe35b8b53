"""What `quizbot doctor` checks of Redis."""

from bot.cli.common import report
from bot.cli.finding import FAIL, NOTE, OK, Finding
from bot.errors import Refusal
from bot.rules.calendar import Schedule
from bot.settings import Settings
from bot.storage import open_unmigrated
from bot.store.db import StoreError
from bot.store.health import risks
from bot.store.migrations import is_current


async def examine_store(settings: Settings, namespace: str) -> tuple[list[Finding], list[Schedule] | None]:
    """Also the schedules, if they could be read."""
    found = []
    try:
        async with open_unmigrated(settings, report, namespace) as storage:
            db = storage.store.db
            where = f"The embedded one, in {settings.data_dir}," if storage.embedded else "The outside one"
            found.append(Finding(OK, "Redis", f"{where} answers, and this quizbot can read its data."))
            if fault := await storage.fault():
                found.append(Finding(FAIL, "Writes", f"No answer can be stored. {fault}."))
            else:
                found.append(Finding(OK, "Writes", "Redis took a test write."))
            found += [
                Finding(FAIL if risk.is_grave else NOTE, "Durability", risk.text) for risk in await risks(db)
            ] or [Finding(OK, "Durability", "Redis keeps an append-only file, and evicts nothing.")]
            if not await is_current(db):
                found.append(Finding(NOTE, "Data", "Its format is older; the bot upgrades it at its start."))
                return found, None
            waiting, parked = await storage.store.jobs.depth()
            fix = " See why with `quizbot jobs`, mend that, then add --retry." if parked else ""
            found.append(Finding(FAIL if parked else OK, "Jobs", f"{waiting} waiting, {parked} parked.{fix}"))
            return found, await storage.store.schedules.all()
    except Refusal as refusal:
        found.append(Finding(FAIL, "Redis", str(refusal)))
    except StoreError as error:
        found.append(Finding(FAIL, "Redis", f"It failed ({str(error)[:200].rstrip('.')}); read its log."))
    return found, None
