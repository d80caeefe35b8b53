"""Teams, schedules and settings go only when someone was shown what goes, and agreed."""

import io
import sys
from datetime import UTC, datetime

import pytest

from bot.cli.data import writing
from bot.errors import Refusal
from tests.support.world import numbered

MOVE = {"Members of other teams": ["Move them to this team"]}


async def teams(world):
    return {team.name: members for team, members in await world.services.teams.all()}


async def schedules(world):
    return sorted((f"{s.at:%H:%M}", s.zone, s.bank, s.days) for s in await world.store.schedules.all())


@pytest.fixture
async def red(world):
    await world.admin.types("/quiz teams")
    await world.admin.submits({"Team name": "Red", "Or these": [world.mina.id]})
    return world


@pytest.fixture
async def berlin(world):
    await world.stock(*numbered(30))
    await world.admin.types("/quiz schedule 11:30 mon-fri Berlin cs")
    return world


async def test_a_second_team_of_the_same_name_is_refused(red):
    await red.admin.submits({"Team name": "red", "Or these": [red.admin.id]})

    assert "Another team has that name" in str(red.admin.errors)
    assert await teams(red) == {"Red": [red.mina.id]}


@pytest.mark.parametrize("is_new", [True, False])
async def test_a_teams_form_that_is_sent_twice_is_saved_once(red, is_new):
    client, admin = red.slack.client, red.admin
    if not is_new:
        await admin.taps("Edit")
    await admin.fills({"Team name": "Blue", "Or these": [admin.id]})
    act = client.submit(admin.member, admin.modal.source)

    for _ in range(2):
        assert await client.send(act) is None
        await red.settle()

    assert not admin.errors and "Blue: 1 member" in admin.modal
    assert await teams(red) == {"Blue": [admin.id]} | ({"Red": [red.mina.id]} if is_new else {})


async def test_a_member_leaves_their_team_for_another_only_when_the_admin_says_so(red):
    await red.admin.submits({"Team name": "Blue", "Or these": [red.admin.id, red.mina.id]})
    assert "Mina is in Red" in str(red.admin.errors) and await teams(red) == {"Red": [red.mina.id]}

    await red.admin.submits(MOVE)

    assert await teams(red) == {"Blue": sorted([red.admin.id, red.mina.id]), "Red": []}


async def test_a_team_that_follows_a_channel_takes_nobody_from_another_unasked(red):
    await red.admin.submits({"Team name": "All", "Everyone in": red.channel.id})
    assert "in another team: 1 member" in red.admin.modal
    assert await teams(red) == {"All": [red.admin.id], "Red": [red.mina.id]}

    await red.admin.taps("Edit", near="All:")
    await red.admin.submits(MOVE)
    assert (await teams(red))["Red"] == []


async def test_removing_a_team_warns_that_its_standings_go(red):
    await red.admin.taps("Edit")

    (remove,) = (e for block in red.admin.modal.blocks for e in block.get("elements", ()) if "confirm" in e)
    assert "Red goes for good, with its standings" in remove["confirm"]["text"]["text"]


async def test_a_team_of_130_keeps_everyone_through_a_rename_and_can_still_gain_and_lose_members(world):
    ids = [member.id for member in world.members(130)]
    await world.services.teams.save("Big", "", ids)
    await world.admin.types("/quiz teams")

    await world.admin.taps("Edit")
    await world.admin.submits({"Team name": "Bigger"})
    assert await teams(world) == {"Bigger": sorted(ids)}

    await world.admin.taps("Edit")
    await world.admin.submits({"Add members": [world.mina.id], "Remove members": [ids[-1]]})
    assert await teams(world) == {"Bigger": sorted([*ids[:-1], world.mina.id])}


@pytest.mark.parametrize("typed", [True, False])
async def test_the_same_time_in_two_zones_gives_two_rounds_a_day(berlin, typed):
    await berlin.admin.types("/quiz schedule 11:30 mon-fri New York cs" if typed else "/quiz schedule")
    if not typed:
        await berlin.admin.submits({"Time zone": "New York", "Time": "11:30"})
    assert "also posts at *11:30* Mon–Fri, Europe/Berlin" in berlin.admin.sees

    for day, hour, rounds in ((4, 10, 1), (4, 16, 2), (5, 10, 3), (5, 16, 4)):
        await berlin.reaches(datetime(2027, 1, day, hour, 30, tzinfo=UTC))
        assert len(berlin.rounds()) == rounds

    await berlin.admin.types("/quiz schedule 11:30 inference")
    assert "Add the zone that you mean" in berlin.admin.sees
    for line, left in (("off 11:30", 2), ("off 11:30 New York", 1)):
        await berlin.admin.types(f"/quiz schedule {line}")
        assert len(await schedules(berlin)) == left


