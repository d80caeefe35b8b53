"""The tutor's jobs. Code knows the key and tells the model; the model only explains and suggests."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import TypeVar

from llm import sentences
from llm.checks import notes as checks
from llm.client import failures
from llm.client.vllm import Client, Reply, Request
from llm.errors import PromptTooLong, Withheld
from llm.letters import with_letters_spelled_out
from llm.quoting import estimated_tokens
from llm.tasks import notes, prompts, voting
from llm.tasks.points import points_of, settled_by_matching
from llm.tasks.voting import Suggestion
from questions.grading import Answer
from questions.model import MAX_EXPLAINED_CHARACTERS, Question

__all__ = ["PROMPT_VERSION", "Coverage", "Draft", "Probe", "Suggestion", "Tutor"]

PROMPT_VERSION = 1
"""Notes are stored under it. Raise it when a change to the prompt or the checks should replace them."""

_NOTE_TEMPERATURES = (0.0, 0.7)
_FILL_IN_TEMPERATURES = (0.0, 0.7, 0.7)
_AUTHOR_CHARACTERS = (MAX_EXPLAINED_CHARACTERS, 4000, 1000, 0)
_COMPARED_CHARACTERS = (4000, 1000, 300)
_TEMPLATE_TOKENS_PER_MESSAGE = 8

T = TypeVar("T")


@dataclass(frozen=True)
class Coverage:
    covered: list[str]
    missed: list[str]
    enough: bool


@dataclass(frozen=True)
class Probe:
    model: str
    cached_tokens: int | None


@dataclass(frozen=True)
class Draft:
    text: str
    fault: str | None
    dropped: str = ""
    """The sentences that were cut from its end because they drifted off the key."""


class Tutor:
    """Every method raises ModelUnavailable when the server fails it."""

    def __init__(self, client: Client) -> None:
        self._client = client

    async def note(self, question: Question, option_id: str, *, urgent: bool = False) -> str | None:
        """A checked note on one option, or None if there will be none for this model and revision."""
        drafts = await self.drafts(question, option_id, urgent=urgent)
        return next((draft.text for draft in drafts if draft.fault is None), None)

    async def drafts(self, question: Question, option_id: str, *, urgent: bool = False) -> list[Draft]:
        """Each try at a note with what the checks made of it. For measuring: show only what `note` gives."""
        option, drafts = question.option(option_id), list[Draft]()
        if not question.has_key:
            return drafts
        # Sizing by the longest option gives all of them the same prefix.
        longest = max(question.options, key=lambda other: estimated_tokens(other.text))
        sizes = await self._fitting(lambda size: prompts.note(question, longest, size), _AUTHOR_CHARACTERS)
        for temperature in _NOTE_TEMPERATURES:
            requests = [prompts.note(question, option, size) | {"temperature": temperature} for size in sizes]
            try:
                text = notes.tidied((await self._complete(requests, urgent)).text, option, question)
            except PromptTooLong:
                break
            kept = checks.before_it_drifts(question, option, text)
            drafts.append(Draft(kept, checks.note_fault(question, option, kept), text[len(kept) :].strip()))
            if drafts[-1].fault is None:
                break
        return drafts

    async def follow_up(
        self, question: Question, answer: Answer, asked: str, *, order: Sequence[str] = ()
    ) -> AsyncGenerator[str, None]:
        """The whole reply so far, a checked sentence longer each time. Raises Withheld at a bad sentence.

        `order` is the option ids as the member saw them, by which "why not B?" is understood.
        """

        asked = with_letters_spelled_out(asked, question, order)

        def request(size: int) -> Request:
            return prompts.follow_up(question, answer, asked, size)

        shown, reader = "", checks.Reader(question, answer)
        requests = [*map(request, await self._fitting(request, _AUTHOR_CHARACTERS))]
        async with aclosing(self._sentences(requests)) as written:
            async for sentence in written:
                if fault := reader.fault(sentence):
                    raise Withheld(f"The model's reply {fault}, so it was stopped.")
                shown = (shown + sentence).lstrip()
                yield shown
        if not shown:
            raise Withheld("The model wrote no whole sentence.")

    async def coverage(self, question: Question, typed: str) -> Coverage:
        """Which points of the answer a typed one makes. It is advice, never a grade."""
        if not question.answers:
            raise ValueError("Only a question with typed answers, or a card, has points to cover.")
        points = points_of(question)
        settled = settled_by_matching(points, typed)

        async def makes(point: str) -> bool:
            def request(size: int) -> Request:
                return prompts.coverage(question, typed, point, size)

            if point in settled:
                return settled[point]
            requests = [*map(request, await self._fitting(request, _COMPARED_CHARACTERS))]
            return (await self._complete(requests, urgent=True)).text.strip().lower().startswith("yes")

        made = dict(zip(points.texts, await _together(map(makes, points.texts)), strict=True))
        covered = [point for point in made if made[point]]
        enough = len(covered) >= points.needed
        # With enough of "any three", the other items are not things that the member missed.
        return Coverage(covered, [] if enough else [point for point in made if not made[point]], enough)

    async def suggest(self, question: Question) -> Suggestion | None:
        """A key for an admin to consider, or None if the question does not fit or no reply was usable."""

        async def ask(request: Request) -> str:
            reply = await self._complete([request] if await self._may_fit(request) else [], urgent=False)
            return "" if reply.cut_off else reply.text

        try:
            if not question.kind.has_options:
                requests = [prompts.fill_in(question, temperature) for temperature in _FILL_IN_TEMPERATURES]
                return voting.by_text(question, await _together(map(ask, requests)))
            orders = voting.orders(question)
            requests = [prompts.choose(question, order, voting.how_many(question)) for order in orders]
            return voting.by_options(
                question, [*zip(orders, await _together(map(ask, requests)), strict=True)]
            )
        except PromptTooLong:
            return None

    async def probe(self) -> Probe:
        """Generate for real, since /health can pass on a dying server, and twice, to see the cache work."""
        await self._client.complete(prompts.probe(), urgent=True)
        again = await self._client.complete(prompts.probe(), urgent=True)
        return Probe(await self._client.model(), again.cached_tokens)

    async def _fitting(self, request: Callable[[int], Request], sizes: Sequence[int]) -> list[int]:
        """The sizes worth trying, largest first, without those that give the same prompt."""
        context = await self._client.context_tokens()
        tokens = {size: _tokens(request(size)) for size in sizes}
        fitting = {count: size for size, count in reversed(tokens.items()) if count <= context}
        if fitting:
            return sorted(fitting.values(), reverse=True)
        return [sizes[-1]] if await self._may_fit(request(sizes[-1])) else []

    async def _may_fit(self, request: Request) -> bool:
        # The estimate runs high, so a near miss is left for the server to count.
        return _tokens(request) <= 1.3 * await self._client.context_tokens()

    async def _complete(self, requests: Sequence[Request], urgent: bool) -> Reply:
        """The reply to the first of these, each shorter than the last, that the server has room for."""
        for request in requests:
            try:
                return await self._client.complete(request, urgent=urgent)
            except PromptTooLong:
                continue
        raise failures.too_long()

    async def _sentences(self, requests: Sequence[Request]) -> AsyncGenerator[str, None]:
        """Like `_complete`, streamed. An unfinished last sentence is dropped."""
        for request in requests:
            rest = ""
            try:
                async with aclosing(self._client.stream(request)) as pieces:
                    async for piece in pieces:
                        whole, rest = sentences.split(rest + piece)
                        for sentence in whole:
                            yield sentence
            except PromptTooLong:
                continue
            if sentences.is_whole(rest):
                yield rest.rstrip()
            return
        raise failures.too_long()


def _tokens(request: Request) -> int:
    sizes = (estimated_tokens(m["content"]) + _TEMPLATE_TOKENS_PER_MESSAGE for m in request["messages"])
    return sum(sizes) + int(request["max_tokens"])


async def _together(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Like gather, but the first failure ends the others, whose replies would be of no use."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
