"""Merging topics, and mapping them onto the blueprint."""

from datetime import date

from questions.model import BankInfo, Status
from tests.support.world import numbered

DOMAIN = "Domain 2 — AI Infrastructure"
WEIGHTS = {"AI infrastructure": 60, "AI operations": 40}


def file_of(topics, head="", explanation="", answer="B"):
    return f"{head}questions:\n" + "".join(
        f"- question: Is port {7 ** (n + 3)} of rack {'abcdefgh'[n] * 9} open?\n  topic: '{topic}'\n"
        f"  explanation: '{explanation}'\n  options: [Shut, Open, Gone]\n  answer: {answer}\n"
        for n, topic in enumerate(topics)
    )


async def previews(world, text):
    await world.admin.types("/quiz import")
    await world.admin.submits({"File": [("cs.yaml", text.encode())], "Bank": "cs"})


async def imports(world, text):
    await previews(world, text)
    await world.admin.submits()


async def opens_topics(world):
    await world.admin.types("/quiz banks cs")
    await world.admin.taps("Topics")


async def merges(world, topics, into=None, name=None):
    await opens_topics(world)
    await world.admin.submits({"Move these": topics} | ({"Into": into} if into else {"Or a new name": name}))
    await world.admin.submits()
    assert "Merged" in world.admin.modal


async def sizes(world):
    return await world.store.questions.topics("cs")


async def weights(world):
    return (await world.services.banks.info("cs")).weights


async def test_an_import_says_what_has_no_weight_and_moves_it_only_once_that_is_agreed(world):
    await world.store.questions.describe(BankInfo(name="cs", weights=WEIGHTS))
    topics = [DOMAIN, DOMAIN, DOMAIN, "Cooking", "AI Operations"]

    await previews(world, file_of(topics))
    assert "4 questions in cs have no weight" in world.admin.modal
    assert f"“{DOMAIN}”: 3 questions. Looks like “AI infrastructure”" in world.admin.modal
    assert "“Cooking”: 1 question\n" in world.admin.modal
    await world.admin.submits()
    await world.admin.taps("See the suggested moves")
    assert "“AI infrastructure” will have 3 questions and 60% of the exam" in world.admin.modal
    assert await sizes(world) == {DOMAIN: 3, "Cooking": 1, "AI Operations": 1}
    await world.admin.submits()

    assert await sizes(world) == {"AI infrastructure": 3, "Cooking": 1, "AI Operations": 1}
    assert "1 question in cs has no weight" in world.admin.modal
    await previews(world, file_of([DOMAIN] * 3))
    assert "weight" not in world.admin.modal


async def test_a_blueprint_that_matches_nothing_is_said_to_be_unused(world):
    await imports(world, file_of([DOMAIN]))
    assert "weight" not in world.admin.modal

    await previews(world, file_of([DOMAIN, ""], head="topics: {AI infrastructure: 1}\n"))

    assert "2 questions in cs have no weight. No topic matches the exam's" in world.admin.modal


async def test_a_members_evidence_and_review_dates_follow_a_merge(world):
    await world.stock(*numbered(6, ["Trees", "Heaps"]))
    await world.mina.types("/quiz cs")
    for _ in range(4):
        await world.mina.chooses("Yes")
        await world.mina.submits()
    await world.services.recall.refresh(world.mina.id)
    due = await world.store.study.due(world.mina.id, "cs", date.max, 10)

    await merges(world, ["Trees", "Heaps"], name="Structures")

    (topic,) = (await world.services.progress.outlook(world.mina.id)).readiness.topics
    assert (topic.topic, topic.answered, topic.size) == ("Structures", 4, 6)
    assert len(due) == 4 and await world.store.study.due(world.mina.id, "cs:Structures", date.max, 10) == due
    assert await world.store.study.due(world.mina.id, "cs:Trees", date.max, 10) == []


async def test_no_later_import_undoes_a_merge(world):
    head, topics = "topics: {Trees: 10, Heaps: 20, Graphs: 70}\n", ["Trees", "Heaps", "Graphs"]
    await imports(world, file_of(topics, head))
    await opens_topics(world)
    await world.admin.submits({"Move these": ["Heaps"], "Into": "Trees"})
    assert "will have 2 questions and 30% of the exam (it had 10%)" in world.admin.modal
    await world.admin.submits()

    await previews(world, file_of(topics, head))
    assert "nothing new" in world.admin.modal and "weight" not in world.admin.modal
    await imports(world, file_of([*topics, "HEAPS"], head.replace("70", "50"), explanation="Look."))

    assert await sizes(world) == {"Trees": 3, "Graphs": 1}
    assert await weights(world) == {"Trees": 30, "Graphs": 50}


