"""What members are called, and who is an admin."""

from bot.clock import Clock
from bot.errors import Refusal
from bot.services.messaging import Directory
from bot.services.service import Config, Service
from bot.store import Store


class People(Service):
    store: Store
    now: Clock
    config: Config
    directory: Directory

    async def name_of(self, member: str) -> str:
        person = await self.directory.person(member)
        return person.name if person else "A teammate"

    async def alias_of(self, member: str) -> str:
        return await self.store.members.update(member, self.now())

    async def is_admin(self, member: str, *, fresh: bool = True) -> bool:
        person = await self.directory.person(member, fresh=fresh)
        if person is None or person.is_guest or person.is_gone:
            return False
        return (
            person.is_admin
            or member in self.config.admins
            or (await self.store.members.profile(member)).is_admin
        )

    async def require_admin(self, member: str) -> None:
        if await self.is_admin(member):
            await self.store.members.note_admin(await self.alias_of(member))
            return
        if await self.directory.person(member) is None:
            raise Refusal("Slack couldn't confirm that you are an admin. Try again in a minute.")
        raise Refusal(
            "Only quiz admins can do that. "
            f"A workspace admin can make you one with `{self.config.command} admins`."
        )
