"""Who and what is in the workspace. It is remembered in memory only, and not for long."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

from bot.clock import Clock
from bot.errors import Later, Refusal
from bot.rules.phrases import find_zone, quoted
from bot.rules.rounds import is_channelless
from bot.services.messaging import Person, Undelivered, Unreachable
from bot.slack.gateway import Gateway
from bot.slack.identity import Identity
from bot.slack.views.blocks import Json
from questions.text import fold

_KEPT = timedelta(minutes=30)
_FAILURE_KEPT = timedelta(seconds=10)
_MOST_KEPT = 5000
_FEW = 20
_PAGE = 999
_LOOKUP_SECONDS = 1.5


class SlackDirectory:
    def __init__(self, gateway: Gateway, identity: Identity, now: Clock) -> None:
        self._gateway = gateway
        self._identity = identity
        self._now = now
        self._kept: OrderedDict[tuple[str, str], tuple[datetime, Any]] = OrderedDict()
        self._listing = asyncio.Lock()

    async def person(self, member: str, *, fresh: bool = False) -> Person | None:
        async def look_up() -> Person:
            async with asyncio.timeout(_LOOKUP_SECONDS):
                # Admin checks get the share of the limit that names and time zones leave.
                return self._person(
                    (await self._gateway.call("users.info", user=member, can_wait=not fresh))["user"]
                )

        if fresh:
            self.forget(member)
        try:
            found: Person | None = await self._remembered("person", member, look_up)
        except (Undelivered, Later, TimeoutError):
            # One request can ask several times, and must not wait out each.
            self._keep("person", member, None, _FAILURE_KEPT)
            return None
        return found

    async def listed(self, member: str) -> Person | None:
        try:
            roster = await self._roster()
        except (Undelivered, Later):
            return None
        return roster[member][1] if member in roster else None

    async def obstacle(self, channel: str) -> str:
        if is_channelless(channel):
            return ""
        invite = f"I'm not in that channel. Type `/invite @{self._identity.name}` there first."
        if channel.startswith("D") or not channel:
            return "That only works in a channel, not in a direct message. Try it in the team's channel."
        try:
            info = (await self._gateway.call("conversations.info", channel=channel))["channel"]
        except Unreachable:
            return invite  # Slack hides a private channel from a bot that isn't in it.
        except (Undelivered, Later) as error:
            raise Refusal(
                f"Slack wouldn't tell me about that channel ({error}). Try again in a minute."
            ) from None
        if info.get("is_archived"):
            return "That channel is archived. Unarchive it, or choose another."
        return "" if info.get("is_member") else invite

    async def members(self, channel: str) -> list[str]:
        async def look_up() -> list[str]:
            found = await self._gateway.pages(
                "conversations.members", "members", channel=channel, limit=_PAGE
            )
            return [member for member in found if member != self._identity.user_id]

        return list(await self._remembered("members", channel, look_up))

    async def names(self, members: Sequence[str]) -> dict[str, str]:
        roster = await self._roster() if len(members) > _FEW else {}
        found = {
            member: roster[member][1] if member in roster else await self.person(member) for member in members
        }
        return {member: person.name if person else "A teammate" for member, person in found.items()}

    async def member_called(self, name: str) -> str:
        # The manifest has Slack send a command as it was typed, so a mention comes without its id.
        for is_fresh in (False, True):
            if is_fresh:
                self._kept.pop(("roster", ""), None)
            here = {member: pair for member, pair in (await self._roster()).items() if not pair[1].is_gone}
            found = [member for member, (handle, _) in here.items() if fold(handle) == fold(name)]
            if found := found or [m for m, (_, person) in here.items() if fold(person.name) == fold(name)]:
                break
        if len(found) != 1:
            who = "Several members are" if found else "Nobody is"
            raise Refusal(f"{who} called {quoted(name)}. Check the name, or pick them in the form.")
        return found[0]

    async def channel_called(self, name: str) -> str:
        kinds = "public_channel,private_channel"
        for channel in await self._gateway.pages("users.conversations", "channels", types=kinds, limit=_PAGE):
            if fold(channel["name"]) == fold(name):
                return str(channel["id"])
        raise Refusal(
            f"I'm in no channel called {quoted(name)}. Type `/invite @{self._identity.name}` there first."
        )

    async def can_see(self, member: str, channel: str) -> bool:
        person = await self.person(member)
        return await self.is_open_to(member, channel, is_guest=not person or person.is_guest)

    async def is_open_to(self, member: str, channel: str, *, is_guest: bool) -> bool:
        async def is_private() -> bool:
            return bool(
                (await self._gateway.call("conversations.info", channel=channel))["channel"].get("is_private")
            )

        if is_channelless(channel):
            return not is_guest
        try:
            if not is_guest and not await self._remembered("private", channel, is_private):
                return True
            return member in await self.members(channel)
        except (Undelivered, Later):
            return False

    def forget(self, member_or_channel: str) -> None:
        for kind in ("person", "members", "private"):
            self._kept.pop((kind, member_or_channel), None)

    async def _roster(self) -> dict[str, tuple[str, Person]]:
        """Everyone with their handle, by id."""

        async def look_up() -> dict[str, tuple[str, Person]]:
            users = await self._gateway.pages("users.list", "members", limit=_PAGE)
            return {u["id"]: (u.get("name", ""), self._person(u)) for u in users if not u.get("is_bot")}

        # A crowd waits for one listing, where each would otherwise ask for its own.
        async with self._listing:
            return dict(await self._remembered("roster", "", look_up))

    async def _remembered(self, kind: str, name: str, look_up: Callable[[], Awaitable[Any]]) -> Any:
        if (kept := self._kept.get((kind, name))) is None or kept[0] < self._now():
            return self._keep(kind, name, await look_up(), _KEPT)
        return kept[1]

    def _keep(self, kind: str, name: str, value: Any, how_long: timedelta) -> Any:
        self._kept[kind, name] = (self._now() + how_long, value)
        if len(self._kept) > _MOST_KEPT:
            self._kept.popitem(last=False)
        return value

    def _person(self, user: Json) -> Person:
        profile, ours = user.get("profile") or {}, self._identity
        same_company = ours.enterprise_id and ours.team_id in (user.get("enterprise_user") or {}).get(
            "teams", ()
        )
        is_outsider = user.get("is_stranger") or (
            user.get("team_id", ours.team_id) != ours.team_id and not same_company
        )
        return Person(
            name=profile.get("display_name")
            or profile.get("real_name")
            or user.get("real_name")
            or user.get("name")
            or "A teammate",
            zone=find_zone(user.get("tz") or ""),
            is_admin=bool(user.get("is_admin") or user.get("is_owner")),
            is_guest=bool(user.get("is_restricted") or user.get("is_ultra_restricted") or is_outsider),
            is_gone=bool(user.get("deleted")),
        )
