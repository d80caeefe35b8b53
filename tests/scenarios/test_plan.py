"""One plan a day, the same on every screen, and only of questions that practice gives."""

import re
from collections import Counter

import pytest

from questions.build import build
from questions.model import BankInfo, Kind
from tests.scenarios.test_study import item, run_through
from tests.scenarios.test_topics import merges
from tests.support.world import numbered


def plan_on(screen):
    return re.search(r"Today: [^*\n]+|Done for today[^*\n]*|Nothing is (?:due|planned)[^*\n]*", screen.text)[
        0
    ]


async def plan_of(member):
    await member.types("/quiz stats")
    return plan_on(member.last_reply)


async def test_the_plan_reads_the_same_everywhere_and_ends_in_done(world):
    mina = world.mina
    await world.stock(*numbered(50))
    await mina.types("/quiz goal cs 25 January")
    await run_through(mina, lambda number: number > 2)
    await world.next_morning()

    await mina.opens_home()
    await mina.types("/quiz goal show")
    shown = [plan_on(mina.home), plan_on(mina.last_reply), await plan_of(mina)]
    for command in ("/quiz goal", "/quiz"):
        await mina.types(command)
        shown.append(plan_on(mina.modal))
    assert set(shown) == {"Today: 5 new and 3 reviews, about 7 minutes"}

    asked = await run_through(mina)
    assert sorted(asked[:3]) == [0, 1, 2] and len(asked) == 8
    assert plan_on(mina.modal) == plan_on(mina.home) == "Done for today, on track"


async def test_a_plan_that_is_left_half_done_carries_on_with_the_rest(world):
    await world.stock(*numbered(20))
    await world.mina.types("/quiz")
    await world.mina.chooses("Yes")
    await world.mina.closes()

    assert await plan_of(world.mina) == "Today: 4 new, about 4 minutes"
    assert await run_through(world.mina) == [1, 2, 3, 4]


async def test_misses_come_back_the_next_day_and_new_questions_spoil_no_round(world):
    await world.stock(*numbered(40))
    await world.admin.types("/quiz schedule 09:00 daily UTC cs")
    await world.next_morning(0)

    assert await run_through(world.mina, lambda number: number < 37) == [39, 38, 37, 36, 35]
    assert "comes back tomorrow." in world.mina.modal
    await world.stock(*numbered(1, start=40))
    await world.next_morning()

    asked = await run_through(world.mina)
    assert sorted(asked[:3]) == [37, 38, 39] and asked[3:5] == [40, 34]


async def test_a_miss_is_not_withheld_because_the_schedule_is_about_to_post_it(world):
    await world.stock(*numbered(40))
    await run_through(world.mina, lambda number: False)
    await world.admin.types("/quiz schedule 09:00 daily UTC cs")

    await world.next_morning()

    assert sorted((await run_through(world.mina))[:4]) == [1, 2, 3, 4]  # The first is today's round.


async def test_a_fridays_miss_is_promised_for_monday_and_the_weekend_asks_nothing(world):
    await world.stock(*numbered(20))
    await world.next_morning(4)
    await run_through(world.mina, lambda number: number > 0)
    assert "comes back on Monday" in world.mina.modal

    await world.next_morning()
    assert await plan_of(world.mina) == "Nothing is planned for today. Your next study day is on Monday"
    await world.next_morning(2)
    assert (await run_through(world.mina))[0] == 0


async def test_a_member_sets_their_minutes_and_days(world):
    await world.stock(*numbered(40))
    await world.mina.opens_home()
    await world.mina.taps("Study time", on=world.mina.home)
    await world.mina.submits({"Minutes a day": "20 minutes", "Working days": ["Tue", "Sat"]})
    assert (
        "next study day is tomorrow" in world.mina.modal and "20 minutes a day, Tue, Sat" in world.mina.home
    )

    await world.next_morning()

    assert await plan_of(world.mina) == "Today: 10 new, about 10 minutes"


async def test_reviews_nearest_to_being_forgotten_come_first(world):
    await world.stock(*numbered(2))
    for days, length in ((0, 1), (2, 1), (12, 1)):  # Item 0 is known well, and item 1 is met just once.
        await world.next_morning(days)
        await run_through(world.mina, command=f"/quiz {'new' if days == 12 else 'cs'} {length}")
    await world.next_morning(14)

    assert await run_through(world.mina) == [1, 0]


async def test_a_goal_asks_only_for_what_practice_gives(world):
    await world.stock(*numbered(3))
    await world.admin.types("/quiz schedule 09:00 daily UTC cs")
    await world.next_morning(0)

    await world.mina.types("/quiz goal cs tomorrow")

    assert "Today: 1 new, about 1 minute" in world.mina.sees
    assert await run_through(world.mina) == [2]


