"""A team is taken to an exam. Admins see what members share, and nothing of the others."""

import csv
import io
import json
import re
from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.rules.tracks import has_stopped, read_request
from questions.model import BankInfo
from tests.bot.cli.test_commands import quizbot as quizbot
from tests.scenarios.test_study import item, run_through
from tests.support.world import numbered

TOPICS = ("Graphs", "Heaps", "Trees")


@pytest.fixture
async def team(world):
    world.slack.rate_limits = False
    await world.stock(*numbered(45, TOPICS))
    return world


async def enrol(world, *people, day="1 March"):
    await world.admin.types(f"/quiz track cs {day} {' '.join(f'<@{one.id}>' for one in people)}")


def invitation(member):
    return next(dm for dm in reversed(member.dms) if "You are invited" in dm)


async def close(member):
    while member.modal:
        await member.closes()


async def start(member):
    await member.taps("Start", on=invitation(member))
    await close(member)


async def place(member, right=lambda number: True):
    await member.taps("Start", on=invitation(member))
    asked = []
    while "Your answer" in member.modal:
        asked.append(item(member.modal))
        await member.chooses("Yes" if right(asked[-1]) else "No")
        await member.submits()
    return asked


async def share(member):
    await close(member)
    await member.taps("Share my progress", on=invitation(member))
    await member.submits()
    await close(member)


async def open_own(member):
    await close(member)
    await member.types("/quiz privacy")
    await member.taps("My tracks")
    await member.taps("My track")


async def figures(world):
    await close(world.admin)
    await world.admin.types("/quiz track")
    return re.search(r"\d+ enrolled[^\n]*", world.admin.last_reply.text)[0]


async def open_track(world, button=None):
    await figures(world)
    await world.admin.taps("Open")
    if button:
        await world.admin.taps(button)
    return world.admin.last_reply


async def days_pass(world, days):
    """Each ends after the daily message of someone in UTC."""
    for _ in range(days):
        await world.reaches(world.now.replace(hour=9, minute=1) + timedelta(days=1))


def told(member, words):
    return [dm for dm in member.dms if words in dm]


def table(member):
    (data,) = [dm for dm in member.dms if dm.files][-1].files.values()
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def joins(world, member, room):
    room.members[member.id] = None
    await world.slack.send_event({"type": "member_joined_channel", "user": member.id, "channel": room.id})
    await world.settle()


async def test_enrolling_only_invites_and_only_once(team):
    mina, kim = team.mina, team.member("Kim Lee")
    room = team.slack.add_channel("exam", private=True, members=[kim.member])

    await team.admin.types("/quiz track cs 1 March @mina, #exam")
    assert "2 enrolled: 0 on track, 0 behind, 0 not started, 0 passed, 2 private" in team.admin.last_reply
    await team.admin.types(f"/quiz track cs 2027-03-01 <@{mina.id}|mina> @kim.lee <#{room.id}|>")
    assert "Nobody is new" in team.admin.last_reply
    await days_pass(team, 3)

    profile = await team.store.members.profile(mina.id)
    assert (len(mina.dms), len(kim.dms), profile.goals, profile.reminder) == (1, 1, [], None)


async def test_an_invitation_whose_reply_was_lost_is_not_sent_again(team):
    team.slack.fail("chat.postMessage", "lost_reply")
    await enrol(team, team.mina)
    for _ in range(3):
        await team.passes(minutes=2)

    assert len(team.mina.dms) == 1


async def test_an_invitation_waits_for_the_end_of_a_pause(team):
    await team.mina.types("/quiz pause until 6 January")
    await enrol(team, team.mina)
    await days_pass(team, 2)
    assert team.mina.dms == []

    await days_pass(team, 1)
    assert len(told(team.mina, "You are invited")) == 1


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("cs", "Give a bank and the exam's date"),
        ("sc 1 March", "no bank called"),
        ("cs today", "no time to plan"),
        ("cs 1 March mina", "is not a date"),
        ("cs 1 March @mina @nobody", 'Nobody is called "nobody"'),
        ("cs 1 March @mina #nowhere", 'no channel called "nowhere"'),
        ("cs 1 March #study 0 weeks", "from 1 to 104"),
    ],
)
async def test_a_bad_request_names_its_fault_and_enrols_nobody(team, typed, reply):
    await team.admin.types(f"/quiz track {typed}")

    assert reply in team.admin.last_reply
    assert await team.store.tracks.all() == [] and team.mina.dms == []


