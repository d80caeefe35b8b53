"""A screen says only what happened."""

import json
from datetime import UTC, datetime

import pytest

from tests.scenarios.test_boards import play, two_weeks
from tests.support.world import choice, numbered


@pytest.mark.parametrize(
    ("setting", "button", "field"),
    [("remind 08:30", "Turn off", "reminder"), ("goal inference 2027-03-01", "Remove goal", "goal")],
)
async def test_a_forms_off_button_turns_it_off(world, setting, button, field):
    await world.mina.types(f"/quiz {setting}")
    await world.mina.types(f"/quiz {setting.split()[0]}")

    await world.mina.taps(button)

    assert getattr(await world.services.habits.of(world.mina.id), field) is None


async def test_a_pause_ends_by_its_button_and_ending_none_says_so(world):
    await world.mina.types("/quiz pause until friday")
    await world.mina.types("/quiz pause")

    await world.mina.taps("End the pause")
    assert "Welcome back" in world.mina.sees
    await world.mina.types("/quiz pause off")
    assert "You aren't on a pause" in world.mina.sees
    await world.mina.types("/quiz goal off")
    assert "You have no goal" in world.mina.sees


async def test_my_place_shows_the_week_of_its_post_and_last_shows_the_one_before_this(world):
    await two_weeks(world)
    first, second = (post for post in world.posts() if "Leaderboard for the week" in post)

    for post, week in ((first, "4 January"), (second, "11 January")):
        await world.mina.taps("My place", on=post)
        assert f"week of {week}* in #study" in world.mina.sees and "Member 00  *50*" in world.mina.sees
    await world.mina.types("/quiz leaderboard last")
    assert "week of 11 January" in world.mina.sees and "Member 01  *40*" in world.mina.sees
    await world.mina.taps("Share top ten", on=world.mina.last_reply)
    assert "week of 11 January" in world.posts()[-1]
    await world.mina.types("/quiz leaderboard last teams")
    assert "Teams: week of 11 January*\n1. Reds" in world.mina.sees
    await world.mina.types("/quiz leaderboard last month")
    assert "December 2026*\nNobody scored" in world.mina.sees


async def test_all_who_tie_for_most_improved_are_named(world):
    members = world.members(3)
    await world.stock(*numbered(30))
    await world.admin.types("/quiz schedule 09:00 mon UTC cs")
    for days, picks in ((0, ("No", "No", "Yes")), (7, ("Yes", "Yes", "Yes"))):
        await world.next_morning(days)
        for member, pick in zip(members, picks, strict=True):
            await member.picks(pick, world.rounds()[-1])
    await world.next_morning(7)

    assert any("Most improved:* Member 00, Member 01, up 10 points" in post for post in world.posts())


@pytest.mark.parametrize("button", ["Leave the boards", "Erase my data"])
async def test_a_months_win_does_not_pass_to_the_runner_up(world, button):
    await play(world, {world.mina: 2, world.admin: 1})
    await world.reaches(datetime(2027, 2, 2, tzinfo=UTC))
    await world.mina.types("/quiz privacy")

    await world.mina.taps(button, on=world.mina.last_reply)

    for board in ("month", "last month"):
        await world.admin.types(f"/quiz leaderboard {board}")
        assert "January 2027: someone who has left the boards" in world.admin.sees
        assert "🥇" not in world.admin.sees


async def test_a_months_win_is_not_taken_by_someone_who_joins_the_boards_later(world):
    await world.services.privacy.set_unlisted(world.mina.id, True)
    await play(world, {world.mina: 2, world.admin: 1})
    await world.reaches(datetime(2027, 2, 2, tzinfo=UTC))

    await world.services.privacy.set_unlisted(world.mina.id, False)

    await world.admin.types("/quiz leaderboard month")
    assert "January 2027: Admin" in world.admin.sees