async def test_a_goal_on_an_empty_bank_says_so(world):
    await world.store.questions.describe(BankInfo(name="empty"))

    await world.mina.types("/quiz goal empty 1 March")

    assert "no ready questions yet" in world.mina.sees and "on track" not in world.mina.sees


async def test_plain_practice_takes_the_channels_bank_and_turns_to_another_when_that_is_all_reserved(world):
    other = world.slack.add_channel("other")
    await world.stock(*numbered(20))
    await world.stock(*numbered(20, start=100), bank="net")
    await run_through(world.mina, command="/quiz cs 1")
    await world.admin.types("/quiz schedule 09:00 UTC net", other)

    await world.mina.types("/quiz", other)
    assert item(world.mina.modal) == 119


async def test_plain_practice_does_not_refuse_while_another_bank_has_questions(world):
    await world.stock(*numbered(1))
    await world.stock(*(build(f"Term {n}", answers=["Back"], kind=Kind.CARD) for n in range(24)), bank="deck")
    await world.admin.types("/quiz schedule 09:00 UTC cs")

    await world.mina.types("/quiz")

    assert "Term 0" in world.mina.modal


async def test_several_goals_share_the_day_and_are_removed_one_by_one(world):
    mina = world.mina
    await world.stock(*numbered(20))
    await world.stock(*numbered(40, start=100), bank="net")
    await mina.types("/quiz goal net 1 March")
    await mina.types("/quiz goal cs 18 January")
    assert "Your goal in net" in mina.sees

    assert await run_through(mina) == [0, 1, 2, 100, 101]

    await mina.types("/quiz goal off")
    await mina.taps("Remove cs", on=mina.last_reply)
    assert [goal.bank for goal in (await world.services.habits.of(mina.id)).goals] == ["net"]


@pytest.mark.parametrize("choice", ["More minutes", "Later date", "Heaviest topics"])
async def test_a_goal_that_does_not_fit_says_so_and_each_choice_mends_it(world, choice):
    await world.stock(*numbered(58, topics=("Graphs", "Trees")))
    await world.store.questions.describe(BankInfo(name="cs", weights={"Graphs": 30, "Trees": 70}))
    await world.mina.types("/quiz goal cs 11 January")
    assert "won't be covered" in world.mina.sees and "Today: 7 new" in world.mina.sees

    await world.mina.taps(choice)
    assert "won't be covered" not in world.mina.sees
    asked = await run_through(world.mina)

    assert plan_on(world.mina.modal) == "Done for today, on track"
    assert all(number % 2 for number in asked) == (choice == "Heaviest topics")


async def test_one_papers_worth_stays_unseen_and_is_spread_like_the_exam(world):
    await world.stock(*numbered(30, topics=("Graphs", "Trees")))
    await world.store.questions.describe(
        BankInfo(name="cs", weights={"Graphs": 80, "Trees": 20}, exam_questions=10)
    )
    await world.mina.types("/quiz goal cs 1 March")

    asked = await run_through(world.mina, command="/quiz new 30")

    assert Counter(number % 2 for number in set(range(30)) - set(asked)) == {0: 8, 1: 2}
    await world.mina.types("/quiz new")
    assert "kept for daily rounds and your last mock exam" in world.mina.sees


async def test_new_mistakes_and_a_number(world):
    mina = world.mina
    await world.stock(*numbered(40, topics=("Domain 1: Graphs", "Domain 2: Trees")))
    await mina.types("/quiz mistakes")
    assert "no mistakes to practise" in mina.sees

    assert await run_through(mina, lambda number: number not in (13, 18), "/quiz 20") == list(range(20))
    assert await run_through(mina, lambda number: number == 13, "/quiz mistakes") == [13, 18]
    assert await run_through(mina, command="/quiz mistakes 1") == [18]
    assert await run_through(mina, command="/quiz new cs 2") == [20, 21]
    assert await run_through(mina, command="/quiz domain 2") == [23, 25, 27, 29, 31]
    await mina.types("/quiz 500")
    assert "Ask for 1 to 100" in mina.sees


@pytest.mark.parametrize("name", ["new", "mistakes", "20"])
async def test_a_bank_with_the_name_of_a_new_command_stays_reachable(world, name):
    await world.stock(*numbered(20))
    await world.stock(*numbered(1, start=100), bank=name)

    for line in (f"/quiz {name}", f"/quiz practise {name}"):
        await world.mina.types(line)
        assert item(world.mina.modal) == 100


