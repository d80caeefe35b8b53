"""Every button and form that release 849b57f drew still does its job, with the payload that it had."""

import json

import pytest
import yaml

from tests.support.fake_vllm import FOLLOW_UP
from tests.upgrade.release import SAVED, keeps_facts, letter, quizbot

CLAIMED = set()


def presses(names):
    """The `team` fixture checks the claim."""

    def claim(test):
        test.presses = set(names.split())
        CLAIMED.update(test.presses)
        return test

    return claim


def test_no_released_control_is_left_out():
    assert set(SAVED["controls"]) == CLAIMED


@pytest.fixture
def with_model(model, stopped_world):
    stopped_world.settings["llm_url"] = model.url


async def answers(person):
    """Those given since the release."""
    records = map(json.loads, (await quizbot("export", "answers")).splitlines())
    return [record for record in records if record["member"] == person.id and record["at"] > SAVED["now"]]


async def questions(bank):
    exported = yaml.safe_load(await quizbot("export", "questions", "--bank", bank))
    return {question["question"]: question for question in exported["questions"]}


async def case(team, bank, words):
    await team.types(team.admin, f"banks {bank} {words}")
    await team.admin.taps("Open")
    return team.admin.sees


@presses("pick answer")
async def test_open_rounds_of_every_kind_take_answers_through_their_old_posts(team):
    mina = team.mina
    assert "Yes fits the need." in await team.picks("Yes", on="open post")
    await team.picks("No", on="today")
    await team.picks("True", on="true-false post")
    await team.taps("Answer", on="multi post")
    await mina.ticks("Merge", "Insertion")
    for post, typed in (("text post", "Amdahl"), ("numeric post", "13.5")):
        await team.taps("Answer", on=post)
        await mina.submits({"Your answer": typed})
    assert "Paged attention" in await team.taps("Answer", on="card post")

    given = {record["bank"]: record["points"] for record in await answers(mina)}
    assert given == {"cs": 10, "true-false": 0, "multi": 10, "text": 10, "numeric": 10}
    assert keeps_facts(await team.types(mina, "leaderboard"), "Mina 70")


@presses("submit flip rate next again")
async def test_forms_that_lay_open_take_their_answers(team):
    ticks = [letter(option, "multi form") for option in ("Merge", "Insertion")]
    await team.submits("multi form", {"Your answer": ticks})
    await team.submits("text form", {"Your answer": "Moore"})
    await team.submits("numeric form", {"Your answer": "14"})
    assert "The cache lives in blocks." in await team.submits("card form")
    await team.taps("I knew it", on="card back")
    await team.submits("practice form", {"Your answer": letter("No", "practice form")})
    assert "Keeps the best k." in await team.submits("practice card")
    assert "2 of 5" in await team.submits("practice result")
    assert "1 of 5" in await team.submits("practice summary")
    assert "1 of 5" in await team.taps("Practise", on="goal show")

    for person, verdicts in (
        (team.lena, {"multi": True, "text": False, "numeric": True}),
        (team.kofi, {"card": True}),
        (team.zoe, {"drill": False}),
    ):
        assert {record["bank"]: record["correct"] for record in await answers(person)} == verdicts


@presses("look-back follow-up ask unhelpful report send-report")
async def test_a_result_still_leads_to_the_tutor_and_to_the_admins(with_model, team):
    assert "Is 7 a prime?" in await team.taps("See my result", on="correction")
    assert "does another job" in await team.taps("Explain", on="Mina's home")
    await team.taps("Ask a follow-up", on="result")
    await team.omar.submits({"Your question": "Why not?"})
    assert FOLLOW_UP in team.omar.sees
    assert FOLLOW_UP in await team.submits("follow-up form", {"Your question": "Why?"})

    await team.taps("Not helpful", on="result")
    await team.taps("Report a problem", on="result")
    await team.omar.submits({"What is wrong?": "Too vague."})
    assert "Too vague." in (shown := await case(team, "cs", "item 0?")) and "unhelpful" in shown
    await team.submits("report form", {"What is wrong?": "Two fit."})
    assert "Two fit." in await case(team, "cs", "item 0?")


@presses("exam-offer exam-start exam-turn exam-keep exam-finish exam-hand-in exam-mistake")
async def test_every_screen_of_an_exam_goes_on(team):
    assert keeps_facts(await team.submits("exam form", {"Bank": "drill"}), "5 60")
    assert "1 of 5" in await team.submits("exam offer")
    assert "No does another job." in await team.submits("exam marks")

    assert "2 of 5" in await team.taps("Previous", on="exam page")
    assert "2 of 5" in await team.taps("Finish", on="exam page")
    await team.fills({"Your answer": letter("Yes", "exam page")}, on="exam page")
    assert "4 of 5" in await team.taps("4", on="exam finish")
    assert "2 of 5" in await team.submits("exam finish")
    await team.passes(hours=1)
    assert sorted(record["correct"] for record in await answers(team.omar)) == [False, True, True]


