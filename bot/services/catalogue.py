"""Every service, and which of them does each kind of job."""

from collections.abc import Callable

from bot.services.answering import Answering
from bot.services.banks import Banks
from bot.services.briefing import Briefing
from bot.services.context import Context
from bot.services.delivery import Delivery
from bot.services.disputes import Disputes
from bot.services.exams import Exams
from bot.services.habits import Habits
from bot.services.importing import Importing
from bot.services.leaderboards import Leaderboards
from bot.services.notes import Notes
from bot.services.practice import Practice
from bot.services.privacy import Privacy
from bot.services.progress import Progress
from bot.services.recall import Recall
from bot.services.repairs import Repairs
from bot.services.reviewing import Reviewing
from bot.services.rounds import Rounds
from bot.services.scheduling import Scheduling
from bot.services.streaks import Streaks
from bot.services.teams import Teams
from bot.services.tutoring import Tutoring
from bot.services.worker import Handler
from llm.client.vllm import ModelClient as Client


class Services:
    def __init__(self, context: Context, model: Client | None, model_state: Callable[[], str]) -> None:
        store = context.store
        self.context = context
        self.model_state = model_state
        self.delivery = Delivery(context)
        self.importing = Importing(store)
        self.banks = Banks(store)
        self.rounds = Rounds(context, self.delivery)
        self.scheduling = Scheduling(context, self.rounds, self.banks)
        self.answering = Answering(context)
        self.notes = Notes(store, model)
        self.tutoring = Tutoring(context, model)
        self.repairs = Repairs(store, context.now)
        self.reviewing = Reviewing(store, self.repairs)
        self.disputes = Disputes(context, self.delivery)
        self.streaks = Streaks(context)
        self.leaderboards = Leaderboards(context, self.delivery, self.streaks)
        self.teams = Teams(context)
        self.briefing = Briefing(context, self.rounds)
        self.privacy = Privacy(context)
        self.recall = Recall(store)
        self.practice = Practice(context, self.answering, self.recall, self.banks)
        self.exams = Exams(context, self.answering, self.banks)
        self.progress = Progress(context, self.recall, self.streaks, self.practice)
        self.habits = Habits(context, self.banks, self.progress)

    def jobs(self) -> dict[str, Handler]:
        """These names are stored in Redis, so each must keep its meaning and its arguments."""
        return {
            "send": self.rounds.send,
            "redraw": self.rounds.redraw,
            "close": self.rounds.close,
            "plan": self._plan,
            "empty": self.rounds.tell_of_empty_bank,
            "halted": self.rounds.tell_of_halt,
            "tidy": self.delivery.tidy,
            "spare": self.delivery.drop_spare,
            "weekly": self.leaderboards.post_weekly,
            "brief": self.briefing.send_weekly,
            "regrade": self.repairs.regrade,
            "recount": self.repairs.recount,
            "rebuild": self.repairs.recount_all,
            "correction": self.disputes.correct,
            "reported": self.disputes.tell_of_report,
            "suspect": self.disputes.look_for_suspect,
            "compact": self.context.store.members.compact,
            "remind": self.habits.remind,
            "exam": self.exams.on_time_up,
        }

    async def prepare_notes(self) -> None:
        """Start on the notes for open rounds and for each schedule's next. Nothing waits for them."""
        store = self.context.store
        wanted = [round_.question for round_ in await store.rounds.open_at(self.context.now())]
        wanted += [question_id for ids in await store.schedules.upcoming() for question_id in ids[:2]]
        self.notes.tasks.start(self.notes.prepare_ahead(list(dict.fromkeys(wanted))))

    async def _plan(self) -> None:
        await self.rounds.plan()
        await self.prepare_notes()
