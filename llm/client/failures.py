"""Turning what the server or the network did into a sentence with the cause and the fix."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from llm.errors import ModelUnavailable, PromptTooLong

MODEL_NOT_FOUND = "model not found"
_TOO_LONG = re.compile(r"context length|max_model_len|maximum model length")


@dataclass(frozen=True)
class Failure:
    error: ModelUnavailable
    state: str
    """A few words for admins. Empty if the server is well and only this request was refused."""


def address(url: str) -> str:
    """The address without any password in it, since messages end up in Slack and in logs."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}" if parts.netloc else url


def refused(url: str, status: int, body: object) -> Failure:
    """`body` is the reply's `error`: an object, or for a bad key a bare string."""
    said = body.get("message", "") if isinstance(body, dict) else body
    said = " ".join(str(said or f"HTTP {status}").split())[:160].rstrip(".")
    server = f"The model server at {address(url)}"
    if status in (401, 403):
        return _fault(f"{server} refused the API key; set QUIZBOT_LLM_API_KEY to its key.", "key refused")
    if status == 404:
        fix = "check QUIZBOT_LLM_MODEL, and that QUIZBOT_LLM_URL ends in /v1"
        return _fault(f"{server} has no such model or path ({said}); {fix}.", MODEL_NOT_FOUND)
    if status in (429, 503):
        return _fault(f"{server} is too busy to take the request; try again in a minute.", "busy")
    if status >= 500:
        return _fault(f"{server} failed ({said}); read its log, and restart it.", "failing")
    if _TOO_LONG.search(said):
        return Failure(too_long(), "")
    return _fault(f"{server} refused the request ({said}); check that it is vLLM 0.33 or later.", "")


def too_long() -> PromptTooLong:
    return PromptTooLong("The text is too long for the model; shorten it, or raise vLLM's --max-model-len.")


def unreachable(url: str) -> Failure:
    return _fault(
        f"The model server at {address(url)} cannot be reached; "
        "start it with `quizbot llm serve`, or check QUIZBOT_LLM_URL.",
        "not reachable",
    )


def timed_out(url: str, seconds: float) -> Failure:
    return _fault(
        f"The model server at {address(url)} did not finish in {seconds:g} s; "
        "check its load, or serve a smaller model.",
        "too slow",
    )


def garbled(url: str) -> Failure:
    return _fault(
        f"The reply from {address(url)} was broken off or is not a model's; "
        "check that QUIZBOT_LLM_URL is a vLLM server's address and ends in /v1.",
        "unreadable replies",
    )


def _fault(sentence: str, state: str) -> Failure:
    return Failure(ModelUnavailable(sentence), state)
