"""Made-up content drawn by the real views, for Slack to check. Together they use each kind of block."""

from datetime import UTC, datetime, time

from bot.rules.calendar import DAY, WEEK, Schedule
from bot.rules.readiness import Estimate, Readiness, Tally, TopicReadiness
from bot.rules.rounds import Round, Split
from bot.rules.scoring import Attempt, Mode, outcome_of
from bot.services.answering import Asked, Result
from bot.services.banks import Bank
from bot.services.content import Board, BoardRow, Brief, RoundPost, WeeklyPost, WrongPick
from bot.services.progress import Dashboard, Mistake, Outlook, Stats
from bot.services.scheduling import Scheduled
from bot.slack.views import asking, boards, brief, home, importing, notices, posts, results, schedules
from bot.slack.views.blocks import Json
from bot.slack.views.screens import Modal
from bot.slack.views.teams import teams_form
from bot.store.boards import Standing
from bot.store.members import Profile
from bot.store.notes import Note
from questions.build import build
from questions.grading import Answer
from questions.model import BankInfo, Option, Question

_NOW = datetime(2030, 1, 7, 9, tzinfo=UTC)
_TODAY = _NOW.date()
_CHANNEL = "C0123456789"
_BANK = BankInfo(name="sample")


def samples(command: str) -> dict[str, Json]:
    """Messages and views, by what a sentence calls them."""
    one, two = _question(right=1), _question(right=2)
    typed = build("Which structure is first in, first out?", answers=["Queue"], bank=_BANK.name)
    wrong = one.options[-1]
    attempt = Attempt(
        id="r1",
        question=one.id,
        revision=1,
        key=one.key_digest,
        mode=Mode.ROUND,
        answer=Answer(picks=(wrong.id,)),
        at=_NOW,
        day=_TODAY,
        week="",
        month="",
        scores=True,
    )
    notes = {wrong.id: Note(text="A stack hands back the newest item first.")}
    result = Result(one, attempt, outcome_of(attempt, one), _order(one), notes)
    split = Split(8, 5, {one.options[0].id: 5, wrong.id: 3})
    round_ = Round(
        id="r1", channel=_CHANNEL, question=one.id, order=_order(one), zone="UTC", opens=_NOW, closes=_NOW
    )
    post = RoundPost(round_, one, split, is_open=True, is_revealed=False)
    rows = [BoardRow(1, "Ada", 30, climbed=1), BoardRow(2, "Grace", 20)]
    weekly = WeeklyPost(_TODAY, Board("week", "", rows), rows, [("Ada", 5)], None, (one, split), None)
    teaching = Brief(
        turnout=[(_TODAY - WEEK, 6), (_TODAY, 8)],
        rounds=5,
        hidden_rounds=0,
        weakest=[("Queues", 0.6)],
        wrong_picks=[WrongPick(one, wrong.text, 0.4, wrong.rationale, why_is_models=False)],
        suspect=[],
        too_easy=[],
        supply=[(_BANK.name, 20)],
    )
    schedule = Schedule(channel=_CHANNEL, at=time(9), zone="UTC", bank=_BANK.name)
    scheduled = Scheduled(schedule, _NOW + DAY, 20, True, _TODAY)
    desk = home.Desk([scheduled], [Bank(_BANK, 20, 1, 0)], 1, "ready")
    spot = {"round": round_.id}
    return {
        "an open round": posts.round_post(post).payload(),
        "a closed round": posts.round_post(RoundPost(round_, one, split, False, True)).payload(),
        "the weekly leaderboard": boards.weekly_post(weekly).payload(),
        "the teaching brief": brief.brief(teaching).payload(),
        "the help": notices.help_message(command, True).payload(),
        "a result": Modal("Your result", results.result_blocks(result, can_ask=True)).payload(),
        "the form for one pick": asking.form(Asked(one, _order(one)), spot).payload(),
        "the form for two picks": asking.form(Asked(two, _order(two)), spot).payload(),
        "a form sent as a message": asking.form(Asked(typed, ()), spot).as_message().payload(),
        "the schedule form": schedules.schedule_form([], schedule, [_BANK.name], editing=True).payload(),
        "the teams form": teams_form([]).payload(),
        "the import form": importing.import_form(_BANK.name).payload(),
        "App Home": home.home(_dashboard(Mistake(one, attempt, notes)), [(post, False)], desk),
    }


def _question(right: int) -> Question:
    options = [
        Option(text=text, correct=n < right, rationale=f"Think of how a {text.lower()} is emptied.")
        for n, text in enumerate(("Queue", "Deque", "Stack"))
    ]
    prompt = "What can `items` be, if this runs in order of arrival?\n```\nwhile items and a < b: run()\n```"
    return build(prompt, options, bank=_BANK.name, topic="Queues", explanation="First in, first out.")


def _order(question: Question) -> tuple[str, ...]:
    return tuple(option.id for option in question.options)


def _dashboard(mistake: Mistake) -> Dashboard:
    standing, estimate = Standing(12, 80, 2), Estimate(0.7, 0.5, 0.85)
    readiness = Readiness(estimate, 12, 0, [TopicReadiness("Queues", 1, 12, 20, estimate)], [])
    return Dashboard(
        Profile(alias="a1"),
        Stats(standing, standing, standing, Tally(8, 12), streak=3, due=2),
        Outlook(_BANK, readiness, {}, 8, _TODAY + 4 * WEEK, _TODAY),
        [(_TODAY - WEEK, Tally(3, 6)), (_TODAY, Tally(5, 6))],
        [mistake],
        None,
    )
