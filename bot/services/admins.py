"""Quiz admins that other admins have appointed from Slack."""

from collections.abc import Sequence
from contextlib import suppress

from bot.clock import Clock
from bot.errors import Later, Refusal
from bot.services.content import Notice
from bot.services.messaging import Directory, Outlet, Undelivered
from bot.services.people import People
from bot.services.service import Config, Service
from bot.store import Store

MOST_APPOINTED = 50


class Admins(Service):
    store: Store
    now: Clock
    config: Config
    outlet: Outlet
    directory: Directory
    people: People

    async def appointed(self) -> dict[str, str]:
        """Their names, by id."""
        found = [
            m for m in await self.store.members.admins() if (await self.store.members.profile(m)).is_admin
        ]
        return {member: await self.people.name_of(member) for member in found}

    async def appoint(self, members: Sequence[str]) -> None:
        if len({*members, *await self.appointed()}) > MOST_APPOINTED:
            raise Refusal(f"There can be {MOST_APPOINTED}. Remove some first.", "members")
        for member in members:
            if (person := await self.directory.person(member)) is None:
                raise Refusal("Slack couldn't tell me who that is. Try again in a minute.", "members")
            if person.is_guest or person.is_gone:
                raise Refusal(f"{person.name} is a guest or deactivated, and can't be an admin.", "members")
            if person.is_admin or member in self.config.admins:
                raise Refusal(f"{person.name} is always an admin. Leave them out.", "members")
        for member in members:
            if not await self.people.is_admin(member, fresh=False):
                await self.store.members.note_admin(
                    await self.store.members.update(member, self.now(), is_admin=True)
                )
                with suppress(Undelivered, Later):
                    await self.outlet.tell(
                        member, Notice("You are now a quiz admin.", offers={"Help": "help"})
                    )

    async def dismiss(self, member: str) -> None:
        if (await self.store.members.profile(member)).is_admin:
            await self.store.members.update(member, self.now(), is_admin=False)