async def test_the_weakest_topic_comes_first_with_its_counts_and_a_button(world):
    mina = world.mina
    await world.stock(*numbered(36, topics=("Graphs", "Trees", "Heaps")))
    await run_through(mina, command="/quiz graphs")
    await run_through(mina, lambda number: number == 1, "/quiz trees 4")
    await run_through(mina, lambda number: False, "/quiz heaps 9")

    await mina.opens_home()

    assert re.findall(r"(⚠️ Weak: )?(\w+: \d of \d) right\n(▰*)", mina.home.text) == [
        ("⚠️ Weak: ", "Heaps: 0 of 9", ""),
        ("⚠️ Weak: ", "Trees: 1 of 4", "▰▰"),
        ("", "Graphs: 5 of 5", "▰" * 10),
    ]
    await mina.taps("Practise", on=mina.home, near="Trees")
    assert item(mina.modal) % 3 == 1


async def test_home_offers_any_bank_and_topic_without_typing(world):
    await world.stock(*numbered(20))
    await world.stock(*numbered(30, topics=("Routing", "T" * 150), start=100), bank="net")
    await world.mina.opens_home()

    await world.mina.taps("Choose a topic", on=world.mina.home)
    await world.mina.submits({"Bank": "net"})
    await world.mina.submits({"Topic": "TTT", "How many": "10"})

    assert item(world.mina.modal) == 101 and "1 of 10" in world.mina.modal


async def test_home_resumes_a_running_exam_and_practice_keeps_away_from_its_paper(world):
    await world.stock(*numbered(23))
    await world.mina.types("/quiz exam cs")
    await world.mina.submits()
    await world.mina.chooses("Yes")

    assert await plan_of(world.mina) == "Today: 3 new, about 3 minutes"
    assert len(await run_through(world.mina, command="/quiz 20")) == 3

    await world.mina.opens_home()
    await world.mina.taps("Resume", on=world.mina.home)
    assert "2 of 20" in world.mina.modal


async def with_a_paper_to_keep(world, exam="1 March"):
    await world.stock(*numbered(40, topics=("Graphs", "Trees")))
    await world.store.questions.describe(BankInfo(name="cs", exam_questions=10))
    await world.mina.types(f"/quiz goal cs {exam}")


async def new_to_go(member):
    await member.types("/quiz goal show")
    return int(re.search(r"(\d+) new questions? to go", member.last_reply.text)[1])


async def test_practice_during_a_mock_exam_leaves_the_kept_paper_whole(world):
    await with_a_paper_to_keep(world)
    await world.mina.types("/quiz exam cs")
    await world.mina.submits()

    assert await new_to_go(world.mina) == 20
    assert len(await run_through(world.mina, command="/quiz new 40")) == 20


async def test_the_last_mock_exam_uses_up_what_was_kept_and_the_plan_gives_the_rest(world):
    mina = world.mina
    await with_a_paper_to_keep(world, "11 January")
    await run_through(mina, command="/quiz new 25")
    await mina.types("/quiz exam cs")
    await mina.submits()
    assert await new_to_go(mina) == 5

    await mina.types("/quiz exam")
    while "Your answer" in mina.modal:
        await mina.chooses("Yes")
    await mina.submits()

    assert await new_to_go(mina) == 5 and "stay unseen" not in mina.last_reply
    assert len(await run_through(mina, command="/quiz new 40")) == 5


async def test_answering_the_round_in_the_message_leaves_its_plan_as_it_was(world):
    mina = world.mina
    await with_a_paper_to_keep(world, "15 January")
    await world.admin.types("/quiz schedule 09:00 UTC cs")
    await mina.types("/quiz remind")
    await mina.taps("Send it to me")

    for day in range(4):
        await world.next_morning(min(day, 1))
        said, to_go = plan_on(mina.dms[-1]), await new_to_go(mina)
        await mina.picks("Yes", mina.dms[-1])
        assert (await plan_of(mina), await new_to_go(mina)) == (said, to_go)
        await run_through(mina)


async def test_a_narrowed_goal_and_an_open_run_follow_a_merge(world):
    mina, kim = world.mina, world.member("Kim")
    await world.stock(*numbered(58, topics=("Graphs", "Trees")))
    await world.store.questions.describe(BankInfo(name="cs", weights={"Graphs": 30, "Trees": 70}))
    await mina.types("/quiz goal cs 11 January")
    await mina.taps("Heaviest topics")
    await kim.types("/quiz trees")
    await kim.chooses("Yes")

    await merges(world, ["Trees"], name="Forests")

    await kim.submits()
    assert "2 of 5" in kim.modal and "Forests" in kim.modal
    await mina.types("/quiz goal show")
    assert "29 new questions to go in Forests" in mina.last_reply
    assert {number % 2 for number in await run_through(mina)} == {1}
