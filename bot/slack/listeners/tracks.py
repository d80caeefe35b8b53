"""Running tracks."""

from dataclasses import replace

from bot.errors import Refusal
from bot.rules.phrases import date_text
from bot.rules.tracks import Request, parse_exam, parse_weeks
from bot.services.banks import Banks
from bot.services.people import People
from bot.services.practice import Practice
from bot.services.track_reports import TrackReports
from bot.services.tracks import Tracks
from bot.services.zones import Zones
from bot.slack.payloads import OnTrack
from bot.slack.routes import Controls, listener
from bot.slack.turn import Turn
from bot.slack.views import notices
from bot.slack.views import tracks as view
from bot.slack.views.practice import step_view
from bot.slack.views.screens import Reply
from bot.slack.views.text import literal

CONTROLS = Controls(admin=True)


@listener
async def on_track(turn: Turn, people: People, practice: Practice, tracks: Tracks) -> Reply:
    # A bank or topic that is called `track`, or `track and field`, goes on being that.
    is_a_name = await practice.is_a_name(turn.member, typed := f"track {turn.text}".strip())
    if is_a_name and (turn.text or not await people.is_admin(turn.member)):
        return step_view(await practice.start(turn.member, typed))
    await people.require_admin(turn.member)
    if not turn.text:
        return view.overview(await tracks.overview(), is_also_a_bank=is_a_name)
    track, added = await tracks.enrol(await tracks.read(turn.member, turn.text, turn.channel))
    return view.enrolled(await tracks.figures(track.id), added)


@CONTROLS.add("track-show")
async def on_show(data: OnTrack, tracks: Tracks) -> Reply:
    return view.detail(await tracks.page(data.track, data.page))


@CONTROLS.add("track-form")
async def on_form(turn: Turn, data: OnTrack, tracks: Tracks, banks: Banks) -> Reply:
    track = await tracks.get(data.track) if data.track else None
    return view.enrol_form(await banks.names(), await banks.default(turn.channel), track)


@CONTROLS.add("track-enrol")
async def on_enrol(turn: Turn, data: OnTrack, tracks: Tracks, zones: Zones) -> Reply:
    members, channels = turn.value("members") or [], list(filter(None, [turn.entered("channel")]))
    if data.track:
        added = await tracks.add(data.track, members, channels)
        return view.enrolled(await tracks.figures(data.track), added)
    if (weeks := _weeks(turn)) and not channels:
        raise Refusal("Weeks are for those who join a channel later. Choose a channel too.", "weeks")
    exam = parse_exam(turn.entered("date"), await zones.today_for(turn.member))
    request = Request(turn.entered("bank"), exam, members, channels, weeks)
    track, added = await tracks.enrol(request, turn.value("readers") or [])
    return view.enrolled(await tracks.figures(track.id), added)


@CONTROLS.add("track-nudge")
async def on_nudge(data: OnTrack, tracks: Tracks) -> Reply:
    await tracks.nudge(data.track)
    said = "Anyone who is behind gets a kind note as their next daily message. I don't say who, or how many."
    return view.detail(await tracks.page(data.track), said)


@CONTROLS.add("track-settings")
async def on_settings(data: OnTrack, tracks: Tracks) -> Reply:
    return view.settings_form(await tracks.get(data.track), await tracks.readers(data.track))


@CONTROLS.add("track-save")
async def on_save(turn: Turn, data: OnTrack, tracks: Tracks) -> Reply:
    if turn.block_of("channel"):
        await tracks.set_joiners(data.track, turn.value("channel") or [], _weeks(turn))
    await tracks.set_readers(data.track, turn.value("readers") or [])
    return view.detail(await tracks.page(data.track), "Saved.")


@CONTROLS.add("track-date-form")
async def on_date_form(data: OnTrack, tracks: Tracks) -> Reply:
    return view.date_form(await tracks.get(data.track))


@CONTROLS.add("track-move")
async def on_move(turn: Turn, data: OnTrack, tracks: Tracks, zones: Zones) -> Reply:
    exam = parse_exam(turn.entered("date"), await zones.today_for(turn.member))
    await tracks.move(data.track, exam)
    return notices.say(f"The track's date is now {date_text(exam)}.", view.opener(data.track))


@CONTROLS.add("track-remove-form")
async def on_remove_form(data: OnTrack, tracks: Tracks) -> Reply:
    return view.remove_form(await tracks.get(data.track))


@CONTROLS.add("track-remove")
async def on_remove(turn: Turn, data: OnTrack, tracks: Tracks) -> Reply:
    await tracks.remove(data.track, members := turn.value("members") or [])
    names = ", ".join(await tracks.names(members[:10])) + f" and {len(members) - 10} more" * bool(
        members[10:]
    )
    return view.detail(await tracks.page(data.track), literal(f"Not on this track now: {names}."))


@CONTROLS.add("track-csv")
async def on_csv(turn: Turn, data: OnTrack, tracks: Tracks, track_reports: TrackReports) -> Reply:
    await track_reports.send_csv(turn.member, await tracks.figures(data.track))
    return notices.say("I sent you a file in a direct message.", is_aside=True)


@CONTROLS.add("track-end")
async def on_end(data: OnTrack, tracks: Tracks) -> Reply:
    track = await tracks.end(data.track)
    return replace(notices.say(f"The track {view.title(track.bank, track.exam)} has ended."), replaces=True)


def _weeks(turn: Turn) -> int:
    return parse_weeks(turn.entered("weeks")) if turn.entered("weeks") else 0
