import pytest

from llm.tasks.tutor import Suggestion, Tutor
from questions.build import build, true_false
from questions.model import Kind, Option, Question
from tests.llm.examples import option
from tests.support.fake_vllm import CutOff, FakeVllm


def keyless(*texts: str, pick: int = 0) -> Question:
    return build("Which fruit?", [Option(text=text) for text in texts], pick=pick)


FRUIT = keyless("Pear", "Apple", "Quince", "Fig")


async def test_a_steady_model_agrees_with_itself_under_every_order(server: FakeVllm, tutor: Tutor) -> None:
    assert await tutor.suggest(FRUIT) == Suggestion((option(FRUIT, "Apple").id,), agreed=4, asked=4)
    assert len({body["messages"][-1]["content"] for body in server.requests}) == 4


async def test_a_model_with_a_favourite_letter_shows_no_agreement(server: FakeVllm, tutor: Tutor) -> None:
    server.always = "A"
    suggestion = await tutor.suggest(FRUIT)
    assert suggestion and (suggestion.agreed, suggestion.asked) == (1, 4)


async def test_select_two_gets_two_options(tutor: Tutor) -> None:
    question = keyless("Pear", "Fig", "Quince", "Apple", "Plum", pick=2)
    ids = (option(question, "Fig").id, option(question, "Apple").id)
    assert await tutor.suggest(question) == Suggestion(ids, agreed=4, asked=4)


@pytest.mark.parametrize("reply", ["A", "A, A", "A, Z", "I think so", CutOff("A, B")])
async def test_replies_that_are_not_two_options_suggest_nothing(
    reply: str, server: FakeVllm, tutor: Tutor
) -> None:
    server.always = reply
    assert await tutor.suggest(keyless("Pear", "Fig", "Plum", pick=2)) is None


async def test_true_and_false_change_places(tutor: Tutor) -> None:
    suggestion = await tutor.suggest(build("Figs are fruit.", true_false(None)))
    assert suggestion and suggestion.asked == 2


async def test_options_that_point_at_each_other_keep_their_order(tutor: Tutor) -> None:
    suggestion = await tutor.suggest(keyless("Pear", "Fig", "All of the above"))
    assert suggestion and suggestion.asked == 1


async def test_a_fill_in_gets_the_commonest_reply(server: FakeVllm, tutor: Tutor) -> None:
    server.say("Paris.", "Lyon", "Paris")
    assert await tutor.suggest(build("France's capital is ___.")) == Suggestion((), 2, 3, "Paris")


async def test_a_numeric_question_is_only_given_a_number(server: FakeVllm, tutor: Tutor) -> None:
    server.say("Many", "Many", "7")
    assert await tutor.suggest(build("How many seas?", kind=Kind.NUMERIC)) == Suggestion((), 1, 3, "7")


async def test_a_question_that_cannot_fit_suggests_nothing(server: FakeVllm, tutor: Tutor) -> None:
    server.max_model_len = 512
    assert await tutor.suggest(FRUIT.changed(prompt="Which fruit? " * 1000)) is None
