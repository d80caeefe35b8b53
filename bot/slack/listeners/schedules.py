"""Schedules, posting by hand, and teams."""

from datetime import date, time

from bot.errors import Refusal
from bot.rules import phrases
from bot.rules.calendar import Schedule
from bot.services.banks import Banks
from bot.services.rounds import Rounds
from bot.services.scheduling import Scheduling
from bot.services.teams import Teams
from bot.services.zones import Zones
from bot.slack.payloads import Item
from bot.slack.routes import Controls, Next, listener
from bot.slack.turn import Turn
from bot.slack.views import notices
from bot.slack.views import schedules as view
from bot.slack.views.screens import Reply

CONTROLS = Controls(admin=True)


@listener
async def on_schedule(turn: Turn, banks: Banks, scheduling: Scheduling, zones: Zones) -> Reply:
    given = phrases.words(turn.text)
    if given and given[0].lower() in ("off", "stop"):
        removed = await scheduling.remove(turn.channel, given[1:])
        return notices.say(
            f"Removed {phrases.count(removed, 'schedule')}. An open question closes within a day."
        )
    if given:
        return view.saved(await scheduling.from_words(turn.member, turn.channel, given))
    zone, bank = await zones.zone_of(turn.member), await banks.default(turn.channel)
    draft = Schedule(channel=turn.channel, at=time(9), zone=zone, bank=bank)
    return view.schedule_form(await scheduling.overview(), draft, await banks.names(), editing=False)


@CONTROLS.add("edit-schedule")
async def on_edit(data: Item, banks: Banks, scheduling: Scheduling) -> Reply:
    return view.schedule_form([], await scheduling.get(data.id), await banks.names(), editing=True)


@CONTROLS.add("save-schedule", changes_home=True)
async def on_save(turn: Turn, data: Item, scheduling: Scheduling, zones: Zones) -> Reply:
    start, end, country = turn.entered("from"), turn.entered("date"), turn.entered("country")
    if not turn.form.get("days"):
        raise Refusal("Choose at least one day.", "days")
    if start and not end:
        raise Refusal("Give the pause a last day.", "date")
    today = await zones.today()
    if end and date.fromisoformat(end) > today + phrases.FURTHEST:
        raise Refusal("That is over two years away. Remove the schedule instead.", "date")
    schedule = Schedule(
        channel=turn.entered("channel"),
        at=phrases.parse_time(turn.entered("time")),
        days=tuple(sorted(map(int, turn.form["days"]))),
        zone=phrases.parse_zone(turn.entered("zone")),
        bank=turn.entered("bank"),
        country=phrases.parse_country(country) if country else "",
        pause=(date.fromisoformat(start) if start else today, date.fromisoformat(end)) if end else None,
    )
    return view.saved(await scheduling.save(turn.member, schedule, data.id))


@CONTROLS.add("remove-schedule", changes_home=True)
async def on_remove(data: Item, scheduling: Scheduling) -> Reply:
    await scheduling.remove_one(data.id)
    return notices.say("The schedule is removed.")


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
    return view.teams_form(await teams.all())


@CONTROLS.add("edit-team")
async def on_edit_team(data: Item, teams: Teams) -> Reply:
    return view.teams_form(await teams.all(), data.id)


@CONTROLS.add("save-team")
async def on_save_team(turn: Turn, data: Item, teams: Teams) -> Next:
    members = turn.value("members") or []
    await teams.save(turn.entered("name"), turn.entered("channel"), members, data.id)
    return on_teams


@CONTROLS.add("remove-team")
async def on_remove_team(data: Item, teams: Teams) -> Next:
    await teams.remove(data.id)
    return on_teams
