"""Teams. A member is in one at most, and their points stay with the team that they earned them for."""

from collections import defaultdict
from collections.abc import Sequence

from bot.clock import Clock
from bot.errors import Refusal
from bot.services.messaging import Directory
from bot.services.service import Service
from bot.store import Store
from bot.store.boards import Team
from questions.model import digest
from questions.text import fold, squeeze

MOST_TEAMS = 40


class Teams(Service):
    store: Store
    now: Clock
    directory: Directory

    async def all(self) -> list[tuple[Team, list[str]]]:
        members = defaultdict(list)
        for member, team_id in sorted((await self.store.boards.team_members()).items()):
            members[team_id].append(member)
        return [(team, members[team.id]) for team in await self.store.boards.teams()]

    async def save(self, name: str, channel: str, members: Sequence[str], team_id: str = "") -> None:
        if not (name := squeeze(name)):
            raise Refusal("Give the team a name.", "name")
        if bool(channel) == bool(members):
            raise Refusal("Choose a channel or some members, one or the other.", "members")
        teams = await self.store.boards.teams()
        namesake = next((team.id for team in teams if fold(team.name) == fold(name)), "")
        if team_id and namesake not in ("", team_id):
            raise Refusal("Another team has that name. Choose a different one.", "name")
        if not (team_id := team_id or namesake):
            if len(teams) >= MOST_TEAMS:
                raise Refusal(f"There can be {MOST_TEAMS} teams. Remove one first.", "name")
            team_id = "team" + digest(name, self.now().isoformat())
        if channel and any((team.id, team.channel) == (team_id, channel) for team in teams):
            # Listing the channel again would bring back anyone who has erased their data.
            members = [
                member for member, of in (await self.store.boards.team_members()).items() if of == team_id
            ]
        elif channel:
            # Without the bot in the channel, Slack wouldn't say who joins and leaves it.
            if obstacle := await self.directory.obstacle(channel):
                raise Refusal(obstacle, "channel")
            self.directory.forget(channel)
            members = await self.directory.members(channel)
        await self.store.boards.save_team(Team(id=team_id, name=name, channel=channel), members)

    async def remove(self, team_id: str) -> None:
        await self.store.boards.save_team(Team(id=team_id, name=""), None)

    async def follow_channel(self, member: str, channel: str, *, joined: bool) -> None:
        for team in await self.store.boards.teams():
            if team.channel == channel:
                await (self.store.boards.join_team if joined else self.store.boards.leave_team)(member, team)
