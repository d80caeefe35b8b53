"""Teams. A member is in one at most, and their points stay with the team that they earned them for."""

from collections import defaultdict
from collections.abc import Sequence

from bot.clock import Clock
from bot.errors import Refusal
from bot.services.messaging import Directory
from bot.services.people import People
from bot.services.service import Service
from bot.store import Store
from bot.store.boards import Team as Team
from questions.model import digest
from questions.text import fold, squeeze

MOST_TEAMS = 40
MOST_PICKED = 100
"""What Slack's picker can be filled with."""


def team_digest(team: Team, members: Sequence[str]) -> str:
    """Of all that saving its form would replace. Members who aren't listed there are kept anyway."""
    listed = () if team.channel or len(members) > MOST_PICKED else members
    return digest(team.name, team.channel, *sorted(listed))


class Teams(Service):
    store: Store
    now: Clock
    directory: Directory
    people: People

    async def all(self) -> list[tuple[Team, list[str]]]:
        members = defaultdict(list)
        for member, team_id in sorted((await self.store.boards.team_members()).items()):
            members[team_id].append(member)
        return [(team, members[team.id]) for team in await self.store.boards.teams()]

    async def edit(
        self,
        team: Team,
        picked: Sequence[str],
        leaving: Sequence[str] | None,
        *,
        may_move: bool,
        seen: str = "",
    ) -> int:
        """Save an admin's form, taking nothing from another team unasked. With `leaving`, `picked` are added.

        Returns how many of a channel's members stay in their own teams.
        """
        teams = {t.id: t for t in await self.store.boards.teams()}
        team_of = await self.store.boards.team_members()
        # A form that is sent twice finds its own work done, which is no clash.
        for stored, members in await self.all():
            if team.id in ("", stored.id) and team_digest(stored, members) == team_digest(team, picked):
                team, seen = team.model_copy(update={"id": stored.id}), ""
        if team.id and team.id not in teams:
            raise Refusal("This team has been removed. Open the list again.", "name")
        if any(fold(t.name) == fold(team.name) and t.id != team.id for t in teams.values()):
            raise Refusal("Another team has that name. Edit that one, or choose a different name.", "name")
        own = [member for member, team_id in team_of.items() if team_id == team.id]
        if team.id and seen not in ("", team_digest(teams[team.id], own)):
            raise Refusal(
                "This team has changed since you opened it. Tap All teams, and edit it again.", "name"
            )
        if not team.channel and (
            leaving is not None or (len(own) > MOST_PICKED and not teams[team.id].channel)
        ):
            picked = [member for member in dict.fromkeys([*own, *picked]) if member not in (leaving or ())]
        taken = {member for member, team_id in team_of.items() if team_id != team.id and not may_move}
        if moved := [member for member in picked if member in taken]:
            some = [f"{await self.people.name_of(m)} is in {teams[team_of[m]].name}" for m in moved[:3]]
            more = f", and {len(moved) - 3} more are in teams" if moved[3:] else ""
            raise Refusal(
                f"{', '.join(some)}{more}. Leave them out, or tick Move them to this team.", "members"
            )
        return await self._save(team.name, team.channel, picked, team.id, taken, relist=may_move)

    async def save(self, name: str, channel: str, members: Sequence[str], team_id: str = "") -> None:
        """Give the team with this id or name exactly these members, whichever teams they are in."""
        await self._save(name, channel, members, team_id, set())

    async def _save(
        self,
        name: str,
        channel: str,
        members: Sequence[str],
        team_id: str,
        taken: set[str],
        *,
        relist: bool = False,
    ) -> int:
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
        if channel and not relist and any((team.id, team.channel) == (team_id, channel) for team in teams):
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
        free = [member for member in members if member not in taken]
        await self.store.boards.save_team(Team(id=team_id, name=name, channel=channel), free)
        return len(members) - len(free)

    async def remove(self, team_id: str) -> None:
        await self.store.boards.save_team(Team(id=team_id, name=""), None)

    async def follow_channel(self, member: str, channel: str, *, joined: bool) -> None:
        for team in await self.store.boards.teams():
            if team.channel == channel:
                await (self.store.boards.join_team if joined else self.store.boards.leave_team)(member, team)