async def test_a_question_written_under_an_old_name_lands_in_the_merged_topic(world):
    await world.stock(*numbered(2, ["Trees", "Heaps"]))
    await merges(world, ["Heaps"], "Trees")

    await world.admin.types("/quiz add cs")
    await world.admin.submits({"Question": "Is a heap a tree?", "Options": "* Yes\nNo", "Topic": "heaps"})

    assert await sizes(world) == {"Trees": 3}


async def test_an_old_name_follows_later_merges_until_it_is_taken_back(world):
    await world.stock(*numbered(2, ["One", ""]))
    await merges(world, ["One", "(no topic)"], name="Two")
    await merges(world, ["Two"], name="Three")
    await world.stock(*numbered(3, ["One", "Two", ""], start=10))
    assert await sizes(world) == {"Three": 4, "": 1}

    await merges(world, ["Three"], name="One")
    await world.stock(*numbered(3, ["One", "Two", "Three"], start=20))

    assert await sizes(world) == {"One": 7, "": 1}


async def test_retired_questions_and_a_files_version_in_review_move_too(world):
    await imports(world, file_of(["Heaps"]))
    await imports(world, file_of(["Heaps"], answer="C"))
    await world.stock(numbered(1, ["heaps"])[0].changed(status=Status.RETIRED))

    await merges(world, ["Heaps"], name="Trees")

    held, retired = await world.services.banks.search("cs")
    proposal = (await world.store.reviews.hold(held.id)).proposal
    assert (held.topic, proposal.topic, retired.topic) == ("Trees",) * 3
    assert (held.status, retired.status) == (Status.REVIEW, Status.RETIRED)


async def test_a_preview_that_is_out_of_date_is_shown_again(world):
    await world.stock(*numbered(2, ["Trees", "Heaps"]))
    await opens_topics(world)
    await world.admin.submits({"Move these": ["Heaps"], "Into": "Trees"})
    await world.stock(*numbered(1, ["Heaps"], start=10))

    await world.admin.submits()
    assert "nothing was moved" in world.admin.modal and "will have 3 questions" in world.admin.modal
    assert await sizes(world) == {"Heaps": 2, "Trees": 1}
    await world.admin.submits()

    assert await sizes(world) == {"Trees": 3}


async def test_a_merge_needs_one_target_that_changes_something(world):
    await world.stock(*numbered(2, ["Trees", "Heaps"]))
    await opens_topics(world)

    await world.admin.submits({"Move these": ["Heaps"]})
    assert "or type a new name" in world.admin.errors["Or a new name"]
    await world.admin.submits({"Into": "Heaps"})
    assert "change nothing" in world.admin.errors["Into"]


async def test_many_long_topics_fit_slacks_limits_and_stay_text(world):
    await world.store.questions.describe(BankInfo(name="cs", weights=WEIGHTS))
    await world.stock(*numbered(130, [f"{n} <!here> AI operations {'&' * 170}" for n in range(130)]))
    await opens_topics(world)
    await world.admin.taps("More")

    for _ in range(2):
        await world.admin.taps("See the suggested moves")
        await world.admin.submits()
        await world.admin.taps("Topics")

    assert await sizes(world) == {"AI operations": 130}


async def test_a_goal_that_is_narrowed_to_a_topic_follows_its_new_name(world):
    mina, admin = world.mina, world.admin
    await world.stock(*numbered(60, ("Graphs", "Heaps", "Trees")))
    await mina.types("/quiz goal cs 7 January")
    await mina.taps("Heaviest topics")
    assert "20 new questions to go in Graphs" in mina.sees

    await admin.types("/quiz banks cs")
    await admin.taps("Topics")
    await admin.submits({"Move these": ["Graphs"], "Or a new name": "Networks"})
    await admin.submits()

    await mina.types("/quiz goal show")
    assert "20 new questions to go in Networks" in mina.sees
    await mina.types("/quiz")
    assert "1 of 7" in mina.modal and "Networks" in mina.modal