async def test_start_gives_the_goal_the_message_and_a_placement_that_ends_in_where_to_begin(team):
    mina = team.mina
    await team.store.questions.describe(BankInfo(name="cs", weights={"Trees": 50, "Heaps": 30, "Graphs": 20}))
    await enrol(team, mina)

    asked = await place(mina, lambda number: TOPICS[number % 3] != "Heaps")

    assert [TOPICS[number % 3] for number in asked] == (["Trees", "Heaps", "Graphs"] * 4)[:10]
    assert "Where to begin:* Heaps, with 0 of 3 right" in mina.modal
    await mina.taps("Begin there")
    assert TOPICS[item(mina.modal) % 3] == "Heaps"
    assert (await team.store.members.profile(mina.id)).goal.exam == date(2027, 3, 1)
    await team.passes(hours=1)
    assert len(mina.dms) == 1
    await days_pass(team, 1)
    assert len(told(mina, "Today: ")) == 1


async def test_a_second_start_resumes_and_changes_nothing(team):
    mina = team.mina
    await enrol(team, mina)
    await mina.taps("Start", on=invitation(mina))
    await mina.chooses("Yes")
    await close(mina)
    await mina.types("/quiz remind off")

    await mina.taps("Start", on=invitation(mina))

    assert "2 of 10" in mina.modal and (await team.store.members.profile(mina.id)).reminder is None


@pytest.mark.parametrize(("button", "month"), [("Keep my date", 4), ("Use the track's date", 3)])
async def test_a_members_own_goal_and_time_are_not_replaced_unasked(team, button, month):
    mina = team.mina
    await mina.types("/quiz goal cs 1 April")
    await mina.types("/quiz remind 18:15")
    await enrol(team, mina)

    await mina.taps("Start", on=invitation(mina))
    assert "1 Apr 2027" in mina.modal and (await team.store.members.profile(mina.id)).goal.exam.month == 4
    await mina.taps(button)

    profile = await team.store.members.profile(mina.id)
    assert "1 of 10" in mina.modal and (profile.goal.exam.month, profile.reminder.at) == (month, time(18, 15))


async def test_later_joiners_get_a_date_of_their_own_and_the_removed_stay_out(team):
    mina, kim = team.mina, team.member("Kim")
    room = team.slack.add_channel("exam", members=[mina.member])
    await team.admin.types("/quiz track")
    await team.admin.taps("New track")
    await team.admin.submits({"Exam date": "2027-03-01", "Everyone in": room.id, "Weeks": "6"})
    await team.passes(days=28)

    await joins(team, kim, room)
    await joins(team, kim, room)
    assert len(kim.dms) == 1 and "15 Mar 2027" in kim.dms[0] and "1 Mar 2027" in mina.dms[0]
    await open_track(team, "Remove people")
    assert "sharing choice" in team.admin.modal
    await team.admin.submits({"Members": [mina]})
    await joins(team, mina, room)

    assert (await figures(team)).startswith("1 enrolled") and len(mina.dms) == 1
    await mina.taps("Start", on=invitation(mina))
    assert "no longer on that track" in mina.sees


