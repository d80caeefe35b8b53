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
    if status in (401, 403):
        return _failure(url, "refused the API key; set QUIZBOT_LLM_API_KEY to its key", "key refused")
    if status == 404:
        fix = "check QUIZBOT_LLM_MODEL, and that QUIZBOT_LLM_URL ends in /v1"
        return _failure(url, f"has no such model or path ({said}); {fix}", MODEL_NOT_FOUND)
    if status in (429, 503):
        return _failure(url, "is too busy to take the request; try again in a minute", "busy")
    if status >= 500:
        return _failure(url, f"failed ({said}); read its log, and restart it", "failing")
    if _TOO_LONG.search(said):
        return Failure(too_long(), "")
    return _failure(url, f"refused the request ({said}); check that it is vLLM 0.33 or later", "")


def too_long() -> PromptTooLong:
    return PromptTooLong("The text is too long for the model; shorten it, or raise vLLM's --max-model-len.")


def unreachable(url: str) -> Failure:
    fix = "start it with `quizbot llm serve`, or check QUIZBOT_LLM_URL"
    return _failure(url, f"cannot be reached; {fix}", "not reachable")


def timed_out(url: str, seconds: float) -> Failure:
    fix = "check its load, or serve a smaller model"
    return _failure(url, f"did not finish in {seconds:g} s; {fix}", "too slow")


def garbled(url: str) -> Failure:
    fix = "check that QUIZBOT_LLM_URL is a vLLM server's address and ends in /v1"
    sentence = f"The reply from {address(url)} was broken off or is not a model's; {fix}."
    return Failure(ModelUnavailable(sentence), "unreadable replies")


def _failure(url: str, what: str, state: str) -> Failure:
    return Failure(ModelUnavailable(f"The model server at {address(url)} {what}."), state)
