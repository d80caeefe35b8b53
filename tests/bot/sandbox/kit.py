"""Shorthand for Block Kit."""

from typing import Any

from bot.sandbox.schema import Json


def plain(text: str) -> Json:
    return {"type": "plain_text", "text": text}


def mrkdwn(text: str, **more: Any) -> Json:
    return {"type": "mrkdwn", "text": text, **more}


def section(text: str, **more: Any) -> Json:
    return {"type": "section", "text": mrkdwn(text), **more}


def button(label: str, action_id: str = "tap", **more: Any) -> Json:
    return {"type": "button", "text": plain(label), "action_id": action_id, **more}


def actions(*elements: Json) -> Json:
    return {"type": "actions", "elements": list(elements)}


def choices(*labels: str) -> list[Json]:
    return [{"text": plain(label), "value": label.lower()} for label in labels]


def field(label: str, kind: str = "plain_text_input", block: Json | None = None, **more: Any) -> Json:
    element = {"type": kind, "action_id": "value", **more}
    return {
        "type": "input",
        "block_id": label.lower(),
        "label": plain(label),
        "element": element,
        **(block or {}),
    }


def modal(*blocks: Json, title: str = "Form", **more: Any) -> Json:
    view = {"type": "modal", "callback_id": "form", "title": plain(title), "submit": plain("Save")}
    return {**view, "blocks": list(blocks), **more}


def chart(kind: str, **series: dict[str, float]) -> Json:
    data = {name: [{"label": x, "value": y} for x, y in points.items()] for name, points in series.items()}
    first = next(iter(series))
    drawn: Json = {"segments": data[first]}
    if kind != "pie":
        listed = [{"name": name, "data": points} for name, points in data.items()]
        drawn = {"series": listed, "axis_config": {"categories": list(series[first])}}
    return {"type": "data_visualization", "title": "Progress", "chart": {"type": kind, **drawn}}
