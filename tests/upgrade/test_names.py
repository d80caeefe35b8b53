"""A program written against a release keeps working."""

from pathlib import Path

import pytest

from quizbot_compat.moved import MOVED
from tests.upgrade.names import fault, misfit

RELEASES = sorted(Path(__file__).parent.glob("names-*.txt"))


def names_in(release):
    return dict(line.partition(" ")[::2] for line in release.read_text().splitlines())


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_is_there_and_takes_the_same_calls(release):
    faults = [f"{name} {why}" for name, was in names_in(release).items() if (why := fault(name, was))]

    assert not faults, "\n".join(faults)


def test_the_table_holds_only_names_that_were_released():
    assert set(MOVED) - {name for release in RELEASES for name in names_in(release)} == set()


def test_an_old_path_gives_the_very_module_that_moved():
    import llm.server.gpus
    from llm import gpus

    assert gpus is llm.server.gpus


def test_a_name_that_never_was_is_still_an_error():
    assert fault("llm.client:Nothing", "") == "is gone"
    assert fault("questions.model:Question.nothing", "") == "is gone"


@pytest.mark.parametrize(
    ("new", "why"),
    [
        ("(a, b=..., c=None)", ""),
        ("(a, c=...)", "lost its parameter b"),
        ("(a, *, b=...)", "lost its parameter b"),
        ("(a, c=None, b=...)", "moved its parameter b"),
        ("(a, b)", "changed the default of b"),
        ("(a, b=..., *, c)", "needs a new parameter c"),
        ("async (a, b=...)", "is called in another way"),
    ],
)
def test_a_signature_may_only_gain_what_is_optional(new, why):
    assert misfit("(a, b=...)", new) == why
