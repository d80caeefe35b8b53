"""What the commands share."""

import re
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from bot.errors import Refusal

if TYPE_CHECKING:
    from bot.store import Store

T = TypeVar("T")


@dataclass
class Options:
    namespace: str = "main"


options = Options()


def printable(text: str) -> str:
    """A question could otherwise carry escape codes to the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def show(text: str = "") -> None:
    print(printable(text), flush=True)


def report(text: str) -> None:
    """Progress and warnings, kept apart from a command's output."""
    print(printable(text), file=sys.stderr, flush=True)


def ask(prompt: str) -> str | None:
    """None at the end of the input. Ctrl-C works at once, where asyncio would wait for the line first."""
    import signal
    import threading

    is_main = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, signal.default_int_handler) if is_main else None
    try:
        return input(prompt).strip()
    except EOFError:
        return None
    finally:
        if is_main:
            signal.signal(signal.SIGINT, before)


def with_store(work: "Callable[[Store], Awaitable[T]]", *, upgrade: bool = True) -> T:
    """Run `work` on the bot's data, whether or not the bot is running."""
    import asyncio

    from bot import logs, settings
    from bot.storage import open_storage, open_unmigrated
    from bot.store.db import StoreError
    from questions.model import InvalidQuestion

    # Not returned: Python 3.11's asyncio.run takes the repr of its result, which costs a big import a second.
    results: list[T] = []

    async def run() -> None:
        async with (open_storage if upgrade else open_unmigrated)(
            loaded, report, options.namespace
        ) as storage:
            results.append(await work(storage.store))

    loaded = settings.load()
    logs.configure(loaded.log_format)
    try:
        asyncio.run(run())
        return results[0]
    except InvalidQuestion as error:
        raise Refusal(str(error)) from None
    except StoreError as error:
        raise Refusal(
            f"Redis failed ({str(error)[:200].rstrip('.')}); run this again once it is well."
        ) from None
