"""Setting up a channel's daily rounds."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from bot.clock import Clock
from bot.errors import Refusal
from bot.rules import phrases
from bot.rules.calendar import Schedule, local_date
from bot.rules.phrases import quoted
from bot.rules.rounds import channelless
from bot.services.banks import Banks
from bot.services.messaging import Directory
from bot.services.people import People
from bot.services.rounds import Rounds
from bot.services.service import Config, Service
from bot.services.zones import Zones
from bot.store import Store
from questions.model import bank_name

MOST_PER_CHANNEL = 12


@dataclass(frozen=True)
class Scheduled:
    schedule: Schedule
    next_post: datetime
    days_left: int
    has_questions: bool
    today: date
    replaced: tuple[Schedule, ...] = ()
    """Those that saving it removed, other than the one that was being edited."""
    beside: tuple[Schedule, ...] = ()
    """The channel's others, when it has just been saved."""


class Scheduling(Service):
    store: Store
    now: Clock
    config: Config
    directory: Directory
    zones: Zones
    people: People
    rounds: Rounds
    banks: Banks

    async def overview(self, channel: str | None = None) -> list[Scheduled]:
        return [await self._describe(schedule) for schedule in await self.store.schedules.all(channel)]

    async def get(self, schedule_id: str, seen: str = "") -> Schedule:
        if (schedule := await self.store.schedules.get(schedule_id)) and seen in ("", schedule.digest):
            return schedule
        raise Refusal("That schedule has been changed or removed. Open the list again.")

    async def from_words(self, member: str, channel: str, words: list[str]) -> Scheduled:
        return await self.save(member, await self.read(member, channel, words))

    async def read(self, member: str, channel: str, words: list[str]) -> Schedule:
        """`09:00 mon-fri Europe/Berlin BANK`, in any order; `private` is for no channel. It needs a time."""
        known, given = await self.banks.names(), dict[str, Any]()
        if "private" not in known and (rest := [w for w in words if w.lower() != "private"]) != words:
            banks = (bank_name(word) for word in phrases.joined(rest) if bank_name(word) in known)
            bank = next(banks, "") or await self.banks.default()
            words = [w for w in rest if bank_name(w) != bank]
            channel, given = channelless(bank), {"bank": bank}
        for word in phrases.joined(words):
            name, value = _understand(word, known)
            days = phrases.find_days(word)
            if name == "bank" and days and _names_another_bank(word, words, known):
                name, value = "days", days
            if name == "days":
                value = tuple(sorted({*given.get("days", ()), *value}))
            elif name in given:
                what = {"at": "time", "zone": "time zone"}.get(name, name)
                raise Refusal(
                    f"{quoted(word)} is a second {what}. Give one, and put quotes round a name with spaces."
                )
            given[name] = value
        if "at" not in given:
            raise Refusal(f"Give a time, as in `{self.config.command} schedule 09:00 mon-fri Europe/Berlin`.")
        same_time = [old for old in await self.store.schedules.all(channel) if old.at == given["at"]]
        same_time = [old for old in same_time if old.zone == given.get("zone", old.zone)]
        _require_one_zone(same_time)
        # Where it shares days with just one, that is the one being changed.
        same_time.sort(key=lambda old: set(old.days).isdisjoint(given.get("days", old.days)))
        kept = dict(same_time[0]) if same_time else {}
        if "zone" not in kept | given:
            given["zone"] = await self.zones.zone_to_keep(member)
        if "bank" not in given and not same_time:
            given["bank"] = await self.banks.default(channel)
        return Schedule(**kept | given | {"channel": channel})

    async def in_the_way(self, schedule: Schedule, replacing: str = "") -> list[Schedule]:
        """Those that saving it would remove, other than the one that is being edited."""
        others = [old for old in await self.store.schedules.all(schedule.channel) if old.id != replacing]
        return [old for old in others if old.clashes_with(schedule) and not old.does_the_same_as(schedule)]

    async def save(self, member: str, schedule: Schedule, replacing: str = "") -> Scheduled:
        """It takes the place of `replacing`, and of any with its channel, time, zone and a shared day."""
        if obstacle := await self.directory.obstacle(schedule.channel):
            raise Refusal(obstacle, "channel")
        if schedule.pause and schedule.pause[0] > schedule.pause[1]:
            raise Refusal("The pause ends before it starts. Swap its dates.", "date")
        everywhere = await self.store.schedules.all()
        gone = [old for old in everywhere if old.id == replacing or old.clashes_with(schedule)]
        if sum(old.channel == schedule.channel and old not in gone for old in everywhere) >= MOST_PER_CHANNEL:
            raise Refusal(f"A channel can have {MOST_PER_CHANNEL} schedules. Remove one first.", "channel")
        bank, owner = await self.banks.resolve(schedule.bank), await self.people.alias_of(member)
        others = [old for old in everywhere if old.channel == schedule.channel and old not in gone]
        shares_time = any(old.shares_time for old in gone) or any(
            old.at == schedule.at and old.zone != schedule.zone and not old.shares_time for old in others
        )
        changes = {"bank": bank, "owner": owner, "halted": "", "shares_time": shares_time}
        schedule = schedule.model_copy(update=changes)
        if len(gone) == 1 and gone[0].does_the_same_as(schedule) and not gone[0].halted:
            return replace(await self._describe(gone[0]), beside=tuple(others))
        # A slot that has just come due is posted first, or saving would skip it.
        await self.rounds.open_due()
        await self.store.schedules.save(schedule, (await self.rounds.first_slot(schedule, gone)).at, gone)
        for old in gone:
            await self.rounds.follow(old, schedule if old.channel == schedule.channel else None)
        return replace(
            await self._describe(schedule),
            replaced=tuple(old for old in gone if old.id != replacing and not old.does_the_same_as(schedule)),
            beside=tuple(others),
        )

    async def remove(self, channel: str, words: list[str]) -> int:
        return len(await self.remove_at(channel, words))

    async def remove_at(self, channel: str, words: list[str]) -> list[Schedule]:
        """All of a channel's schedules, or those at the times given, in the zone given."""
        zones = {word: zone for word in phrases.joined(words) if (zone := phrases.find_zone(word))}
        times = {phrases.parse_time(word) for word in phrases.joined(words) if word not in zones}
        found = [old for old in await self.store.schedules.all(channel) if not times or old.at in times]
        found = [old for old in found if not zones or old.zone in zones.values()]
        if len(times) == 1 and not zones:
            _require_one_zone(found)
        if not found:
            raise Refusal(f"No such schedule is set here. `{self.config.command} schedule` lists them.")
        await self._remove(found)
        return found

    async def remove_one(self, schedule_id: str) -> None:
        if schedule := await self.store.schedules.get(schedule_id):
            await self._remove([schedule])

    async def resume(self, channel: str) -> None:
        """The channel may be open to the bot again."""
        halted = [schedule for schedule in await self.store.schedules.all(channel) if schedule.halted]
        if halted and not await self.directory.obstacle(channel):
            for schedule in halted:
                due = schedule.next_slot(self.now()).at
                await self.store.schedules.save(schedule.model_copy(update={"halted": ""}), due)

    async def _remove(self, schedules: list[Schedule]) -> None:
        await self.store.schedules.remove(schedules)
        for schedule in schedules:
            await self.rounds.follow(schedule, None)

    async def _describe(self, schedule: Schedule) -> Scheduled:
        now, topics = self.now(), await self.store.questions.topics(schedule.bank)
        days_left, due = await self.rounds.supply(schedule), await self.store.schedules.next_due(schedule.id)
        next_post = due or schedule.next_slot(now).at
        return Scheduled(schedule, next_post, days_left, bool(topics), local_date(now, schedule.zone))


