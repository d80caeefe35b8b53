"""What a member has entered into controls, and how Slack reports and checks it.

A value is a string, a list of strings or None: an option's `value`, an id, or the typed text.
"""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any, Literal

from bot.sandbox.blocks import elements, options
from bot.sandbox.schema import Json

Value = str | list[str] | None
Place = tuple[str, str]  # block_id, action_id
Values = dict[Place, Value]
Untouched = Literal["intact", "null", "stale"]

MAX_TYPED = 3000

# For each control: its field in `state.values`, and the field that gives its first value.
_FIELDS = {
    "plain_text_input": ("value", "initial_value"),
    "number_input": ("value", "initial_value"),
    "checkboxes": ("selected_options", "initial_options"),
    "multi_static_select": ("selected_options", "initial_options"),
    "radio_buttons": ("selected_option", "initial_option"),
    "static_select": ("selected_option", "initial_option"),
    "timepicker": ("selected_time", "initial_time"),
    "datepicker": ("selected_date", "initial_date"),
    "conversations_select": ("selected_conversation", "initial_conversation"),
    "multi_conversations_select": ("selected_conversations", "initial_conversations"),
    "multi_users_select": ("selected_users", "initial_users"),
    "file_input": ("files", ""),
}
_FORMATS = {"timepicker": r"([01]\d|2[0-3]):[0-5]\d", "datepicker": r"\d{4}-\d\d-\d\d"}


def controls(blocks: list[Json]) -> Iterator[tuple[Place, Json, Json]]:
    """Each element that holds a value, with its place and its block."""
    for block in blocks:
        for element in elements(block):
            if element["type"] in _FIELDS:
                yield (block["block_id"], element["action_id"]), block, element


def takes_many(element: Json) -> bool:
    return _FIELDS[element["type"]][0].endswith("s")


def dispatches(block: Json) -> bool:
    """Whether changing a control in this block is sent to the app at once."""
    return block["type"] != "input" or bool(block.get("dispatch_action"))


def initial_values(blocks: list[Json], conversation: str | None = None) -> Values:
    values: Values = {}
    for place, _, element in controls(blocks):
        value = element.get(_FIELDS[element["type"]][1])
        if not value and conversation and element.get("default_to_current_conversation"):
            value = [conversation] if takes_many(element) else conversation
        elif value and options(element):
            value = [option["value"] for option in value] if takes_many(element) else value["value"]
        values[place] = value or None
    return values


def kept_values(old_blocks: list[Json], old: Values, blocks: list[Json]) -> Values:
    """The values that outlive an update. Under unchanged ids they win over new initial values."""
    kinds = {place: element["type"] for place, _, element in controls(old_blocks)}
    return {
        place: _still_offered(element, old[place])
        for place, _, element in controls(blocks)
        if place in old and kinds.get(place) == element["type"]
    }


def _still_offered(element: Json, value: Value) -> Value:
    offered = [option["value"] for option in options(element)]
    if not offered:
        return value
    if isinstance(value, list):
        return [each for each in value if each in offered]
    return value if value in offered else None


def fits(element: Json, value: Any) -> bool:
    """Whether the control could hold this value at all."""
    if value is None:
        return True
    if takes_many(element) != isinstance(value, list):
        return False
    strings = value if isinstance(value, list) else [value]
    return all(isinstance(each, str) for each in strings) and _still_offered(element, value) == value


def reported(element: Json, value: Value, describe_file: Callable[[str], Json]) -> Json:
    field = _FIELDS[element["type"]][0]
    by_value = {option["value"]: option for option in options(element)}
    expand = describe_file if field == "files" else lambda each: by_value.get(each, each)
    if takes_many(element):
        return {"type": element["type"], field: [expand(each) for each in value or []]}
    return {"type": element["type"], field: expand(str(value)) if value else None}


def state(blocks: list[Json], values: Values, describe_file: Callable[[str], Json]) -> Json:
    by_block: dict[str, Json] = {}
    for (block_id, action_id), _, element in controls(blocks):
        value = values.get((block_id, action_id))
        by_block.setdefault(block_id, {})[action_id] = reported(element, value, describe_file)
    return {"values": by_block}


def misreported(true: Json, touched: Collection[Place], how: Untouched, earlier: Json) -> Json:
    """A `state` as Slack's known faults give it. `earlier` has the values of a modal's earlier screens."""
    if how == "intact":
        return true
    values = dict(earlier) if how == "stale" else {}
    for block_id, block in true["values"].items():
        for action_id, value in block.items():
            if (block_id, action_id) not in touched:
                null = value | {name: [] if name.endswith("s") else None for name in value.keys() - {"type"}}
                value = null if how == "null" else earlier.get(block_id, {}).get(action_id, value)
            values[block_id] = values.get(block_id, {}) | {action_id: value}
    return {"values": values}


def objections(blocks: list[Json], values: Values) -> dict[str, str]:
    """What Slack's client says, by block, in place of sending the form."""
    return {
        place[0]: objection
        for place, block, element in controls(blocks)
        if block["type"] == "input" and (objection := _objection(block, element, values.get(place)))
    }


def _objection(block: Json, element: Json, value: Value) -> str | None:
    if not value or (isinstance(value, str) and not value.strip()):
        return None if block.get("optional") else "Please complete this required field."
    if isinstance(value, list):
        most = element.get("max_files", 10) if element["type"] == "file_input" else None
        most = element.get("max_selected_items", most)
        return f"Choose at most {most}." if most and len(value) > most else None
    if element["type"] == "number_input":
        return _number_objection(element, value)
    if not re.fullmatch(_FORMATS.get(element["type"], "(?s).*"), value):
        return "This is not a valid date or time."
    least, most = element.get("min_length", 0), element.get("max_length", MAX_TYPED)
    return None if least <= len(value) <= most else f"Enter {least or 1} to {most} characters."


def _number_objection(element: Json, value: str) -> str | None:
    decimal = element["is_decimal_allowed"]
    if not re.fullmatch(r"-?\d*\.?\d+" if decimal else r"-?\d+", value):
        return "Enter a number." if decimal else "Enter a whole number."
    if float(value) < float(element.get("min_value", "-inf")):
        return f"Enter {element['min_value']} or more."
    if float(value) > float(element.get("max_value", "inf")):
        return f"Enter {element['max_value']} or less."
    return None
