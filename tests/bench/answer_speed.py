"""The cost of one answer, beside a Bolt app that only acks and opens a modal. Linux only.

uv run python -m tests.bench.answer_speed [--http] [--tls] [--python PYTHON_OF_ANOTHER_QUIZBOT]
"""

import argparse
import asyncio
import ssl
import sys
import time
from collections import defaultdict
from statistics import median, quantiles

from aiohttp import web

from tests.bench import default_bolt
from tests.bench.crowd import WITHOUT_LIMITS, cpu_seconds, stage

ROUNDS, TAPS, WARM_UP = 5, 500, 50
HTTP_ROUNDS, AT_ONCE = 21, 16


async def measure(scene, post):
    """One tap at a time, from the tap to the moment that Slack has its modal."""
    waits = []
    for n, member in enumerate(scene.crowd(WARM_UP + TAPS)):
        if n == WARM_UP:
            waits, cpu = [], cpu_seconds(scene.pid)
        scene.results.arrived.clear()
        began = time.perf_counter()
        await asyncio.gather(scene.tap(member, post, n), scene.results.arrived.wait())
        waits.append(scene.results[-1] - began)
    return (cpu_seconds(scene.pid) - cpu) / TAPS * 1000, median(waits) * 1000


async def behind_tls(scene):
    """Serve the Web API over TLS too, as Slack does, and return the settings that lead there."""
    key, certificate = scene.folder / "key.pem", scene.folder / "certificate.pem"
    making = await asyncio.create_subprocess_exec(
        *("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"),
        *(
            "-keyout",
            key,
            "-out",
            certificate,
            "-subj",
            "/CN=stand-in",
            "-addext",
            "subjectAltName=IP:127.0.0.1",
        ),
        stderr=asyncio.subprocess.DEVNULL,
    )
    await making.wait()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    await web.TCPSite(runner := scene.slack._runner, "127.0.0.1", 0, ssl_context=context).start()
    return {
        "QUIZBOT_SLACK_API_URL": f"https://127.0.0.1:{runner.addresses[-1][1]}/api/",
        "SSL_CERT_FILE": str(certificate),
    }


async def beside_default(scene, python, settings):
    figures = defaultdict(list)
    for _ in range(ROUNDS):
        async with scene.running("-c", WITHOUT_LIMITS, "run", python=python, **settings):
            post = await scene.post()
            figures["quizbot"].append(await measure(scene, post))
        async with scene.running(default_bolt.__file__, **settings):
            figures["default Bolt"].append(await measure(scene, post))
    medians = {name: [median(column) for column in zip(*runs, strict=True)] for name, runs in figures.items()}
    for name, (cpu, wait) in medians.items():
        print(f"{name:13} {cpu:.2f} ms of CPU per tap, {wait:.2f} ms from tap to result")
    ours, theirs = medians.values()
    print(f"ratio: CPU {ours[0] / theirs[0]:.2f}, tap to result {ours[1] / theirs[1]:.2f}")


async def cpu_per_tap(scene, post, url, pid):
    """Milliseconds of the server's and of Redis's. Each tap is a new member's first answer."""
    scene.slack.events_url, members = url, scene.crowd(TAPS)
    before = {each: cpu_seconds(each) for each in (pid, scene.redis_pid)}
    await scene.tap_together(members, post, AT_ONCE)
    # A refusal is cheap, and would come as a private reply.
    assert all(member.modal.title == "Your result" for member in members)
    return [(cpu_seconds(each) - seconds) / TAPS * 1000 for each, seconds in before.items()]


async def beside_bare(scene, python, settings):
    """Both servers stay up and take short turns, so that a pair of runs meets the same noise."""
    async with scene.running("-c", WITHOUT_LIMITS, "run", python=python, by_http=True, **settings) as url:
        post, ours = await scene.post(), (url, scene.pid)
        async with scene.running(default_bolt.__file__, by_http=True, **settings) as url:
            _warm_up, *runs = [
                [await cpu_per_tap(scene, post, *server) for server in (ours, (url, scene.pid))]
                for _ in range(1 + HTTP_ROUNDS)
            ]
    columns = {
        "quizbot, ms of CPU per tap": [bot for (bot, _), _ in runs],
        "its Redis": [redis for (_, redis), _ in runs],
        "bare Bolt": [bare for _, (bare, _) in runs],
        "ratio": [bot / bare for (bot, _), (bare, _) in runs],
        "ratio with Redis": [(bot + redis) / bare for (bot, redis), (bare, _) in runs],
    }
    for name, column in columns.items():
        low, middle, high = quantiles(column)
        print(f"{name:27} {middle:.2f} (quartiles {low:.2f} to {high:.2f})")
    # Medians leave out work that comes only now and then, such as redrawing the post.
    ours, _, theirs, *_ = map(sum, columns.values())
    print(f"{'ratio of all runs together':27} {ours / theirs:.2f}")


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--http", action="store_true", help="signed HTTP and a bare app, not Socket Mode")
    parser.add_argument("--tls", action="store_true", help="the Web API over TLS")
    parser.add_argument("--python", default=sys.executable, help="measure the quizbot installed there")
    options = parser.parse_args()
    async with stage() as scene:
        scene.slack.rate_limits = False
        settings = await behind_tls(scene) if options.tls else {}
        await (beside_bare if options.http else beside_default)(scene, options.python, settings)


if __name__ == "__main__":
    asyncio.run(main())
