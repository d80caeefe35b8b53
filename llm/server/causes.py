"""Why vLLM ended, from the end of its log."""

import re
import signal
from collections.abc import Iterable

_COLOUR_OR_PROCESS = re.compile(r"\x1b\[[\d;]*m|\(\w+ pid=\d+\)")
_CHATTER = re.compile(r"\s*(INFO|WARNING|DEBUG)\b")
# Pydantic gives its reason on a line below the exception's name.
_ERROR = re.compile(r"(?:\b\w+(?:Error|Exception)|^Error|\berror): .+|Value error, .+?(?= \[type=|$)")
# These only say that something else failed, whose own error came earlier.
_ECHO = re.compile(r"See root cause above|See stack trace|returned non-zero exit status|CancelledError")
_ENGINE_KILLED = re.compile(r"Failed core proc\(s\): \{[^}]*: -9")
_KILLED = "killed, as Linux does when it runs out of RAM"


def cause(lines: Iterable[str], status: int | None) -> str:
    """Words to follow "vLLM". `status` is the exit status, or None for a server that hung."""
    error = last = ""
    for coloured in lines:
        line = _COLOUR_OR_PROCESS.sub("", coloured).strip()
        if "engine core exited unexpectedly" in line:
            error = error or "its engine died without a word, as when Linux runs out of RAM"
        if not line or _CHATTER.match(line):
            continue
        last = line
        if _ENGINE_KILLED.search(line):
            error = f"its engine was {_KILLED}"
        elif (found := _ERROR.search(line)) and not _ECHO.search(line):
            error = found[0]
    if status == 128 + signal.SIGKILL:
        return f"was {_KILLED}"
    # vLLM exits with 0 when its engine dies after the start.
    ending = {None: "stopped answering", 0: "stopped"}.get(status, f"stopped with status {status}")
    said = error if status is None else error or last
    return f"{ending} ({_shortened(said)})" if said else ending


def _shortened(text: str) -> str:
    return text.rstrip(".") if len(text) <= 300 else f"{text[:299]}…"
