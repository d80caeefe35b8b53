"""Whom a message would notify."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bot.sandbox.schema import Json
from bot.sandbox.workspace import Member

_CROWDS = ("here", "channel", "everyone")
_MARKED = re.compile(r"<(?:@([UW]\w+)|!(here|channel|everyone|subteam\^\w+))(?:\|[^>]*)?>")
_BARE = re.compile(r"(?<![^\W_])@([\w.-]*[^\W_])")


def mentioned(text: str, blocks: list[Json], handles: Mapping[str, Member], *, link_names: bool) -> list[str]:
    """Member ids, and `@here`, `@channel` or `@everyone`, each once."""
    found = []
    for words, bare_is_live in ((text, link_names), *_mrkdwn(blocks)):
        found += [user or f"@{crowd}" for user, crowd in _MARKED.findall(words)]
        if bare_is_live:
            for name in _BARE.findall(_MARKED.sub("", words).lower()):
                if name in _CROWDS:
                    found.append(f"@{name}")
                elif name in handles:
                    found.append(handles[name].id)
    return list(dict.fromkeys(found))


def _mrkdwn(node: Any) -> Iterator[tuple[str, bool]]:
    if isinstance(node, dict) and node.get("type") == "mrkdwn":
        yield node["text"], not node.get("verbatim")
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _mrkdwn(child)
