"""Which day it is, for the workspace and for each member."""

from datetime import date

from bot.clock import Clock
from bot.errors import Refusal
from bot.rules.calendar import local_date
from bot.services.messaging import Directory
from bot.services.service import Config, Service
from bot.store import Store


class Zones(Service):
    store: Store
    now: Clock
    config: Config
    directory: Directory

    async def zone(self) -> str:
        """The zone that weeks follow: the configured one, else the first schedule's, which never changes."""
        self.config.fixed_zone = self.config.fixed_zone or await self.store.schedules.workspace_zone()
        return self.config.fixed_zone or "UTC"

    async def today(self) -> date:
        return local_date(self.now(), await self.zone())

    async def zone_of(self, member: str) -> str:
        person = await self.directory.person(member)
        if person and person.zone:
            return person.zone
        # Lookups run out when thousands answer their daily message together.
        reminder = (await self.store.members.profile(member)).reminder
        return reminder.zone if reminder else await self.zone()

    async def zone_to_keep(self, member: str) -> str:
        """For what is stored, where a guess after a failed lookup would outlast the failure."""
        if person := await self.directory.person(member):
            return person.zone or await self.zone_of(member)
        if reminder := (await self.store.members.profile(member)).reminder:
            return reminder.zone
        if person := await self.directory.listed(member):
            return person.zone or await self.zone()
        raise Refusal("Slack wouldn't tell me your time zone. Try again in a minute.")

    async def today_for(self, member: str) -> date:
        return local_date(self.now(), await self.zone_of(member))
