"""Leaderboards. They print names, never mentions, so being on one pings nobody."""

from datetime import date

from bot.rules.phrases import count
from bot.rules.rounds import is_channelless
from bot.services.content import Board, BoardRow, WeeklyPost
from bot.services.leaderboards import Leaderboard
from bot.services.progress import Stats
from bot.slack.payloads import Share
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks
from bot.slack.views.plan import plan_blocks
from bot.slack.views.screens import Message
from bot.slack.views.text import brief, percent, place, snippet
from bot.store.boards import Standing

_SPANS = {"week": "This week", "month": "This month", "all": "All time"}
_NAMED = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(found: Leaderboard, channel: str) -> Message:
    """`channel` is where it was asked for, if that is a channel."""
    board, here = found.board, " here" if found.board.channel else ""
    you = "You left the boards" if found.is_unlisted else ""
    winners = [f"{month:%B %Y}: {_names(names)}" for month, names in found.past_winners]
    share = b.button(
        "Share top ten", "share", Share(span=board.span, of=board.channel, into=channel, since=board.since)
    )
    tab = _tab(board.span, board.since)
    scope = b.run(
        "Everyone" if here else "This channel", f"leaderboard {tab}{'' if here else ' here'}", channel=channel
    )
    blocks = [
        *_board(board),
        *b.sections(f"*You:* {standing(found.you)}" + (f". {you}." if you else "")),
        *(b.sections("*Past winners*", *winners) if winners else []),
        *b.actions(*_tabs(tab, here, channel, (f"{tab} teams", "Teams"))),
        *b.actions(
            scope if channel else None,
            share if channel and board.rows and not is_channelless(channel) else None,
        ),
    ]
    return Message(
        f"Leaderboard: {_period(board.span, board.since)}", blocks, replaces=True, title="Leaderboard"
    )


def team_board(
    rows: list[BoardRow], span: str, channel: str, command: str, *, has_teams: bool, since: date | None = None
) -> Message:
    empty = (
        "No team has points yet."
        if has_teams
        else f"There are no teams yet. An admin makes them with `{command} teams`."
    )
    blocks = [
        *b.sections(f"🏆 *Teams: {_period(span, since)}*", *(_rows(rows) or [empty])),
        *b.context("Points per member who answered. Members on a pause don't count."),
        *b.actions(*_tabs(_tab(span, since), " teams", channel, (_tab(span, since), "Members"))),
    ]
    return Message("Team leaderboard", blocks, replaces=True, title="Leaderboard")


def shared_board(board: Board) -> Message:
    return Message(f"Leaderboard: {_period(board.span, board.since)}", _board(board))


def weekly_post(post: WeeklyPost) -> Message:
    title = f"Leaderboard for the week of {post.monday.day} {post.monday:%B}"
    rows = _rows(post.board.rows) or ["A new week is a fresh start: the first answer takes the lead."]
    blocks = [b.header(f"🏆 {title}"), *b.sections(*rows, _tied(post.board))]
    if post.teams:
        blocks += b.sections("*Teams*", *_rows(post.teams))
    lines = []
    if post.month_winners:
        lines.append(f"👑 *Top in {post.month_winners[0]:%B}:* {_names(post.month_winners[1])}")
    if post.streaks:
        lines.append("🔥 *Streaks:* " + _names([f"{snippet(name, 50)} ({n})" for name, n in post.streaks]))
    if post.improved:
        risers = _names([post.improved[0], *post.also_improved])
        lines.append(f"📈 *Most improved:* {risers}, up {count(post.improved[1], 'point')}")
    if post.hardest:
        question, split = post.hardest
        lines.append(
            f"🧗 *Hardest question* ({percent(split.share_right)} right): {brief(question.prompt, 200)}"
        )
    buttons = b.actions(b.run("My place", "leaderboard"), b.run("Practise", ""))
    among = b.context("The hardest among those whose split is shown" if post.hardest else "")
    return Message(title, blocks + b.sections(*lines) + among + buttons)


def standing(found: Standing) -> str:
    if not found.answered:
        return "no rounds answered"
    place = f", rank {found.rank:,}" if found.rank else ""
    return f"{count(found.points, 'point')} from {count(found.answered, 'answer')}{place}"


def stats_lines(stats: Stats) -> list[str]:
    record = stats.record
    return [
        f"🔥 *Streak:* {count(stats.streak, 'round')}",
        f"*This week:* {standing(stats.week)}",
        f"*This month:* {standing(stats.month)}",
        f"*All time:* {standing(stats.ever)}",
        f"*Right:* {record.right:,} of {record.total:,} ({percent(record.right / record.total)})"
        if record.total
        else "",
    ]


def stats_message(stats: Stats) -> Message:
    blocks = b.sections(*stats_lines(stats)) + plan_blocks(stats.plan)
    buttons = b.actions(b.run("Practise", "", style="primary"), b.run("Readiness", "goal show"))
    return Message("Your stats", blocks + buttons, title="Your stats")


def _period(span: str, since: date | None) -> str:
    if since is None:
        return _SPANS[span].lower()
    return f"week of {since.day} {since:%B}" if span == "week" else f"{since:%B %Y}"


def _tab(span: str, since: date | None) -> str:
    return f"last {span}" if since else span


def _board(board: Board) -> Blocks:
    where = f" in {place(board.channel)}" if board.channel else ""
    # A past month's winner may have left the boards, and their medal doesn't pass to the runner-up.
    medals = {} if board.since and board.span == "month" else _MEDALS
    rows = _rows(board.rows, medals) or ["Nobody scored." if board.since else "Nobody has points yet."]
    return b.sections(f"🏆 *Leaderboard: {_period(board.span, board.since)}*{where}", *rows, _tied(board))


def _rows(rows: list[BoardRow], medals: dict[int, str] = _MEDALS) -> list[str]:
    return [
        f"{row.rank}. {brief(row.name, 60)}{' (you)' if row.is_you else ''}  *{row.points:,.10g}*"
        + (f" each, {row.active} active" if row.active else "")
        + (f"  {medals[row.rank]}" if row.rank in medals else "")
        + (f"  ▲{row.climbed}" if row.climbed else "")
        for row in rows
    ]


def _tied(board: Board) -> str:
    return f"and {board.more_tied:,} more on {board.rows[-1].points:,.10g}" if board.more_tied else ""


def _names(names: list[str]) -> str:
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    return ", ".join(brief(name, 60) for name in names[:_NAMED]) + more


def _tabs(current: str, scope: str, channel: str, other: tuple[str, str]) -> Blocks:
    """The periods of this board, and then the `other` kind of board, as its arguments and label."""
    periods = {"week": "Week", "last week": "Last week", "month": "Month", "all": "All time"}
    return [
        *(
            b.run(label, f"leaderboard {span}{scope}", style="primary" * (span == current), channel=channel)
            for span, label in periods.items()
        ),
        b.run(other[1], f"leaderboard {other[0]}", channel=channel),
    ]