async def test_an_exam_page_that_came_as_a_message_goes_on(team):
    omar, page = team.reopen("exam page as a message")
    await omar.fills({"Your answer": letter("Yes", "exam page as a message")}, page)
    await omar.taps("Next", page)
    assert "4 of 5" in omar.sees

    await team.passes(hours=1)
    assert sorted(record["correct"] for record in await answers(omar)) == [False, True, True]


@presses("save-goal save-reminder save-pause unlist my-data erase share")
async def test_a_members_settings_and_data(team):
    mina = team.mina
    assert keeps_facts(await team.submits("goal form", {"Exam date": "2027-01-29"}), "29 21")
    assert "07:45" in await team.submits("remind form", {"Time": "07:45"})
    assert "19" in await team.submits("pause form", {"Last day": "2027-01-19"})
    await team.taps("Share top ten", on="leaderboard")
    assert keeps_facts(team.world.posts()[-1].text, "Omar 70 Lena 40 Mina 30")

    await team.taps("Leave the boards", on="privacy")
    assert "Mina" not in await team.types(team.omar, "leaderboard")
    await team.taps("Send me my data", on="privacy")
    (data,) = map(json.loads, mina.dms[-1].files.values())
    assert len(data["answers"]) == 9 and data["team"] == "Owls 🦉"
    assert "2027-01-29" in str(data["settings"]) and "07:45" in str(data["settings"])
    await team.taps("Erase my data", on="privacy")
    assert mina.id not in await quizbot("export", "answers")


@presses("banks bank add-pack retire-found blueprint save-blueprint")
async def test_browsing_banks(team):
    assert "item 100?" in await team.taps("Open", on="banks", near="drill")
    assert "item 29?" in await team.taps("More", on="banks cs")
    assert "item 17?" in (found := await team.submits("banks cs", {"Search": "item 17?"}))
    assert "item 0?" not in found
    assert "drill" in await team.taps("All banks", on="banks cs")
    await team.taps("Add inference", on="banks")
    assert "inference" in await quizbot("banks")

    await team.taps("Retire 1 question", on="banks misc planet")
    assert (await questions("misc"))["Which planet is largest?"]["status"] == "retired"
    assert "Graphs" in await team.taps("Exam and weights", on="banks cs")
    await team.submits("blueprint form", {"Minutes": "45"})
    assert keeps_facts(await team.types(team.ravi, "exam drill"), "5 45")


@presses("import-room preview-import store-import save-new")
async def test_importing_and_writing(team):
    await team.taps("More room", on="import")
    assert team.admin.sees.count("Continued") == 3
    await team.submits("import preview")
    paste = "1. Which layer frames bits?\nA. Link\nB. Transport\nAnswer: A\n"
    assert "frames bits" in await team.submits("import", {"Or paste": paste, "Bank": "nets"})
    await team.admin.submits()
    await team.submits("add", {"Question": "Is UDP reliable?", "Options or": "Yes\n*No", "Bank": "nets"})

    assert list(await questions("nets")) == [
        "Which layer routes packets?",
        "Which layer frames bits?",
        "Is UDP reliable?",
    ]


@presses("question skip key save-key edit save-edit notes save-notes")
async def test_editing_questions(team):
    assert "Jupiter" in await team.taps("Open", on="banks misc planet")
    assert "Which ocean" in await team.taps("Skip", on="review misc")
    assert "Giga" in await team.taps("Cancel", on="Set key…")
    for label, words, held in (
        ("Set key…", "prefix", "Tera"),
        ("Edit", "port", "443"),
        ("Edit notes", "item 0?", "once more"),
    ):
        await team.taps(label, on=f"question: {words}")
        assert held in str(team.admin.modal.blocks) and team.admin.modal.raw["submit"]

    await team.submits("Set key…", {"Right options": "B. Mega"})
    await team.admin.submits()  # Agrees to lose the reasons for the old key.
    assert "✅ B. Mega" in await case(team, "misc", "prefix")
    await team.submits("Edit", {"Question": "Which port does sshd use?"})
    assert "Which port does sshd use?" in await questions("misc")
    assert "Never maybe." in await team.submits("Edit notes", {"C. Maybe": "Never maybe."})