def _require_one_zone(schedules: list[Schedule]) -> None:
    if len(zones := sorted({schedule.zone for schedule in schedules})) > 1:
        raise Refusal(
            f"This channel posts at that time in {' and '.join(zones)}. Add the zone that you mean."
        )


def _names_another_bank(word: str, words: list[str], banks: list[str]) -> bool:
    """A bank may be called `daily`."""
    return any(
        other != word and bank_name(other) in banks and not phrases.find_days(other) for other in words
    )


def _understand(word: str, banks: list[str]) -> tuple[str, Any]:
    if bank_name(word) in banks and ":" not in word:
        return "bank", bank_name(word)
    if days := phrases.find_days(word):
        return "days", days
    if re.fullmatch(r"(?i)[\d:.h]+ ?(?:[ap]m)?", word):
        return "at", phrases.parse_time(word)
    if "/" in word or phrases.find_zone(word) or re.fullmatch(r"[A-Z]{1,3}T|(?i:utc|gmt)[-+].*", word):
        return "zone", phrases.parse_zone(word)
    guess = phrases.did_you_mean(word, [*banks, "mon-fri", "daily", "weekdays", "weekends"])
    some = ", ".join(phrases.first_of(banks, 20))
    advice = f" Days look like mon-fri, a zone like Europe/Berlin, and the banks are {some}."
    fix = guess or phrases.zone_meant(word) or advice
    raise Refusal(f"{quoted(word)} is not a time, days, time zone or bank.{fix}")
