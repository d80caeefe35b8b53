"""Schedules, posting by hand, and teams."""

from datetime import date, time

from bot.errors import Refusal
from bot.rules import phrases
from bot.rules.calendar import Schedule
from bot.rules.rounds import channelless, is_channelless
from bot.services.banks import Banks
from bot.services.rounds import Rounds
from bot.services.scheduling import Scheduling
from bot.services.teams import Team, Teams
from bot.services.zones import Zones
from bot.slack.payloads import Edited, Item, Replacing
from bot.slack.routes import Controls, Next, listener
from bot.slack.turn import Turn
from bot.slack.views import notices
from bot.slack.views import schedules as view
from bot.slack.views.screens import Reply
from bot.slack.views.teams import teams_form

CONTROLS = Controls(admin=True)


@listener
async def on_schedule(turn: Turn, banks: Banks, scheduling: Scheduling, zones: Zones) -> Reply:
    given = phrases.words(turn.text)
    if given and given[0].lower() in ("off", "stop"):
        return view.removed(await scheduling.remove_at(turn.channel, given[1:]))
    if given:
        schedule = await scheduling.read(turn.member, turn.channel, given)
        # Naming one schedule's time is how it is changed; its old settings are shown, and can be put back.
        if len(going := await scheduling.in_the_way(schedule)) > 1:
            return view.replace_form(schedule, "", going)
        return view.saved(await scheduling.save(turn.member, schedule))
    zone, bank = await zones.zone_of(turn.member), await banks.default(turn.channel)
    draft = Schedule(channel=turn.channel, at=time(9), zone=zone, bank=bank)
    return view.schedule_form(await scheduling.overview(), draft, await banks.names(), editing=False)


@CONTROLS.add("edit-schedule")
async def on_edit(data: Item, banks: Banks, scheduling: Scheduling) -> Reply:
    return view.schedule_form([], await scheduling.get(data.id), await banks.names(), editing=True)


@CONTROLS.add("save-schedule", changes_home=True)
async def on_save(turn: Turn, data: Edited, scheduling: Scheduling, zones: Zones) -> Reply:
    # A stale form must not bring a removed schedule back, nor undo a change that it didn't show.
    before = (await scheduling.get(data.id, data.seen)).channel if data.id else ""
    # A group keeps its members and boards when its bank changes.
    group = before if is_channelless(before) else channelless(turn.entered("bank"))
    start, end, country = turn.entered("from"), turn.entered("date"), turn.entered("country")
    if not turn.form.get("days"):
        raise Refusal("Choose at least one day.", "days")
    if start and not end:
        raise Refusal("Give the pause a last day.", "date")
    today = await zones.today()
    if end and date.fromisoformat(end) > today + phrases.FURTHEST:
        raise Refusal("That is over two years away. Remove the schedule instead.", "date")
    schedule = Schedule(
        channel=turn.entered("channel") or group,
        at=phrases.parse_time(turn.entered("time")),
        days=tuple(sorted(map(int, turn.form["days"]))),
        zone=phrases.parse_zone(turn.entered("zone")),
        bank=turn.entered("bank"),
        country=phrases.parse_country(country) if country else "",
        pause=(date.fromisoformat(start) if start else today, date.fromisoformat(end)) if end else None,
    )
    return await _save(turn.member, Replacing(id=data.id, schedule=schedule), scheduling)


@CONTROLS.add("replace-schedule", changes_home=True)
async def on_replace(turn: Turn, data: Replacing, scheduling: Scheduling) -> Reply:
    return await _save(turn.member, data, scheduling)


async def _save(admin: str, data: Replacing, scheduling: Scheduling) -> Reply:
    going = await scheduling.in_the_way(data.schedule, data.id)
    if not {old.id for old in going} <= set(data.agreed):
        return view.replace_form(data.schedule, data.id, going)
    return view.saved(await scheduling.save(admin, data.schedule, data.id))


@CONTROLS.add("remove-schedule", changes_home=True)
async def on_remove(data: Item, scheduling: Scheduling) -> Reply:
    schedule = await scheduling.get(data.id)
    await scheduling.remove_one(data.id)
    return view.removed([schedule])


@CONTROLS.add("post")
async def on_post(turn: Turn, rounds: Rounds, banks: Banks) -> Reply:
    channel = turn.entered("channel") if turn.name == "post" else turn.channel
    asked = turn.entered("bank") if turn.name == "post" else turn.text
    bank = await banks.resolve(asked) if asked else await banks.default(channel)
    if not channel or channel.startswith("D"):
        return view.post_form(await banks.names(), bank)
    await rounds.post_now(channel, bank, once=turn.modal or turn.private_reply)
    # After a typed command, the post itself is the reply.
    return notices.say(f"Posted a question from {bank}. It is open for 24 hours.") if turn.name else None


@listener
async def on_teams(teams: Teams) -> Reply:
    return teams_form(await teams.all())


@CONTROLS.add("edit-team")
async def on_edit_team(data: Item, teams: Teams) -> Reply:
    return teams_form(await teams.all(), data.id)


@CONTROLS.add("save-team")
async def on_save_team(turn: Turn, data: Edited, teams: Teams) -> Reply:
    team = Team(id=data.id, name=turn.entered("name"), channel=turn.entered("channel"))
    leaving = turn.value("leaving") or [] if turn.block_of("leaving") else None
    picked, may_move = turn.value("members") or [], bool(turn.value("move"))
    stayed = await teams.edit(team, picked, leaving, may_move=may_move, seen=data.seen)
    return teams_form(await teams.all(), stayed=stayed)


@CONTROLS.add("remove-team")
async def on_remove_team(data: Item, teams: Teams) -> Next:
    await teams.remove(data.id)
    return on_teams
