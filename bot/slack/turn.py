"""One command, tap or submitted form, read out of Slack's payload."""

import json
from dataclasses import dataclass, field
from typing import Any

from bot.slack.views.blocks import Json


@dataclass(frozen=True)
class Turn:
    member: str
    name: str = ""
    """The button or form."""
    text: str = ""
    """What follows a subcommand."""
    data: Json = field(default_factory=dict)
    """What the button or form was drawn with."""
    form: Json = field(default_factory=dict)
    """Entered values by block id: text, or a list where several can be chosen."""
    channel: str = ""
    trigger: str = ""
    response_url: str = ""
    modal: str = ""
    """The id of the modal that it came from."""
    message: str = ""
    """The timestamp of the public message that it came from."""
    private_reply: str = ""
    """The same for a private reply."""
    is_submission: bool = False

    def block_of(self, name: str) -> str | None:
        """A block id may carry a suffix, which makes Slack forget what was entered before."""
        return next((block for block in self.form if name in (block, block.partition("~")[0])), None)

    def value(self, name: str) -> Any:
        return self.form.get(self.block_of(name) or "")

    def entered(self, name: str) -> str:
        return str(self.value(name) or "").strip()

    @staticmethod
    def from_command(body: Json) -> "Turn":
        return Turn(
            member=body["user_id"],
            text=_as_typed(body.get("text") or ""),
            channel=body.get("channel_id", ""),
            trigger=body.get("trigger_id", ""),
            response_url=body.get("response_url", ""),
        )

    @staticmethod
    def from_interaction(body: Json) -> "Turn":
        view, container = body.get("view") or {}, body.get("container") or {}
        if is_submission := body["type"] == "view_submission":
            name, data = view["callback_id"], view.get("private_metadata")
        else:
            action = body["actions"][0]
            name = action["action_id"].partition("#")[0]
            data = action.get("value", view.get("private_metadata"))
        values = (view.get("state") or body.get("state") or {}).get("values", {})
        is_private = bool(container.get("is_ephemeral"))
        return Turn(
            member=body["user"]["id"],
            name=name,
            data=json.loads(data) if data and data.startswith("{") else {},
            form={
                block: _value(element) for block, elements in values.items() for element in elements.values()
            },
            channel=(body.get("channel") or {}).get("id", ""),
            trigger=body.get("trigger_id", ""),
            response_url=body.get("response_url", ""),
            modal=view["id"] if view.get("type") == "modal" else "",
            message="" if is_private else container.get("message_ts", ""),
            private_reply=container.get("message_ts", "") if is_private else "",
            is_submission=is_submission,
        )


def _as_typed(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def _value(element: Json) -> Any:
    if "selected_options" in element:
        return [option["value"] for option in element["selected_options"] or ()]
    if option := element.get("selected_option"):
        return option["value"]
    return next((value for name, value in element.items() if name != "type"), None)
