"""Forms that survive two faults of Slack's. `Turn` reads them back.

An input that nobody touched can come back with what an earlier screen held under the same id. So each
drawing of a form has ids of its own: NAME~#DRAWING.CONTENT, with a final * if it is prefilled.

It can also come back empty, exactly as one that was emptied does. So an empty prefilled input counts as
unchanged, and emptying one takes a tick.
"""

from typing import Any

from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks, Json
from questions.model import digest

STAMP, PREFILLED = "~#", "*"
EMPTIED = "leave-empty"
_HINT = "To empty this, tick it under “Leave empty”."


def stamped(blocks: Blocks, drawing: str, subject: str) -> Blocks:
    """`subject` is what the form is about, which its inputs may not show."""
    drawn, can_be_emptied, end = Blocks(), [], 0
    for block in blocks:
        if block["type"] == "input":
            is_prefilled = bool(initial(block)) and not block["block_id"].endswith(b.QUERY)
            if is_prefilled and block["optional"]:
                can_be_emptied.append((block["block_id"], block["label"]["text"]))
                hint = block.get("hint", {}).get("text", "")
                block = block | {"hint": b.plain(f"{hint} {_HINT}", 2000)}
            block, end = _stamp(block, drawing, subject, PREFILLED * is_prefilled), len(drawn) + 1
        drawn.append(block)
    if can_be_emptied:
        ticks = b.field(EMPTIED, "Leave empty", b.any_of(can_be_emptied), optional=True)
        drawn.insert(end, _stamp(ticks, drawing, subject))
    return drawn


def prefilled(blocks: Blocks) -> Json:
    """What inputs were drawn with, by block id. The release's forms have no stamps."""
    return {
        block["block_id"]: value
        for block in blocks
        if block["type"] == "input"
        and (block["block_id"].endswith(PREFILLED) or STAMP not in block["block_id"])
        and (value := initial(block))
    }


def initial(block: Json) -> Any:
    """In the shape of `Turn.form`."""
    return next(
        (bare(value) for name, value in block["element"].items() if name.startswith("initial_")), None
    )


def bare(value: Any) -> Any:
    """Options as their values."""
    if isinstance(value, list):
        return list(map(bare, value))
    return value.get("value", value) if isinstance(value, dict) else value


def _stamp(block: Json, drawing: str, subject: str, mark: str = "") -> Json:
    content = digest(subject, str(block["element"]))[:8]
    return block | {"block_id": f"{block['block_id']}{STAMP}{drawing}.{content}{mark}"}
