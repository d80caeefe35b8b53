"""Points. A board is `PERIOD:SCOPE`: a week, a month or `all`, then `all`, a channel or a team.

d:board:BOARD        sorted set: member -> points, of everyone listed who answered
d:team-points        hash: a team's board -> the sum of its points
d:m:MEMBER:totals    hash: answered:BOARD, points:BOARD, right:all:all, tried:WEEK, knew:WEEK,
                     firsts:BANK, lead:BANK
teams                hash: id -> Team
team-of              hash: member -> team id
winners              hash: a finished month's board -> its winners' aliases, once someone on it came or went
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.rules.readiness import Tally
from bot.store.db import StorePart
from questions.model import Frozen

EVERYWHERE = "all"
EVER = "all"


class Team(Frozen):
    id: str
    name: str
    channel: str = ""
    """Set for a team whose members follow a channel's."""


@dataclass(frozen=True)
class Standing:
    answered: int
    points: int
    rank: int | None
    """None without points, or for a member who left the boards."""


class Boards(StorePart):
    def _board(self, period: str, scope: str) -> str:
        return self._db.key("d:board", period, scope)

    def _totals(self, member: str) -> str:
        return self._db.key("d:m", member, "totals")

    async def top(self, period: str, scope: str, count: int) -> list[tuple[str, int]]:
        found = await self._db.redis.zrevrange(self._board(period, scope), 0, count - 1, withscores=True)
        return [(member, int(points)) for member, points in found if points > 0]

    async def with_points(self, period: str, scope: str, points: int) -> int:
        return int(await self._db.redis.zcount(self._board(period, scope), points, points))

    async def turnout(self, periods: Sequence[str], scope: str) -> list[int]:
        return await self._db.many([("ZCARD", self._board(period, scope)) for period in periods])

    async def points(self, period: str, scope: str, members: Sequence[str]) -> list[int | None]:
        """None for a member who is not on the board."""
        found = await self._db.redis.zmscore(self._board(period, scope), members) if members else []
        return [None if points is None else int(points) for points in found]

    async def ranks(self, period: str, scope: str, points: Sequence[int]) -> list[int]:
        above = await self._db.many([("ZCOUNT", self._board(period, scope), f"({p}", "+inf") for p in points])
        return [count + 1 for count in above]

    async def standing(self, member: str, period: str, scope: str = EVERYWHERE) -> Standing:
        fields = [f"answered:{period}:{scope}", f"points:{period}:{scope}"]
        (answered, points), listed = await self._db.many(
            [("HMGET", self._totals(member), *fields), ("ZSCORE", self._board(period, scope), member)]
        )
        rank = (await self.ranks(period, scope, [int(listed)]))[0] if listed else None
        return Standing(int(answered or 0), int(points or 0), rank)

    async def records(self, members: Sequence[str]) -> list[Tally]:
        """How each has done in all rounds."""
        fields = ("right:all:all", "answered:all:all")
        found = await self._db.many([("HMGET", self._totals(member), *fields) for member in members])
        return [Tally(int(right or 0), int(total or 0)) for right, total in found]

    async def weeks(self, member: str, weeks: Sequence[str]) -> list[Tally]:
        """How a member did in each week, practice included."""
        found = await self._db.redis.hmget(
            self._totals(member), [f"{n}:{w}" for w in weeks for n in ("knew", "tried")]
        )
        return [Tally(int(found[n] or 0), int(found[n + 1] or 0)) for n in range(0, len(found), 2)]

    async def answered_in(self, member: str, channels: Sequence[str]) -> list[str]:
        found = await self._db.fields(self._totals(member), [f"answered:{EVER}:{c}" for c in channels])
        return [name.rpartition(":")[2] for name in found]

    async def team_total(self, period: str, team: Team) -> tuple[int, int]:
        """Its points, and how many of its members answered."""
        points, active = await self._db.many(
            [
                ("HGET", self._db.key("d:team-points"), f"{period}:{team.id}"),
                ("ZCARD", self._board(period, team.id)),
            ]
        )
        return int(points or 0), active

    async def winners(self, month: str, scope: str) -> list[str | None]:
        """None for one who has erased their data."""
        if (kept := await self._db.redis.hget(self._db.key("winners"), f"{month}:{scope}")) is not None:
            return list(await self._db.redis.hmget(self._db.key("aliases"), kept.split())) if kept else []
        best = [points for _, points in await self.top(month, scope, 1)]
        return (
            sorted(await self._db.redis.zrangebyscore(self._board(month, scope), *best * 2)) if best else []
        )

    async def keep_winners(self, member: str, this_month: str) -> None:
        """Write down who won each finished month in which this member scored."""
        for field in await self._db.redis.hkeys(self._totals(member)):
            if (found := re.fullmatch(r"points:(\d{4}-\d\d):(?!team)(.+)", field)) and found[1] < this_month:
                winners = await self.winners(*found.groups())
                aliases = await self._db.many(
                    [("HGET", self._db.key("m", m or "", "profile"), "alias") for m in winners]
                )
                board, text = f"{found[1]}:{found[2]}", " ".join(filter(None, aliases))
                await self._db.change().do("HSETNX", self._db.key("winners"), board, text).commit()

    async def teams(self) -> list[Team]:
        found = map(Team.model_validate_json, await self._db.redis.hvals(self._db.key("teams")))
        return sorted(found, key=lambda team: team.name)

    async def team_members(self) -> dict[str, str]:
        return dict(await self._db.redis.hgetall(self._db.key("team-of")))

    async def team_of(self, member: str) -> str | None:
        team_id: str | None = await self._db.redis.hget(self._db.key("team-of"), member)
        return team_id

    async def save_team(self, team: Team, members: Sequence[str] | None) -> None:
        """Give it exactly these members, who leave any other team. None deletes the team."""
        change, team_of = self._db.change(), self._db.key("team-of")
        for member, team_id in (await self.team_members()).items():
            if team_id == team.id:
                change.do("HDEL", team_of, member)
        for member in members or ():
            change.do("HSET", team_of, member, team.id)
        if members is None:
            change.do("HDEL", self._db.key("teams"), team.id)
        else:
            change.do("HSET", self._db.key("teams"), team.id, team.model_dump_json())
        await change.commit()

    async def join_team(self, member: str, team: Team) -> None:
        await self._db.redis.hsetnx(self._db.key("team-of"), member, team.id)

    async def leave_team(self, member: str, team: Team) -> None:
        team_of = self._db.key("team-of")
        await self._db.change().expect(team.id, "HGET", team_of, member).do("HDEL", team_of, member).commit()