async def test_nothing_that_a_private_member_does_changes_what_an_admin_sees(team):
    mina = team.mina
    await enrol(team, mina, day="15 January")

    async def seen():
        detail = await open_track(team, "Send me the CSV") and await open_track(team)
        return detail.text, detail.buttons, table(team.admin)

    before = await seen()
    assert "1 private" in before[0] and "Mina" not in str(before)
    await mina.taps("No thanks", on=invitation(mina))
    assert await seen() == before
    await close(mina)
    await place(mina)
    assert await seen() == before
    await share(mina)
    assert "Mina: on track, readiness" in (await seen())[0]
    await open_own(mina)
    await mina.taps("Stop sharing")
    assert await seen() == before
    await days_pass(team, 8)
    assert await seen() == before
    await days_pass(team, 14)
    await open_own(mina)
    await mina.taps("I passed")
    assert await seen() == before
    await mina.taps("Leave")
    assert await seen() == before
    await team.services.privacy.erase(mina.id)
    assert await seen() == before


async def test_the_figures_are_honest_and_match_the_export(team, quizbot, monkeypatch):
    keen, idle, late, waiting, private = people = team.members(5)
    await enrol(team, *people)
    await late.types("/quiz goal cs 12 January")
    for member in (keen, idle, late, waiting):
        await share(member)
    for member in (keen, idle, private):
        await start(member)
    await late.taps("Start", on=invitation(late))
    await late.taps("Keep my date")
    await days_pass(team, 3)
    assert await figures(team) == "5 enrolled: 2 on track, 1 behind, 1 not started, 0 passed, 1 private"
    for member in (keen, late):
        await close(member)
        await run_through(member)
    await days_pass(team, 1)

    detail = await open_track(team)
    assert "5 enrolled: 1 on track, 2 behind, 1 not started, 0 passed, 1 private" in detail
    assert "Member 01: behind (stopped)" in detail and "Member 02: behind (out of time)" in detail
    assert "Behind: 2" in detail and "Member 04" not in detail
    assert [(await team.services.planning.plan(m.id)).late for m in (keen, late)] == [[], ["cs"]]
    monkeypatch.setattr("bot.clock.system_clock", lambda: team.now)
    rows = list(map(json.loads, (await quizbot("export", "tracks")).out.splitlines()))
    assert Counter(row["status"] for row in rows) == {
        "on track": 1,
        "behind": 2,
        "not started": 1,
        "private": 1,
    }
    assert [(row["member"], row["progress"]) for row in rows if not row["shares"]] == [(private.id, "behind")]
    assert len((await quizbot("export", "tracks", "--format", "csv")).out.splitlines()) == 6


async def test_a_nudge_is_the_days_message_for_whoever_is_behind_and_tells_the_admin_nothing(team):
    behind, away, keen, invited = people = team.members(4)
    await team.stock(*numbered(400, TOPICS, start=45))
    await keen.types("/quiz goal cs 1 December")
    await enrol(team, *people)
    for member in (behind, away):
        await start(member)
    await keen.taps("Start", on=invitation(keen))
    await keen.taps("Keep my date")
    await away.types("/quiz pause until 7 January")
    stale = await open_track(team)
    await team.admin.taps("Nudge", on=await open_track(team))
    assert "I don't say who, or how many" in team.admin.sees and "Nudge" not in team.admin.last_reply.buttons
    await team.admin.taps("Nudge", on=stale)
    assert "Try again on Mon 11 Jan" in team.admin.sees
    assert [len(member.dms) for member in people] == [1, 1, 1, 1]

    await days_pass(team, 1)
    assert [len(told(member, "friendly nudge")) for member in people] == [1, 0, 0, 0]
    assert [len(member.dms) for member in people] == [2, 1, 2, 1]
    await days_pass(team, 3)
    assert [len(told(member, "friendly nudge")) for member in people] == [1, 1, 0, 0]
    assert len(invited.dms) == 1


@pytest.mark.parametrize("turns_it_off", [False, True])
async def test_someone_who_stops_gets_six_messages_in_six_weeks_all_told(team, turns_it_off):
    mina = team.mina
    await enrol(team, mina, day="3 February")
    await start(mina)
    if turns_it_off:
        await mina.types("/quiz remind off")
    for week in range(7):
        await team.passes(hours=week + 1)
        await open_track(team, "Nudge")
        await days_pass(team, 7)

    days = [datetime.fromtimestamp(float(dm.source.ts), UTC).date() for dm in mina.dms]
    assert len(set(days)) == len(days) and all(day.weekday() < 5 for day in days)
    assert max(sum(day <= other <= day + timedelta(weeks=6) for other in days) for day in days) <= 6
    assert told(mina, "friendly nudge") and len(told(mina, "How did it go?")) == 1


