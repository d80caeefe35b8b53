"""The course, and the kinds of people who take it."""

import json
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from hashlib import sha256

BANK = "cert"
# Clocks change in New York in the fourth week, and in Berlin in the sixth.
FIRST_DAY = date(2027, 2, 15)
ZONES = ("Europe/Berlin", "America/New_York", "Asia/Kolkata")
WEIGHTS = {"Networks": 30, "Storage": 25, "Compute": 20, "Security": 15, "Billing": 10}
WEEKDAYS = (0, 1, 2, 3, 4)
USUAL_TIME = time(8, 30)


@dataclass(frozen=True)
class Course:
    """Eight weeks have a bank of 200 and a paper of 50. A shorter course has them in proportion."""

    weeks: int

    @property
    def size(self):
        return 25 * self.weeks

    @property
    def paper(self):
        return self.size // 4

    @property
    def exam(self):
        return self.day(7 * self.weeks)

    @property
    def joiners_weeks(self):
        return self.weeks * 3 // 4

    def day(self, number):
        return FIRST_DAY + timedelta(days=number)

    def part(self, share):
        """The day when so much of the course has gone."""
        return self.day(round(share * 7 * self.weeks))

    def file(self):
        """Topics are of one size, as few banks follow their blueprint. The key is always "Yes"."""
        head = (
            f"bank: {BANK}\nexam: {{questions: {self.paper}, minutes: 90}}\nweights: {json.dumps(WEIGHTS)}\n"
        )
        questions = [
            f"- question: Is {sha256(bytes([n % 256, n // 256])).hexdigest()[:24]} item {n}?\n"
            f"  topic: {list(WEIGHTS)[n % len(WEIGHTS)]}\n  options: ['Yes', 'No', Maybe]\n  answer: A\n"
            for n in range(self.size)
        ]
        return f"{head}questions:\n{''.join(questions)}".encode()


@dataclass(frozen=True)
class Habits:
    kind: str
    ability: float = 0.65
    """The chance of knowing a question at first sight."""
    rounds: str = ""
    """Where they answer the daily round: in the `channel` or in their `message`."""
    minutes: int = 10
    days: tuple[int, ...] = WEEKDAYS
    at: time = USUAL_TIME
    delay: int = 0
    """Hours from their message to their studying."""
    starts: bool = True
    skips: float = 0
    """The share of days that they miss."""
    stops: float | None = None
    pause: tuple[float, float] | None = None
    """These two, and an early mock exam, are at a share of the course."""
    early_mock: float | None = None
    last_mock: int = 0
    """How many working days they leave after it. With 0 they sit none."""
    joins_late: bool = False
    shares: bool = False

    @property
    def is_diligent(self):
        return self.starts and not self.skips and self.stops is None

    @property
    def is_default(self):
        usual = (self.minutes, self.days, self.pause, self.joins_late) == (10, WEEKDAYS, None, False)
        return self.is_diligent and usual


KINDS = (
    Habits("strong", 0.85, last_mock=4),
    Habits("weak, round by message", 0.4, "message", at=time(10), last_mock=1),
    Habits("stops", stops=1 / 8),
    Habits("skips many days", skips=0.6, delay=4),
    Habits("round in the channel", 0.6, "channel", delay=3, last_mock=1),
    Habits("pauses", pause=(2 / 8, 3 / 8), rounds="channel"),
    Habits("stops, evenings", stops=1 / 8, at=time(18), rounds="message"),
    Habits("never starts", starts=False),
    Habits("joins late", joins_late=True),
    Habits("weak", 0.35, last_mock=1),
    Habits("two mock exams", 0.55, early_mock=3 / 8, last_mock=3),
    Habits("five minutes", 0.7, minutes=5, at=time(7)),
    Habits("three days", minutes=15, days=(1, 3, 5), at=time(20), last_mock=1),
    Habits("strong, round by message", 0.85, "message", at=time(12), delay=2),
    Habits("skips some days", skips=0.25, rounds="channel"),
    Habits("stops, weekends", stops=1 / 8, minutes=20, days=(5, 6)),
    Habits("never starts, plays rounds", starts=False, rounds="channel"),
    Habits("never starts either", starts=False),
    Habits("joins late and stops", joins_late=True, stops=3 / 8),
    Habits("stops halfway", stops=1 / 2),
)


def cast(count):
    """Each kind once, and the first two in every zone. The others stop early, as most people do."""
    for n in range(count):
        lap, place = divmod(n, len(KINDS))
        habits = KINDS[place]
        if lap and place > 1 and habits.starts:
            stops = 3 / 8 if habits.joins_late else 1 / 8
            habits = replace(habits, kind=f"{habits.kind}, for a week", stops=stops)
        # A second paper is drawn by chance, and those who share must do the same in both runs.
        shares = (lap + place) % 3 == 0 and not habits.early_mock
        yield replace(habits, shares=shares), ZONES[n % len(ZONES)]


def otherwise(habits):
    """The same person in the second run. Rounds earn public points, so their answers there stay."""
    if habits.shares or habits.rounds == "message":
        return habits
    if habits.rounds:
        return replace(habits, starts=False)
    return replace(habits, starts=not habits.starts, stops=1 / 8)
