"""A round: one question posted in one channel."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from questions.model import Frozen, Option, Question, digest

HAND_POSTED_LASTS = timedelta(hours=24)
FEWEST_FOR_FIGURES = 5
"""A figure drawn from fewer people could give one of them away."""
SPLIT_RULE = "The split shows only when five or more answer, with at least two right and two wrong"
_NO_CHANNEL = "dm-"


class Round(Frozen):
    id: str
    channel: str
    question: str
    order: tuple[str, ...]
    zone: str
    opens: datetime
    closes: datetime
    schedule: str = ""


@dataclass(frozen=True)
class Split:
    """How a group answered, without who they were."""

    answered: int = 0
    right: int = 0
    picks: dict[str, int] = field(default_factory=dict)

    @property
    def is_anonymous(self) -> bool:
        return self.answered >= FEWEST_FOR_FIGURES

    @property
    def can_be_posted(self) -> bool:
        # With nobody on one side, the figure is a verdict on everyone; with one, it is so for that one.
        # Both ends are hidden alike, or the hiding itself would tell.
        return self.is_anonymous and min(self.right, self.answered - self.right) >= 2

    @property
    def share_right(self) -> float:
        return self.right / self.answered if self.answered else 0.0


def channelless(bank: str) -> str:
    """What stands for the channel of a schedule that has none. Slack's ids are in capitals."""
    return _NO_CHANNEL + bank


def is_channelless(channel: str) -> bool:
    return channel.startswith(_NO_CHANNEL)


def scheduled_round_id(channel: str, day: date, at: time, zone: str = "") -> str:
    """One id for a channel, local date and slot, so that the slot can hold only one round."""
    return "r" + digest(channel, day.isoformat(), f"{at:%H:%M}{zone}")


def in_order(question: Question, order: tuple[str, ...]) -> list[Option]:
    """An option added since the order was drawn goes last."""
    place = {option_id: n for n, option_id in enumerate(order)}
    return sorted(question.options, key=lambda option: place.get(option.id, len(place)))
