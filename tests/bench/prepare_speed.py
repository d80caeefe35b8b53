"""How much faster notes are prepared together on a shared prefix than one at a time without the cache.

    uv run python -m tests.bench.prepare_speed --url http://127.0.0.1:8411/v1 FILE...

The tutor prepares the questions as the bot does. The very requests that it sent, retries included,
are then sent again one at a time, each with a cache salt of its own. The first pass has a new salt
too, so it starts cold whatever the server has seen. Use a server that has nothing else to do.
"""

import argparse
import asyncio
import time
import uuid
from dataclasses import dataclass
from pathlib import Path

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from llm.client.vllm import Completion, ModelClient, Request
from llm.tasks.tutor import Tutor
from tests.bench import tutor_common as common


class Recorder(ModelClient):
    def __init__(self, args: argparse.Namespace) -> None:
        super().__init__(**common.settings(args))
        self.salt = uuid.uuid4().hex
        self.exchanges: list[tuple[Request, Completion]] = []

    async def complete(self, request: Request, *, urgent: bool) -> Completion:
        reply = await super().complete({"cache_salt": self.salt, **request}, urgent=urgent)
        self.exchanges.append((request, reply))
        return reply


@dataclass(frozen=True)
class Pass:
    name: str
    seconds: float
    replies: list[Completion]

    def __str__(self) -> str:
        prompt = sum(reply.prompt_tokens for reply in self.replies)
        cached = sum(reply.cached_tokens or 0 for reply in self.replies)
        written = sum(reply.completion_tokens for reply in self.replies)
        return (
            f"{self.name}: {self.seconds:.1f} s, {len(self.replies)} requests, {written} tokens written, "
            f"prompt tokens from the cache {common.percent(cached, prompt)}"
        )


async def cache_counters(url: str) -> tuple[float, float]:
    async with aiohttp.request("GET", url.rstrip("/").removesuffix("/v1") + "/metrics") as response:
        text = await response.text() if response.ok else ""
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    hits, queries = (
        sum(sample.value for sample in samples if sample.name == f"vllm:prefix_cache_{name}_total")
        for name in ("hits", "queries")
    )
    return hits, queries


async def one_at_a_time(name: str, client: ModelClient, requests: list[Request], *, cached: bool) -> Pass:
    salt, start = uuid.uuid4().hex, time.perf_counter()
    replies = [
        await client.complete({**request, "cache_salt": salt if cached else uuid.uuid4().hex}, urgent=False)
        for request in requests
    ]
    return Pass(name, time.perf_counter() - start, replies)


async def main(args: argparse.Namespace) -> None:
    questions = common.draw(args.files, args.questions, args.seed)
    recorder, client = Recorder(args), common.client(args)
    try:
        # Neither pass should pay for importing openai, or for the server's first request.
        await Tutor(client).probe()
        await recorder.context_tokens()
        print(f"{await client.model()}, {len(questions)} questions", flush=True)

        tutor, before, start = Tutor(recorder), await cache_counters(args.url), time.perf_counter()
        notes = await asyncio.gather(*(tutor.note(q, option.id) for q in questions for option in q.options))
        together = Pass("Together", time.perf_counter() - start, [reply for _, reply in recorder.exchanges])
        hits, queries = (new - old for new, old in zip(await cache_counters(args.url), before, strict=True))
        print(together)
        print(f"  by vLLM's /metrics: {common.percent(hits, queries)}")
        print(
            f"  notes that passed the checks: {common.percent(sum(map(bool, notes)), len(notes))}", flush=True
        )

        requests = [request for request, _ in recorder.exchanges]
        alone = await one_at_a_time("One at a time, cache defeated", client, requests, cached=False)
        print(alone, flush=True)
        if args.split:
            print(await one_at_a_time("One at a time, with the cache", client, requests, cached=True))
        print(f"Speed-up: {alone.seconds / together.seconds:.1f}×")
    finally:
        await recorder.close()
        await client.close()


if __name__ == "__main__":
    parser = common.parser(__doc__)
    parser.add_argument("--questions", type=int, default=10)
    parser.add_argument("--split", action="store_true", help="add a pass that tells the cache from batching")
    parser.add_argument("files", nargs="+", type=Path, help="question files")
    asyncio.run(main(parser.parse_args()))