async def test_a_form_that_would_replace_a_schedule_shows_it_first(berlin):
    before = await schedules(berlin)
    await berlin.admin.types("/quiz schedule")
    await berlin.admin.submits({"Time zone": "Berlin", "Time": "11:30", "Bank": "inference"})
    assert "This would go:\n• *11:30* Mon–Fri, Europe/Berlin, from cs" in berlin.admin.modal
    assert await schedules(berlin) == before

    await berlin.admin.submits()
    assert [bank for _, _, bank, _ in await schedules(berlin)] == ["inference"]


async def test_a_typed_change_or_removal_shows_what_went_and_can_be_taken_back(berlin):
    before = await schedules(berlin)
    for line, button in (("11:30 fri inference", "Undo"), ("off", "Put back")):
        await berlin.admin.types(f"/quiz schedule {line}")
        assert "Mon–Fri, Europe/Berlin, from cs" in berlin.admin.sees and await schedules(berlin) != before

        await berlin.admin.taps(button)
        assert await schedules(berlin) == before


async def test_a_typed_schedule_that_would_replace_two_asks_first(berlin):
    await berlin.admin.types("/quiz schedule 11:30 sat inference")

    await berlin.admin.types("/quiz schedule 11:30 daily")

    assert berlin.admin.modal.text.count("•") == 2 and len(await schedules(berlin)) == 2


async def test_a_stale_form_does_not_bring_a_removed_schedule_back(berlin):
    await berlin.admin.types("/quiz schedule")
    await berlin.admin.taps("Edit")
    await berlin.services.scheduling.remove(berlin.channel.id, [])

    await berlin.admin.submits()

    assert "changed or removed" in str(berlin.admin.errors) and await schedules(berlin) == []


async def test_a_stale_form_does_not_undo_another_admins_change_to_a_schedule(berlin):
    await berlin.admin.types("/quiz schedule")
    await berlin.admin.taps("Edit")
    await berlin.member("Bo", admin=True).types("/quiz schedule 11:30 inference")

    await berlin.admin.submits({"Skip public": "DE"})

    assert "changed or removed" in str(berlin.admin.errors)
    assert [bank for _, _, bank, _ in await schedules(berlin)] == ["inference"]


async def test_a_stale_rename_does_not_drop_whom_another_admin_added(red):
    bo = red.member("Bo", admin=True)
    await red.admin.taps("Edit")
    await bo.types("/quiz teams")
    await bo.taps("Edit")
    await bo.submits({"Or these": [red.mina.id, bo.id]})

    await red.admin.submits({"Team name": "Crimson"})
    assert "changed since you opened it" in str(red.admin.errors)

    await red.admin.taps("All teams")
    await red.admin.taps("Edit")
    await red.admin.submits({"Team name": "Crimson"})
    assert await teams(red) == {"Crimson": [red.mina.id, bo.id]}


async def test_a_member_who_left_the_boards_stays_off_them_after_erasing_their_data(world):
    await world.mina.types("/quiz privacy")
    await world.mina.taps("Leave the boards")
    for _ in range(2):
        await world.mina.taps("Erase my data")
        assert "You stay off the boards" in world.mina.sees
        await world.mina.types("/quiz privacy")
    assert world.mina.id not in str(await world.contents())

    await world.mina.picks("Queue", await world.post())
    await world.admin.types("/quiz leaderboard")
    assert "Mina" not in world.admin.sees

    await world.mina.taps("Rejoin the boards", on=world.mina.last_reply)
    await world.admin.types("/quiz leaderboard")
    assert "Mina" in world.admin.sees


async def test_erasing_warns_of_the_team_and_the_reports_too(red):
    await red.mina.types("/quiz privacy")
    blocks = red.mina.last_reply.blocks
    (erase,) = (e for block in blocks for e in block.get("elements", ()) if "confirm" in e)

    await red.mina.taps("Erase my data")

    assert await teams(red) == {"Red": []}
    assert "reports, team and tracks" in erase["confirm"]["text"]["text"]


async def test_rewording_an_answered_question_shows_what_it_asked_and_waits(world):
    post = await world.post()
    await world.admin.picks("Queue", post)
    await world.admin.types(f"/quiz banks {world.question.bank}")
    await world.admin.taps("Open")
    await world.admin.taps("Edit")

    await world.admin.submits({"Question": "Which structure is LAST in, first out?"})

    assert "1 answer came before this wording" in world.admin.modal and "LAST" not in post
    await world.admin.submits()
    assert "LAST" in post


def test_an_export_asks_at_a_terminal_before_it_replaces_a_file(tmp_path, monkeypatch):
    (file := tmp_path / "mine.txt").write_text("My questions")
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, type("Terminal", (io.StringIO,), {"isatty": lambda _: True})("n\n"))

    with pytest.raises(Refusal, match="Nothing was changed"), writing(file):
        pass

    assert file.read_text() == "My questions"