@pytest.mark.parametrize(
    ("elsewhere", "hours", "points"),
    [(False, 1, 10), (False, 25, 20), (True, 1, 10), (True, 25, 10), (True, 8 * 24, 20)],
)
async def test_a_key_that_was_just_shown_earns_no_more_points(world, elsewhere, hours, points):
    await world.stock(choice())
    await world.reaches(datetime(2027, 1, 10, 23, 30, tzinfo=UTC))  # A Sunday.
    await world.admin.types("/quiz post cs")
    await world.mina.picks("Queue", world.rounds()[-1])
    channel = world.slack.add_channel("other") if elsewhere else world.channel

    await world.passes(hours=hours)
    await world.admin.types("/quiz post cs", channel)
    await world.passes(hours=23, minutes=30)
    await world.mina.picks("Queue", world.rounds(channel)[-1])

    assert await world.points(world.mina) == points
    assert ("No points" in world.mina.modal) == (points == 10)


async def test_a_pause_that_is_undone_at_once_leaves_the_teams_week_alone(world):
    await world.services.teams.save("Reds", "", [world.mina.id, world.admin.id])
    await play(world, {world.mina: 0, world.admin: 1})
    monday = world.now.date()
    for line in ("until friday", "off"):
        await world.mina.types(f"/quiz pause {line}")
    await world.passes(days=7)

    (reds,) = await world.services.leaderboards.teams("week", day=monday)

    assert (reds.points, reds.active) == (5, 2)


async def test_todays_pause_leaves_last_months_teams_alone(world):
    await world.services.teams.save("Reds", "", [world.mina.id, world.admin.id])
    await play(world, {world.mina: 0, world.admin: 1})
    await world.reaches(datetime(2027, 2, 2, tzinfo=UTC))

    await world.mina.types("/quiz pause until friday")

    await world.admin.types("/quiz leaderboard last month teams")
    assert "*5* each, 2 active" in world.admin.sees


async def test_the_brief_is_the_same_whether_all_or_none_were_right_and_says_what_it_leaves_out(world):
    members, briefs = world.members(6), []
    for pick in ("Queue", "Stack"):
        post = await world.post(choice(topic="Queues"))
        for member in members:
            await member.picks(pick, post)
        await world.passes(days=1)
        await world.admin.types("/quiz report")
        briefs.append(world.admin.sees.partition("Too easy or too hard"))
        await world.passes(weeks=12)

    assert briefs[0][2] == briefs[1][2] and "Queues (1)" in briefs[0][2]
    assert not any("%" in before or "Check the key" in before for before, _, _ in briefs)


async def test_home_follows_what_is_done_from_it(world):
    await world.post()
    await world.admin.opens_home()

    await world.admin.taps("Answer", on=world.admin.home)
    await world.admin.chooses("Queue")
    assert "Answered" in world.admin.home and "10 points from 1 answer" in world.admin.home

    await world.admin.closes()
    await world.admin.taps("Banks", on=world.admin.home)
    await world.admin.taps("Add inference")
    assert "`inference` 40 ready" in world.admin.home


async def test_no_stale_list_of_schedules_lies_beneath_an_edit(world):
    await world.admin.types("/quiz schedule 09:00 UTC")
    await world.admin.types("/quiz schedule")
    await world.admin.taps("Edit")

    await world.admin.submits({"Time": "10:00"})

    assert len(world.admin.member.modals) == 1
    await world.admin.taps("All schedules")
    assert "*10:00*" in world.admin.modal and "*09:00*" not in world.admin.modal


async def test_topping_up_a_short_bank_one_by_one_brings_one_warning(world):
    await world.stock(*numbered(1))
    await world.admin.types("/quiz schedule 09:00 daily UTC cs")
    await world.next_morning(0)

    for question in numbered(6, start=1):
        await world.stock(question)
        await world.passes(minutes=1)

    assert ["runs out" in dm for dm in world.admin.dms] == [True]


async def test_a_members_file_spells_out_its_questions(world):
    await world.mina.picks("Stack", await world.post())
    await world.mina.taps("Report a problem")
    await world.mina.submits({"What is wrong": "Unclear."})

    await world.services.privacy.send_data(world.mina.id)

    data = json.loads(world.mina.dms[0].files["my-quiz-data.json"])
    assert data["answers"][0]["prompt"] == world.question.prompt
    assert [data["questions"][one]["prompt"] for one in data["reports"]] == [world.question.prompt]
