"""What a listener replies with."""

import secrets
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field

from bot.slack.payloads import Data
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks, Json
from bot.slack.views.forms import stamped
from bot.slack.views.text import escape, snippet

_MESSAGE_BLOCKS, _VIEW_BLOCKS = 50, 100


@dataclass(frozen=True)
class Message:
    summary: str
    """What a notification shows."""
    blocks: Blocks
    replaces: bool = False
    """Whether it takes the place of the private reply whose button asked for it."""
    title: str = "Quiz"
    is_aside: bool = False
    """In a modal, it lies on top of what is there."""
    if_cut: str = b.MORE
    """What it says in place of an end that doesn't fit."""

    def payload(self) -> Json:
        blocks = b.within(self.blocks, _MESSAGE_BLOCKS)
        return {"text": escape(snippet(self.summary, 200)), "blocks": b.shortened(blocks, note=self.if_cut)}

    def as_modal(self) -> "Modal":
        # Slack draws charts only in messages and on Home.
        return Modal(self.title, b.plainer({"blocks": self.blocks})["blocks"], on_top=self.is_aside)


@dataclass(frozen=True)
class Modal:
    title: str
    blocks: Blocks
    submit: str = ""
    form: str = ""
    """The name of the control that the submit button leads to."""
    data: Data = field(default_factory=dict)
    on_top: bool = False
    later: AsyncGenerator["Modal", None] | None = None
    """What it should show next, as the model gets there."""
    is_draft: bool = False
    """One of `later` that may be skipped."""
    has_news: bool = True
    """False for one of `later` that only says that nothing more is coming."""
    drawing: str = field(default_factory=lambda: secrets.token_hex(4), compare=False)
    """Part of its inputs' ids."""

    def payload(self) -> Json:
        view = {
            "type": "modal",
            "title": b.plain(self.title, 24),
            "blocks": b.within(self._stamped(), _VIEW_BLOCKS),
        }
        view["close"] = b.plain("Back" if self.on_top else "Close", 24)
        if self.submit:
            view |= {
                "submit": b.plain(self.submit, 24),
                "callback_id": self.form,
                "private_metadata": b.packed(self.data),
            }
        return view

    def as_message(self) -> Message:
        """For when Slack won't open a modal. A message can hold any input but a file."""
        whole = self._stamped()
        blocks = [block for block in whole if block.get("element", {}).get("type") != "file_input"]
        if len(blocks) < len(whole):
            blocks += b.context("To upload a file, ask for this form again.")
        send = b.actions(b.button(self.submit, self.form, self.data, style="primary")) if self.submit else []
        first = self.blocks[0]
        return Message(first["text"]["text"] if first["type"] == "header" else self.title, blocks + send)

    def _stamped(self) -> Blocks:
        return (
            stamped(self.blocks, self.drawing, self.form + b.packed(self.data))
            if self.submit
            else self.blocks
        )


Reply = Message | Modal | None


def home(blocks: Blocks) -> Json:
    return {"type": "home", "blocks": b.within(blocks, _VIEW_BLOCKS)}
