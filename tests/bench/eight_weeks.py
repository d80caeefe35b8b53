"""A team's eight weeks to an exam: `python -m tests.bench.eight_weeks [MEMBERS [WEEKS]] [--faults]`.

People use the real bot through the stand-in, and check its screens against notes of their own. The course is
then run again with those who don't share behaving otherwise, and the admin must see just the same.
With `--faults`, each check is shown to fail on a fault that is planted for it.
"""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import zip_longest
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import uvloop
from redis import Redis

from bot.store.embedded import EmbeddedRedis
from tests.bench.weeks.cast import Course, cast, otherwise
from tests.bench.weeks.faults import FAULTS
from tests.bench.weeks.run import Run

CHECKS = (
    *("coverage", "minutes", "misses", "counts"),
    *("messages", "six messages", "one a day", "hours"),
    *("track", "privacy"),
)


def _live(*how):
    return uvloop.run(Run(*how).goes())


def simulate(redis_url, folder, members, weeks, *, twice=True):
    people = list(cast(members))
    others = [(otherwise(habits), zone) for habits, zone in people]
    live = partial(_live, redis_url, folder, Course(weeks))
    if not twice:
        return live(people)
    # Forked, so that a planted fault is in both.
    with ProcessPoolExecutor(2, get_context("fork")) as pool:
        run, other = pool.map(live, (people, others))
    for check, problems in other.failed.items():
        run.failed[check] += [f"In the second run, {problem}" for problem in problems]
    for one, two in zip_longest(run.admin_saw, other.admin_saw, fillvalue=[]):
        run.checked["privacy"] += 1
        if one != two:
            run.failed["privacy"].append(f"The runs differ in {sorted(set(one) ^ set(two))[:2]}")
    run.tally["behaved otherwise"] = sum(one != two for one, two in zip(people, others, strict=True))
    return run


def report(run):
    for check in CHECKS:
        print(f"{check}: {len(run.failed[check])} failed of {run.checked[check]:,}")
        for problem in run.failed[check][:20]:
            print(f"    {problem}")
    diligent = run.diligent
    for name, is_default in (("the default plan", True), ("other plans", False)):
        shares = [student.covered for student in diligent if student.habits.is_default == is_default]
        print(f"Seen, of the bank less a paper, on {name}: {_spread(shares, '.0%')}")
    print(
        f"Told that the goal doesn't fit: {', '.join(s.name for s in diligent if s.was_warned) or 'nobody'}"
    )
    for name, has_rounds in (("no rounds", False), ("rounds", True)):
        sat = [s for s in diligent if s.habits.last_mock and bool(s.habits.rounds) == has_rounds]
        unseen = [student.last_mock_unseen for student in sat]
        print(f"Unseen in the last mock exam, with {name}: {_spread(unseen, '.0f')}")
    print(*(f"{name.capitalize()}: {count:,}" for name, count in run.tally.items()), sep="\n")
    print(f"At the end, {run.last_line}")


def _spread(values, form):
    if not values:
        return "nobody"
    low, middle, high = (format(value, form) for value in (min(values), median(values), max(values)))
    return f"{low} to {high}, median {middle}, among {len(values)}"


def main(redis_url, folder, members, weeks, faults):
    if not faults:
        report(run := simulate(redis_url, folder, members, weeks))
        return all(run.checked[check] and not run.failed[check] for check in CHECKS)
    caught = set()
    for planted in FAULTS:
        with ExitStack() as stack:
            for fault in planted.values():
                stack.enter_context(fault)
            run = simulate(redis_url, folder, members, weeks, twice="privacy" in planted)
        for check in planted:
            problems = run.failed[check]
            print(f"{check}: caught {len(problems)} times.", *problems[:1])
            caught |= {check} if problems else set()
    return caught == set(CHECKS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("members", type=int, nargs="?", default=60)
    parser.add_argument("weeks", type=int, nargs="?", default=8)
    parser.add_argument("--faults", action="store_true")
    asked = parser.parse_args()
    if asked.members < 9 or asked.weeks < 2:
        parser.error("The checks need at least 9 members and 2 weeks.")
    with tempfile.TemporaryDirectory() as name:
        server = EmbeddedRedis(Path(name))
        url = server.join()
        try:
            with Redis.from_url(url) as redis:
                redis.config_set("appendfsync", "no")
                has_passed = main(url, Path(name), **vars(asked))
                used = redis.info("cpu")
            in_redis = used["used_cpu_sys"] + used["used_cpu_user"]
            print(f"CPU: {sum(os.times()[:4]):.0f} s, and {in_redis:.0f} s in Redis")
        finally:
            server.leave()
    sys.exit(not has_passed)