@presses("rule apply")
async def test_every_ruling(team):
    await team.taps("A", on="review misc")
    await team.taps("Use the file's key", on="question: ocean")
    await team.admin.submits()  # Agrees to lose the reasons for the old key.
    await team.taps("Replace the original", on="question: its nodes")
    await team.taps("Restore", on="question: gate")
    await team.taps("Retire", on="question: port")
    assert "withdrawn" in await team.taps("Void", on="question: metal")

    assert "✅ A. AVL" in await case(team, "misc", "tree")
    assert "✅ A. Pacific" in await case(team, "misc", "ocean")
    misc = await questions("misc")
    assert not any("hold the nodes" in prompt for prompt in misc)
    assert "review" not in {question.get("status") for question in misc.values()}
    assert "status" not in misc["Which gate inverts?"]
    assert misc["Which port does SSH use?"]["status"] == "retired"

    await team.submits("repair preview")
    assert keeps_facts(await team.types(team.omar, "leaderboard"), "Omar 80")
    await team.taps("Undo repair", on="question: prime")
    await team.admin.submits()
    assert keeps_facts(await team.types(team.omar, "leaderboard"), "Omar 70")


@presses("edit-schedule save-schedule remove-schedule post edit-team save-team remove-team subscribe rule")
async def test_schedules_teams_and_the_brief(team):
    admin = team.admin
    assert "odd to me" not in (shown := await team.taps("Dismiss reports", on="question: prime"))
    assert "Is 7 a prime?" in shown
    await team.submits("post form", {"Channel": team.quiet, "Bank": "drill"})
    assert team.posts("item 1", team.quiet)

    await team.taps("Edit", on="schedule", near="#quiet")
    await admin.submits({"Time": "11:11"})
    await team.submits("schedule", {"Time": "16:20"})
    await team.taps("Remove", on="schedule form")
    shown = await team.types(admin, "schedule")
    assert "11:11" in shown and "16:20" in shown and "09:00" not in shown and "09:30" not in shown

    await team.taps("Edit", on="teams", near="Foxes")
    await admin.submits({"Team name": "Wolves"})
    await team.submits("teams", {"Team name": "Bees", "Or these": [team.kofi]})
    await team.submits("teams form", {"Team name": "Night owls"})
    shown = await team.types(admin, "teams")
    assert all(name in shown for name in ("Wolves", "Bees", "Night owls")) and "Foxes" not in shown
    await team.taps("Remove", on="teams form")
    assert "owls" not in await team.types(admin, "teams")

    await team.taps("Stop the weekly brief", on="report")
    had = len(admin.dms)
    await team.reaches("2027-01-11T09:05")
    assert not any("Sorting" in dm for dm in admin.dms[had:])


def command_buttons():
    """For each subcommand that a released button stands for: its screen, its label and its channel."""
    found = {}
    for name, screen in SAVED["screens"].items():
        drawn = screen.get("view") or screen["message"]
        for button in (one for block in drawn["blocks"] for one in block.get("elements", [])):
            if button.get("action_id", "").startswith("run#"):
                data = json.loads(button["value"])
                channel = data["channel"] or drawn.get("channel")
                found.setdefault(data["text"], (name, button["text"]["text"], channel))
    return found


@presses("run")
async def test_a_button_that_stands_for_a_command_does_what_typing_it_does(team):
    def gist(person):
        screen = person.modal or person.last_reply
        # Practice begins with any question, so only the start is compared.
        return screen.text_of(screen.blocks[0]).split()[:3], screen.buttons

    buttons = command_buttons()
    name, label, _ = buttons.pop("post echo")
    await team.taps(label, on=name)
    assert len(team.posts("an echo", team.lounge)) == 2

    del buttons["remind off"], buttons["pause off"], buttons["goal off"]
    assert len(buttons) >= 25
    for command, (name, label, channel) in buttons.items():
        person, _ = team.reopen(name)
        person.member.ephemerals.clear()
        await team.taps(label, on=name)
        tapped = gist(person)
        await team.types(person, command, team.slack.workspace.conversation(channel) or person.member.dm)
        assert tapped == gist(person), command


@pytest.mark.parametrize(
    ("form", "label", "setting"),
    [
        ("goal form", "Remove goal", "Exam on"),
        ("remind form", "Turn off", "18:00"),
        ("pause form", "End the pause", "Feb"),
    ],
)
async def test_a_forms_off_button_turns_its_setting_off(team, form, label, setting):
    person, _ = team.reopen(form)
    await person.opens_home()
    assert setting in person.home

    await team.taps(label, on=form)

    await person.opens_home()
    assert setting not in person.home
