"""One run of the course, half an hour at a time, and the checks that need the whole of it."""

import sys
from collections import Counter, defaultdict
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple
from unittest.mock import AsyncMock, patch

from structlog.testing import capture_logs

from bot.store import connect
from tests.bench.weeks.cast import FIRST_DAY, Habits
from tests.bench.weeks.lead import Lead
from tests.bench.weeks.student import Student, item
from tests.support.driver import Screen
from tests.support.world import World

_STEP = timedelta(minutes=30)
_DAYS_AFTER = 5
_SIX_WEEKS = timedelta(weeks=6)
# These answer something that a person just did, so they come at once. They do count among the six.
_NOT_STUDY = ("You are invited", "Welcome to")


class Finisher(NamedTuple):
    name: str
    habits: Habits
    covered: float
    was_warned: bool
    last_mock_unseen: int


class Outcome(NamedTuple):
    checked: Counter
    failed: defaultdict
    tally: Counter
    admin_saw: list
    last_line: str
    diligent: list[Finisher]


class QuickWorld(World):
    """Everyone who studies at one time is done before the next half hour."""

    async def settle(self):
        await self.app.settle()
        self.now += timedelta(seconds=0.25)

    async def start(self):
        # A timeout on every Redis command is a quarter of the run's time, and none is ever reached.
        with patch.dict(connect._POOL, timeout=None, socket_timeout=None):
            await super().start()
        # The note that Home is open lapses in real time, and a redraw after every answer doubles the run.
        self.store.screens.showed_home = AsyncMock()


class Run:
    def __init__(self, redis_url, folder, course, cast):
        self.course, self.folder, self.world = course, folder, QuickWorld(redis_url)
        self.world.now = datetime.combine(FIRST_DAY, time(), UTC) - timedelta(hours=1)
        self.world.slack.rate_limits = False
        self.students = [Student(self, f"Member {n:02}", *person) for n, person in enumerate(cast)]
        self.lead = Lead(self)
        self.checked, self.failed, self.tally = Counter(), defaultdict(list), Counter()
        self.answered = {}
        """Who has answered each post."""

    def expect(self, check, holds, problem):
        self.checked[check] += 1
        if not holds:
            self.failed[check].append(problem)

    def open_rounds(self):
        latest = [Screen(self.world.slack, post) for post in list(self.room.messages.values())[-4:]]
        return [post for post in latest if "A" in post.buttons]

    def open_questions(self):
        return set(map(item, self.open_rounds()))

    def last_opening(self):
        opened = max((float(post.source.ts) for post in self.open_rounds()), default=0)
        return datetime.fromtimestamp(opened, UTC)

    async def goes(self):
        world = self.world
        await world.slack.start()
        try:
            with capture_logs() as logs:
                await world.start()
                await self._lives_through_it()
        finally:
            await world.stop()
            await world.slack.stop()
        crashes = [entry for entry in logs if entry.get("exc_info")]
        assert not (crashes or world.slack.refusals or world.slack.pings), (crashes, world.slack.refusals)
        for student in self.students:
            self._check_coverage(student)
            self._check_messages(student)
        return Outcome(
            self.checked,
            self.failed,
            self.tally,
            self.lead.seen,
            self.lead.last_line,
            [
                Finisher(str(s), s.habits, s.covered, s.was_warned, len(s.last_mock_unseen or ()))
                for s in self.students
                if s.habits.is_diligent
            ],
        )

    async def _lives_through_it(self):
        world, course, moment = self.world, self.course, self.world.now
        founders = [student for student in self.students if not student.habits.joins_late]
        self.room = world.slack.add_channel("exam", members=[student.me.member for student in founders])
        await self.lead.sets_up()
        for student in founders:
            student.is_enrolled = True
        # Thursdays, and a little later each week so that Nudge is on offer again.
        noon = datetime.combine(course.day(3), time(12), UTC)
        looks = {noon + week * (timedelta(weeks=1) + _STEP) for week in range(course.weeks + 1)}
        joining = noon + timedelta(weeks=course.weeks - course.joiners_weeks - 1) - 12 * _STEP

        while (moment := moment + _STEP).date() < course.exam + timedelta(days=_DAYS_AFTER):
            assert world.now < moment
            await world.reaches(moment)
            if moment in looks:
                await self.lead.looks()
                failed = sum(map(len, self.failed.values()))
                print(f"{moment:%d %b}: {self.tally['answers']:,} answers, {failed} failed", file=sys.stderr)
            for student in self.students:
                if student.habits.joins_late and moment == joining:
                    await self._joins(student)
                then = (moment - timedelta(hours=student.habits.delay)).astimezone(student.zone)
                if then.time() == student.habits.at and then.date() >= FIRST_DAY:
                    await student.lives_a_day()
            world.slack.calls.clear()
        self.lead.reads_the_mail()

    async def _joins(self, student):
        self.room.members[student.me.id] = None
        event = {"type": "member_joined_channel", "user": student.me.id, "channel": self.room.id}
        await self.world.slack.send_event(event)
        await self.world.settle()
        student.is_enrolled = True
        student.exam = student.today + timedelta(weeks=self.course.joiners_weeks)

    def _check_coverage(self, student):
        """What the last mock exam showed for the first time doesn't count."""
        if student.habits.is_diligent:
            seen = student.met.keys() - (student.last_mock_unseen or ())
            student.covered = len(seen) / (self.course.size - self.course.paper)
            # With less time than the default, it is enough to be told that the goal doesn't fit.
            is_excused = student.was_warned and not student.habits.is_default
            self.expect("coverage", student.covered >= 0.95 or is_excused, f"{student} saw {len(seen)}")

    def _check_messages(self, student):
        messages = [(student.time_of(dm), dm) for dm in student.me.dms]
        study = [at for at, dm in messages if not any(words in dm for words in _NOT_STUDY)]
        for day, count in Counter(at.date() for at in study).items():
            self.expect("one a day", count == 1, f"{student} got {count} messages on {day}")
        for at in study:
            late = at - datetime.combine(at.date(), student.habits.at, student.zone)
            is_in_hours = student.works_on(at.date()) and timedelta() <= late < _STEP
            self.expect("hours", is_in_hours, f"{student} got a message on {at:%a %d %b at %H:%M}")
        if not student.habits.is_diligent and not student.habits.skips:
            since = [at for at, _ in messages if not student.met or at > student.last_acted]
            most = max((sum(at <= other <= at + _SIX_WEEKS for other in since) for at in since), default=0)
            self.tally["most after stopping"] = max(self.tally["most after stopping"], most)
            self.expect("six messages", most <= 6, f"{student} got {most} messages in six weeks")
