"""A member, who knows only what their screens say, and keeps their own notes to hold the bot to."""

import re
from collections import Counter
from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from tests.bench.weeks.cast import BANK, USUAL_TIME, WEEKDAYS

_PLAN = re.compile(r"Today: [^*\n]+|Done for today[^*\n]*|Nothing is (?:due|planned)[^*\n]*")
_DAY_NAMES = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WARNING = "won't be covered"


def item(screen):
    return int(re.search(r"item (\d+)\?", screen.text)[1])


def plan_on(screen):
    return found[0] if (found := _PLAN.search(screen.text)) else ""


def number(pattern, text):
    return int(found[1]) if (found := re.search(pattern, text)) else 0


class Student:
    def __init__(self, run, name, habits, zone):
        self.run, self.course, self.habits, self.zone = run, run.course, habits, ZoneInfo(zone)
        self.me = run.world.member(name, tz=zone)
        self.exam = self.course.exam
        self.met = Counter()
        self.missed = {}
        """The day of each miss that has not been asked since."""
        self.is_enrolled = self.has_passed = self.was_warned = False
        self.started = self.kept_up = self.last_acted = self.paused = None
        self.covered = self.last_mock_unseen = None
        self.has_sat_early_mock = False

    def __str__(self):
        return f"{self.me.name} ({self.habits.kind})"

    @property
    def today(self):
        return self.run.world.now.astimezone(self.zone).date()

    def time_of(self, message):
        return datetime.fromtimestamp(float(message.source.ts), self.zone)

    def works_on(self, day):
        return day.weekday() in self.habits.days and not (
            self.paused and self.paused[0] < day <= self.paused[1]
        )

    def expect(self, check, holds, problem):
        self.run.expect(check, holds, f"{self}, {self.today:%a %d %b}: {problem}")

    async def lives_a_day(self):
        habits, today = self.habits, self.today
        if not self.is_enrolled or (habits.stops is not None and today >= self.course.part(habits.stops)):
            return
        if self.last_acted is None:
            await self.replies_to_the_invitation()
        if today > self.exam:
            await self.says_how_it_went()
        if today >= self.exam or not self.works_on(today) or self.chance("skip", today) < habits.skips:
            return
        if self.started:
            await self.does_the_plan()
            await self.sits_a_mock_if_it_is_time()
        if habits.rounds == "channel":
            await self.answers_in_the_channel()
        if habits.pause and not self.paused and today >= self.course.part(habits.pause[0]):
            self.paused = today, self.course.part(habits.pause[1])
            await self.me.types(f"/quiz pause until {self.paused[1]}")

    async def replies_to_the_invitation(self):
        me, habits = self.me, self.habits
        invitation = next(dm for dm in me.dms if "You are invited" in dm)
        self.last_acted = self.run.world.now
        if habits.shares:
            await me.taps("Share my progress", on=invitation)
            await me.submits()
            await self.puts_it_away()
        if not habits.starts:
            return
        if (habits.minutes, habits.days) != (10, WEEKDAYS):
            await me.opens_home()
            await me.taps("Study time", on=me.home)
            days = [_DAY_NAMES[day] for day in habits.days]
            await me.submits({"Minutes a day": f"{habits.minutes} minutes", "Working days": days})
            await self.puts_it_away()
        await me.taps("Start", on=invitation)
        asked = await self.answers_a_run()
        self.expect("minutes", len(asked) <= habits.minutes, f"the placement had {len(asked)} questions")
        self.started = self.kept_up = self.today
        if habits.at != USUAL_TIME:
            await me.types(f"/quiz remind {habits.at:%H:%M}")
        if habits.rounds == "message":
            await me.types("/quiz remind")
            await me.taps("Send it to me")
            await self.puts_it_away()

    async def does_the_plan(self):
        me, today, habits = self.me, self.today, self.habits
        message = next((dm for dm in me.dms[-1:] if self.time_of(dm).date() == today), None)
        if habits.rounds == "channel" and self.chance("round first", today) < 0.5:
            await self.reads_the_plan(message)
            await self.answers_in_the_channel()
            line = await self.reads_the_plan(None)
        else:
            line = await self.reads_the_plan(message)
        new, reviews = number(r"(\d+) new", line), number(r"(\d+) review", line)
        if habits.is_diligent and today > self.started and new + reviews:
            self.expect("messages", message, f"no message came, though the plan was {line!r}")

        known, open_now = set(self.met), self.run.open_questions()
        owed = {n for n, day in self.missed.items() if day < today and n not in open_now}
        asked = await self.works_off(message, new + reviews)
        self.kept_up = today

        given = sum(n not in known for n in asked), sum(n in known for n in asked)
        self.expect("counts", given == (new, reviews), f"{line!r} gave {given[0]} new and {given[1]} reviews")
        self.expect("counts", len(set(asked)) == len(asked), f"a question came twice in {asked}")
        needed, said = given[0] + given[1] / 2, number(r"about (\d+) minute", line)
        self.expect("minutes", needed <= said <= habits.minutes, f"{line!r} took {needed} minutes")
        # Minutes come first. What a day full of misses has no room for is owed the next day.
        is_full = len(owed.intersection(asked)) == 2 * habits.minutes
        self.run.tally["days full of misses"] += is_full and len(owed) > len(asked)
        for n in owed:
            self.expect(
                "misses", n in asked or is_full, f"item {n}, missed {self.missed.get(n)}, was not asked"
            )

    async def reads_the_plan(self, message):
        await self.me.opens_home()
        await self.me.types("/quiz goal show")
        lines = {"Home": plan_on(self.me.home), "goal": plan_on(self.me.last_reply)}
        self.was_warned = _WARNING in self.me.last_reply
        if message and plan_on(message):
            # A message is not redrawn when a round opens later, and that withholds or frees a question.
            if self.run.last_opening() <= self.time_of(message):
                lines["message"] = plan_on(message)
            else:
                self.run.tally["messages read after a round opened"] += 1
                self.run.tally["of them out of date"] += plan_on(message) != lines["Home"]
        self.expect("counts", lines["Home"] and len(set(lines.values())) == 1, f"screens differ: {lines}")
        return lines["Home"]

    async def works_off(self, message, size):
        """The plan's questions, from the message if it has one to answer. A round's is not among them."""
        me, first = self.me, []
        asks = [item(message)] if message and "A" in message.buttons else []
        is_a_round = bool(asks) and "aily question" in message
        if asks and await self.taps_an_answer(message, in_a_round=is_a_round):
            first = [] if is_a_round else asks
            await me.submits()
        elif size:
            await self.puts_it_away()
            await me.types("/quiz")
            self.expect("counts", f"1 of {size}*" in me.modal, f"a plan of {size} began {me.modal}")
        else:
            return []
        return first + await self.answers_a_run(ends_the_plan=True)

    async def taps_an_answer(self, message, *, in_a_round):
        """False if it is too late for that question."""
        is_right = self.knows(n := item(message), in_a_round=in_a_round)
        await self.me.picks("Yes" if is_right else "No", message)
        if "Your answer" in self.me.modal or not re.search("Correct|Not quite", self.me.modal.text):
            return False
        self.notes(n, is_right)
        return True

    async def answers_a_run(self, *, ends_the_plan=False):
        me, asked = self.me, []
        while "Your answer" in me.modal:
            asked.append(n := item(me.modal))
            await me.chooses("Yes" if (is_right := self.knows(n)) else "No")
            self.notes(n, is_right)
            await me.submits()
        if ends_the_plan:
            end = plan_on(me.modal)
            self.expect("counts", end and not end.startswith("Today"), f"the plan ended with {end!r}")
        await self.puts_it_away()
        return asked

    async def answers_in_the_channel(self):
        for post in self.run.open_rounds():
            if self.me.id not in (answered := self.run.answered.setdefault(post.source.ts, set())):
                answered.add(self.me.id)
                await self.taps_an_answer(post, in_a_round=True)
                await self.puts_it_away()

    async def sits_a_mock_if_it_is_time(self):
        habits, today = self.habits, self.today
        if habits.early_mock and not self.has_sat_early_mock and today >= self.course.part(habits.early_mock):
            self.has_sat_early_mock = True
            await self.sits_a_mock()
        days_left = [today + timedelta(days=n) for n in range(1, (self.exam - today).days)]
        if habits.last_mock and sum(map(self.works_on, days_left)) == habits.last_mock:
            before = set(self.met)
            paper = await self.sits_a_mock()
            self.last_mock_unseen = set(paper) - before

    async def sits_a_mock(self):
        me, given = self.me, {}
        await me.types(f"/quiz exam {BANK}")
        said = number(r"have seen (\d+) of", me.modal.text)
        await me.submits()
        while "Your answer" in me.modal:
            n = item(me.modal)
            given[n] = self.knows(n)
            await me.chooses("Yes" if given[n] else "No")
        await me.submits()
        unseen = [n for n in given if n not in self.met]
        shown = len(given) - said, number(r"Unseen: \d+ of (\d+)", me.modal.text)
        self.expect("counts", set(shown) == {len(unseen)}, f"{len(unseen)} were unseen, and it said {shown}")
        for n, is_right in given.items():
            self.notes(n, is_right)
        await self.puts_it_away()
        return list(given)

    async def says_how_it_went(self):
        for message in self.me.dms[-1:]:
            if "How did it go?" in message and self.time_of(message).date() == self.today:
                self.has_passed = self.habits.ability > 0.5
                await self.me.taps("I passed" if self.has_passed else "Not this time", on=message)
                await self.puts_it_away()

    async def puts_it_away(self):
        while self.me.modal:
            await self.me.closes()

    def knows(self, n, *, in_a_round=False):
        """Each meeting halves the chance of a miss. A round goes the same way whatever they have studied."""
        if in_a_round:
            return self.chance("round", n) < 0.65
        return self.chance(n, self.met[n]) > (1 - self.habits.ability) / 2 ** min(self.met[n], 2)

    def notes(self, n, is_right):
        self.met[n] += 1
        self.last_acted = self.run.world.now
        self.run.tally["answers"] += 1
        if not is_right:
            self.missed[n] = self.today
        elif self.missed.get(n) != self.today:
            self.missed.pop(n, None)

    def chance(self, *about):
        """By what it is about, so that nobody's luck depends on what others did."""
        return Random(f"{self.me.name} {about}").random()