async def test_a_nudge_whose_reply_was_lost_is_still_the_days_only_message(team):
    await team.stock(*numbered(400, TOPICS, start=45))
    await enrol(team, team.mina)
    await start(team.mina)
    await open_track(team, "Nudge")

    team.slack.fail("chat.postMessage", "lost_reply")
    await days_pass(team, 1)
    await team.passes(minutes=5)
    assert len(team.mina.dms) == 2
    await days_pass(team, 1)

    assert len(told(team.mina, "friendly nudge")) == len(told(team.mina, "Today: ")) == 1


async def test_after_the_date_each_is_asked_once_and_can_set_a_new_one(team):
    glad, sad = people = team.members(2)
    await enrol(team, *people, day="6 January")
    for member in people:
        await start(member)
        await share(member)
    await days_pass(team, 2)
    assert not told(glad, "How did it go?")
    await days_pass(team, 5)

    assert [len(told(member, "How did it go?")) for member in people] == [1, 1]
    await glad.taps("I passed", on=glad.dms[-1])
    await sad.taps("Not this time", on=sad.dms[-1])
    assert (await figures(team)).endswith("1 passed, 1 past the date, 0 private")
    await sad.taps("Set a new date")
    await sad.submits({"New date": "2027-01-14"})
    assert "Your goal is now Thu 14 Jan" in sad.modal
    await days_pass(team, 7)
    assert [len(told(member, "How did it go?")) for member in people] == [1, 2]
    assert told(sad, "Today: ")[-1].source.ts > told(sad, "How did it go?")[0].source.ts


async def test_a_new_date_moves_the_goals_that_the_track_gave_and_no_other(team):
    follows, own, waiting = people = team.members(3)
    await enrol(team, *people)
    await start(follows)
    await start(own)
    await own.types("/quiz goal cs 1 May")

    await open_track(team, "Change date")
    await team.admin.submits({"New date": "2027-04-01"})
    await start(waiting)
    await days_pass(team, 2)

    assert [(await team.store.members.profile(m.id)).goal.exam.month for m in people] == [4, 5, 4]
    assert [len(told(member, "moved the cs track to Thu 1 Apr")) for member in people] == [1, 0, 0]


async def test_ending_a_track_says_what_goes_and_leaves_members_their_own(team):
    await enrol(team, team.mina)
    await start(team.mina)
    detail = await open_track(team)
    assert "1 enrolment, sharing choices, exam results" in json.dumps(detail.blocks)

    await team.admin.taps("End track")
    await days_pass(team, 1)

    assert await team.contents("track*") == {} and (await team.store.members.profile(team.mina.id)).goals
    await team.mina.taps("Start", on=invitation(team.mina))
    assert "has ended" in team.mina.sees


async def test_the_monthly_report_holds_only_those_who_agreed_to_its_reader(team):
    first, second = team.member("Boss"), team.member("Later")
    early, formula, private = people = [team.mina, team.member("=HYPERLINK(1)"), team.member("Quiet")]
    await enrol(team, *people)
    await open_track(team, "Report and joiners")
    await team.admin.submits({"Monthly report": [first]})
    await share(early)
    await formula.taps("Share my progress", on=invitation(formula))
    assert "goes to Boss." in formula.modal
    await start(private)

    await open_track(team, "Report and joiners")
    await team.admin.submits({"Monthly report": [first, second]})
    assert "A reader is new to 1 member" in team.admin.modal
    await formula.submits()
    assert "just changed" in formula.modal and "Later" in formula.modal
    await formula.submits()
    await team.reaches(datetime(2027, 1, 31, 9, 1, tzinfo=UTC))
    assert first.dms == []
    await days_pass(team, 3)

    def rows(reader):
        return [(row["name"], row["status"], row["members"]) for row in table(reader)]

    shared = ("'=HYPERLINK(1)", "not started", "1")
    assert rows(first) == [shared, ("Mina", "not started", "1"), ("", "private", "1")]
    assert rows(second) == [shared, ("", "private", "2")]
    assert len(second.dms) == 2 and "1 not started, 0 passed, 2 private" in second.dms[0]
    await early.opens_home()
    assert "has a new reader" in early.home


