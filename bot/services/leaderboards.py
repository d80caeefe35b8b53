"""Boards of members and of teams, and the weekly post."""

import asyncio
from dataclasses import dataclass, replace
from datetime import date, time

from bot.clock import Clock
from bot.errors import Later, Refusal
from bot.rules.calendar import (
    DAY,
    WEEK,
    instant,
    monday_of,
    month_before,
    month_of,
    next_weekly_post,
    week_of,
)
from bot.rules.rounds import Split
from bot.rules.scoring import ranks
from bot.services.content import Board, BoardRow, WeeklyPost
from bot.services.delivery import Delivery
from bot.services.messaging import Directory
from bot.services.people import People
from bot.services.secrecy import QuestionReader
from bot.services.service import Service
from bot.services.streaks import Streaks
from bot.services.zones import Zones
from bot.store import Store, work
from bot.store.boards import EVER, EVERYWHERE, Standing
from questions.model import Question, digest

SPANS = ("week", "month", "all")
TOP = 10
_PODIUM = 3
_CONSIDERED = 100
_PRIVATE = "someone who has left the boards"


@dataclass(frozen=True)
class Leaderboard:
    board: Board
    you: Standing
    is_unlisted: bool
    past_winners: list[tuple[date, list[str]]]


class Leaderboards(Service):
    store: Store
    now: Clock
    directory: Directory
    zones: Zones
    people: People
    questions: QuestionReader
    delivery: Delivery
    streaks: Streaks

    async def for_member(
        self, member: str, span: str, channel: str = "", day: date | None = None
    ) -> Leaderboard:
        """`day` is one in an earlier week or month."""
        month = await self.zones.today()
        period, scope, winners = _period(span, day or month), channel or EVERYWHERE, []
        for _ in range(12 if span == "month" else 0):
            if names := await self._winners(month := month_before(month), scope):
                winners.append((month, names))
        board = await self._board(span, channel, await self._leaders(period, scope), period, member)
        board = replace(board, since=day)
        profile = await self.store.members.profile(member)
        return Leaderboard(
            board, await self.store.boards.standing(member, period, scope), profile.unlisted, winners
        )

    async def share(self, into: str, span: str, channel: str = "", day: date | None = None) -> bool:
        """False if the same board was posted there in the last while, by a double tap or someone else."""
        if obstacle := await self.directory.obstacle(into):
            raise Refusal(obstacle)
        period = _period(span, day or await self.zones.today())
        board = await self._board(span, channel, await self._leaders(period, channel or EVERYWHERE), period)
        board = replace(board, since=day)
        tag = "share:" + digest(into, repr(board), f"{self.now():%Y%j%H}")
        return await self.delivery.post_once(into, tag, board)

    async def teams(self, span: str, day: date | None = None) -> list[BoardRow]:
        """By points per member who answered. Someone who is paused adds neither points nor a head.

        For the finished week of `day`, that is whoever was paused for half a day of it; for a finished
        month, whoever was paused at its end.
        """
        period = _period(span, day or await self.zones.today())
        start = end = self.now()
        zone = await self.zones.zone()
        if day and span == "week":
            start, end = (instant(monday_of(day) + n * WEEK, time(), zone) for n in (0, 1))
        elif day and span == "month":
            start = end = instant((day.replace(day=1) + 31 * DAY).replace(day=1), time(), zone)
        paused = await self.store.members.paused(start, end)
        scored = []
        for team in await self.store.boards.teams():
            points, active = await self.store.boards.team_total(period, team)
            away = [p for p in await self.store.boards.points(period, team.id, paused) if p is not None]
            points, active = points - sum(away), active - len(away)
            if points > 0:
                scored.append(BoardRow(0, team.name, round(points / active, 1), active=active))
        scored.sort(key=lambda row: -row.points)
        places = ranks([row.points for row in scored])
        rows = [replace(row, rank=place) for row, place in zip(scored, places, strict=True)]
        return [row for row in rows if row.rank <= _PODIUM or row.rank < places[-1]][:TOP]

    async def post_weekly(self, channel: str) -> None:
        """Post last week's board if its time has come, and set the timer for the next."""
        store, now, zone = self.store, self.now(), await self.zones.zone()
        if not (schedules := [s for s in await store.schedules.all(channel) if not s.halted]):
            return
        first = schedules[0]
        await store.jobs.set_timer(next_weekly_post(now, first.at, first.zone, zone), work.Weekly(channel))
        this_monday = monday_of(await self.zones.today())
        start, end = instant(this_monday - WEEK, time(), zone), instant(this_monday, time(), zone)
        is_time = next_weekly_post(end - DAY, first.at, first.zone, zone) <= now
        tag = f"weekly:{channel}:{week_of(this_monday - WEEK)}"
        if (
            is_time
            and not await store.rounds.post(tag)
            and (rounds := await store.rounds.between(channel, start, end))
        ):
            if any(late in rounds for late in await store.rounds.overdue(now)):
                raise Later(2)  # The week's last round closes just now, and belongs in the post.
            shown = [r for r in rounds if await store.rounds.is_revealed(r.id)]
            splits = [
                (await self.questions.get_unchecked(r.question), await store.rounds.split(r.id))
                for r in shown
            ]
            await self.delivery.post_once(
                channel, tag, await self._weekly(channel, this_monday - WEEK, splits)
            )

    async def _weekly(self, channel: str, monday: date, splits: list[tuple[Question, Split]]) -> WeeklyPost:
        week, before, name_of = week_of(monday), week_of(monday - WEEK), self.people.name_of
        leaders = await self._leaders(week, channel)
        board = await self._board("week", channel, leaders, week)
        scorers = await self.store.boards.top(week, channel, _CONSIDERED)
        if [len(scorers)] == await self.store.boards.turnout([week], channel):
            # A streak or a gain beside a name that the board leaves out would show who came last.
            scorers = [scorer for scorer in scorers if scorer[1] > scorers[-1][1] or scorer in leaders]
        members = [member for member, _ in scorers]
        earlier = dict(zip(members, await self.store.boards.points(before, channel, members), strict=True))
        old_ranks = await self.store.boards.ranks(
            before, channel, [earlier[member] or 0 for member, _ in leaders]
        )
        rows = [
            replace(row, climbed=max(0, old - row.rank) if earlier[member] is not None else 0)
            for row, (member, _), old in zip(board.rows, leaders, old_ranks, strict=True)
        ]
        gains = {m: p - old for m, p in scorers if (old := earlier[m]) is not None and p > old}
        gain = max(gains.values(), default=0)
        risers = sorted([await name_of(member) for member in gains if gains[member] == gain])
        lengths = [(await self.streaks.of(member), member) for member in members]
        lengths.sort(key=lambda pair: -pair[0])
        streaks = [pair for pair in lengths if pair[0] >= lengths[:_PODIUM][-1][0]]
        postable = [pair for pair in splits if pair[1].can_be_posted]
        month = month_before(monday + WEEK)
        winners = await self._winners(month, channel) if monday.month == month.month else []
        return WeeklyPost(
            monday,
            replace(board, rows=rows),
            teams=await self.teams("week", day=monday),
            streaks=[(await name_of(member), length) for length, member in streaks if length >= 3],
            improved=(risers[0], gain) if risers else None,
            also_improved=risers[1:],
            hardest=min(postable, key=lambda pair: pair[1].share_right, default=None),
            month_winners=(month, winners) if winners else None,
        )

    async def _leaders(self, period: str, scope: str) -> list[tuple[str, int]]:
        """The top ten with points, less last place: in a small group the top ten would reach the bottom."""
        top = await self.store.boards.top(period, scope, TOP)
        people = await asyncio.gather(*(self.directory.person(member) for member, _ in top))
        # Slack's event is missed if someone is deactivated while the bot is down.
        if gone := [
            member for (member, _), person in zip(top, people, strict=True) if person and person.is_gone
        ]:
            for member in gone:
                await self.keep_winners(member)
            marked = [await self.store.members.update(m, self.now(), gone=True) for m in gone]
            if all(marked):
                return await self._leaders(period, scope)
        if top and (last := ranks([points for _, points in top])[-1]) > _PODIUM:
            tied = await self.store.boards.with_points(period, scope, top[-1][1])
            if last - 1 + tied == (await self.store.boards.turnout([period], scope))[0]:
                return top[: last - 1]
        return top

    async def _board(
        self, span: str, channel: str, leaders: list[tuple[str, int]], period: str, viewer: str = ""
    ) -> Board:
        names = await asyncio.gather(*(self.people.name_of(member) for member, _ in leaders))
        places = ranks([points for _, points in leaders])
        rows = [
            BoardRow(place, name, p, m == viewer)
            for place, name, (m, p) in zip(places, names, leaders, strict=True)
        ]
        if not leaders:
            return Board(span, channel, rows)
        tied = await self.store.boards.with_points(period, channel or EVERYWHERE, leaders[-1][1])
        return Board(span, channel, rows, tied - places.count(places[-1]))

    async def _winners(self, month: date, scope: str) -> list[str]:
        winners = await self.store.boards.winners(month_of(month), scope)
        # Whoever has left the boards since is not named, and their place doesn't pass to the runner-up.
        points = await self.store.boards.points(month_of(month), scope, [member or "" for member in winners])
        return [
            await self.people.name_of(member) if member and listed is not None else _PRIVATE
            for member, listed in zip(winners, points, strict=True)
        ]

    async def keep_winners(self, member: str) -> None:
        """Called before a member leaves or rejoins the boards, which must not change who won a month."""
        await self.store.boards.keep_winners(member, month_of(await self.zones.today()))


def _period(span: str, day: date) -> str:
    return {"week": week_of(day), "month": month_of(day), "all": EVER}[span]