async def test_a_members_data_has_their_tracks_and_erasure_leaves_nothing_of_them(team):
    mina = team.mina
    await enrol(team, mina)
    await open_track(team, "Report and joiners")
    await team.admin.submits({"Monthly report": [mina]})
    await start(mina)
    await share(mina)
    alias = (await team.store.members.profile(mina.id)).alias
    assert mina.id not in str(await team.contents("track*"))

    await mina.types("/quiz privacy")
    privacy = mina.last_reply
    await mina.taps("Send me my data")
    data = json.loads(mina.dms[-1].files["my-quiz-data.json"])
    assert [(one["bank"], one["shares"], one["started"]) for one in data["tracks"]] == [
        ("cs", True, "2027-01-04")
    ]
    assert data["track_reports"] == [{"bank": "cs", "date": "2027-03-01"}]
    await mina.taps("Erase my data", on=privacy)
    sent = len(mina.dms)
    await team.passes(days=60)

    left = str(await team.contents())
    assert mina.id not in left and alias not in left and len(mina.dms) == sent


async def test_a_long_list_comes_in_pages_and_asks_slack_only_for_the_names_shown(team):
    people = team.members(45)
    await enrol(team, *people)
    (track,) = await team.store.tracks.all()
    for member in people:
        alias = (await team.store.members.profile(member.id)).alias
        await team.store.tracks.change_seat(track.id, alias, shares=True)
    await team.slack.deactivate(people[0].member)
    await team.settle()

    names = re.findall(r"Member \d\d", (await open_track(team)).text)
    asked = {call.arguments.get("user") for call in team.slack.calls if call.method == "users.info"}
    assert len(names) == len(asked & {member.id for member in people[1:]}) == 20
    for _ in range(2):
        await team.admin.taps("Next")
        names += re.findall(r"Member \d\d", team.admin.last_reply.text)
    await team.admin.taps("Send me the CSV")
    assert sorted(names) == [m.name for m in people[1:]] == [row["name"] for row in table(team.admin)[:-1]]


async def test_a_bank_or_topic_called_track_stays_reachable(world):
    await world.stock(*numbered(6, ("Track and field",)), bank="track")

    for member, typed in [
        (world.mina, "track"),
        (world.admin, "track and field"),
        (world.mina, "practise track"),
    ]:
        await member.types(f"/quiz {typed}")
        assert "1 of 5" in member.modal
        await close(member)
    await world.admin.types("/quiz track")
    await world.admin.taps("Practise track")
    assert "1 of 5" in world.admin.modal
    await close(world.admin)
    await world.admin.types("/quiz track track 8 weeks")
    assert "track, Mon 1 Mar 2027" in world.admin.last_reply and len(world.mina.dms) == 1


def test_weekends_and_pauses_are_not_missed_days():
    thursday, weekdays = date(2027, 1, 7), range(5)
    pause = (datetime(2027, 1, 11, tzinfo=UTC), datetime(2027, 1, 12, tzinfo=UTC))

    def first_day_stopped(pauses):
        return next(
            n for n in range(8, 30) if has_stopped(thursday, date(2027, 1, n), weekdays, pauses, "UTC")
        )

    assert (first_day_stopped([]), first_day_stopped([pause])) == (13, 14)


def test_weeks_can_follow_the_date():
    request = read_request('"my bank" March 1 <#C1|a b> 6 weeks', date(2027, 1, 4))

    assert (request.bank, request.exam, request.channels, request.weeks) == (
        "my bank",
        date(2027, 3, 1),
        ["C1"],
        6,
    )


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Auckland", "America/Los_Angeles"])
async def test_no_daily_message_follows_an_invitation_on_its_day(team, zone):
    kim = team.member("Kim", tz=zone)
    await team.reaches(datetime(2027, 1, 5, 7, tzinfo=ZoneInfo(zone)))
    await enrol(team, kim)
    await kim.types("/quiz remind 18:00")

    await team.passes(hours=11)
    assert len(kim.dms) == 1
    await team.passes(days=1)
    assert len(told(kim, "Today: ")) == 1


@pytest.mark.parametrize("remind", ["08:30", "off"])
async def test_invitations_that_waited_for_a_pause_come_one_to_a_working_day(team, remind):
    mina = team.mina
    await mina.types(f"/quiz remind {remind}")
    await mina.types("/quiz pause until 7 January")
    await enrol(team, mina)
    await enrol(team, mina, day="1 April")

    await days_pass(team, 7)

    assert [datetime.fromtimestamp(float(dm.source.ts), UTC).day for dm in mina.dms] == [8, 11]
    assert len(told(mina, "You are invited")) == 2


async def test_removing_a_past_goal_does_not_bring_the_daily_message_back(team):
    await enrol(team, team.mina, day="6 January")
    await start(team.mina)
    await days_pass(team, 3)
    assert "How did it go?" in team.mina.dms[-1]

    await team.mina.types("/quiz goal off")
    await days_pass(team, 14)

    assert "How did it go?" in team.mina.dms[-1]


async def test_an_old_invitation_promises_no_review_and_asks_before_leaving(team):
    await enrol(team, team.mina)
    await place(team.mina, lambda number: False)
    await close(team.mina)
    await days_pass(team, 8)

    await team.mina.taps("Start", on=invitation(team.mina))

    assert "0 of 10 right" in team.mina.modal and "back tomorrow" not in team.mina.modal
    assert "share nothing" in json.dumps(invitation(team.mina).blocks)


async def test_a_passed_track_does_not_show_the_date_of_a_private_one(team):
    mina = team.mina
    await enrol(team, mina, day="6 January")
    await start(mina)
    await share(mina)
    await days_pass(team, 3)
    await mina.taps("I passed", on=mina.dms[-1])
    await close(mina)
    await enrol(team, mina, day="1 April")
    before = (await open_track(team)).text

    await start(mina)

    assert "Mina: passed" in before and (await open_track(team)).text == before


async def test_on_track_says_when_it_is_for_some_topics_only_and_is_never_said_of_an_empty_bank(team):
    await enrol(team, team.mina)
    await start(team.mina)
    (track,), figures = await team.store.tracks.all(), team.services.track_figures
    seats = await team.store.tracks.seats(track.id)

    await team.services.habits.narrow_goal(team.mina.id, "cs", TOPICS[:1])
    (row,) = await figures.standings(track, seats)
    assert (row.status, row.why) == ("on track", "some topics only")

    await team.services.repairs.retire_all(await team.services.banks.search("cs"))
    (row,) = await figures.standings(track, seats)
    assert (row.status, row.why) == ("behind", "no questions")


async def test_a_new_goal_brings_back_messages_that_had_stopped(team):
    await team.mina.types("/quiz remind 09:00")
    for day in range(28):
        await team.next_morning(min(day, 1))
    assert "I'll stop these messages" in team.mina.dms[-1]

    await team.mina.types("/quiz goal cs 1 April")
    await team.next_morning()

    assert "Today: " in team.mina.dms[-1]


@pytest.mark.parametrize("others_are_right", [True, False])
async def test_a_shared_readiness_does_not_depend_on_how_private_members_did(team, others_are_right):
    before, *private, after = people = team.members(5)
    await enrol(team, *people)
    for member in people:
        await place(member, lambda n, one=member: others_are_right if one in private else n % 3 > 0)
    for member in (before, after):
        await share(member)

    first, last = re.findall(r"readiness (\d+)%", (await open_track(team)).text)
    assert first == last
