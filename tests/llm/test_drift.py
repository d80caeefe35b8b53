import pytest

from llm.checks import drift
from llm.checks.notes import Reader
from llm.tasks.notes import note_fault, opening
from llm.tasks.tutor import Tutor
from questions.grading import Answer
from questions.model import Question
from tests.llm.examples import BATS, CAMERAS, HEAP, OWLS, TWO_STATEMENTS, WALL, asking, option
from tests.support.fake_vllm import FakeVllm

OUTFITS = asking("How many outfits do 4 shirts, 3 skirts and 2 hats make?", ["24"], ["9", "12", "48"])
BUILD = asking("In what order is a program built?", ["Parse, check, emit"], ["Check, parse, emit"])
PRINTED = asking("What is the output of `print(type([]).__name__)`?", ["list"], ["tuple", "array"])
LEASE = asking("What must a tenant do?", ["Replace light bulbs and batteries"], ["Repair the roof"])
SORT = asking("How does bubble sort's time grow?", ["Quadratic in size"], ["Linear in size"])
ODD_SET = asking(
    "Which statement about sets is false?",
    ["Sets do not drop duplicate items"],
    ["Sets give fast membership tests on average, even when large"],
)
AREA = asking("What is the area of a rectangle with sides 3 and 4?", ["12"], ["7", "14"])
VISA = asking("Paid work abroad requires which official paper?", ["Work permit"], ["Tourist visa"])
MAMMAL = asking("It is the only mammal that does not walk well.", ["Sloth"], ["Otter"])
PETS = asking("Which pets does the lease allow?", ["Cats only"], ["Cats and ferrets", "Parrots"])
SPRAIN = asking("What helps a sprained ankle?", ["Rest it"], ["Keep running on it"])
STACKS = asking("Why does deep recursion crash?", ["Frames pile up"], ["Calls are slow and memory is leaked"])


def fault(question: Question, start: str, note: str) -> str | None:
    return note_fault(question, option(question, start), note)


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (OUTFITS, "12", "It forgets the hats. With them there are 4 x 3 x 3 = 36."),
        (OUTFITS, "24", "Each choice multiplies, giving 4 * 4 * 2 = 24."),
        (OUTFITS, "9", "It adds the counts. Multiplying makes 24, and swapping hats makes 96."),
        (AREA, "14", "That is the way round it. Its area is 7."),
        (AREA, "14", "Area is one side times the other, and for this shape it is 7."),
        (WALL, "1961", "It stood until 1987."),
        (HEAP, "Heap", "Ten levels hold plenty, since 2^10 = 100."),
    ],
)
def test_a_note_that_miscalculates_is_refused(question: Question, about: str, note: str) -> None:
    assert fault(question, about, note) == drift.MISCALCULATES


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (OUTFITS, "48", '"48" is wrong because it is too low for so many garments.'),
        (BUILD, "Check", "Checking needs a tree. The correct order is parse, emit, check."),
        (PRINTED, "tuple", "Brackets are square. The output will be dict."),
        (HEAP, "Stack", "It ignores rank. The right structure is a balanced tree."),
        (CAMERAS, "Move", "This is right because it is the only option that adds arithmetic units."),
        (LEASE, "Repair", "A tenant does not replace light bulbs, as the owner visits."),
        (LEASE, "Repair", "Owners replace light bulbs and batteries, while tenants keep things clean."),
        (ODD_SET, "Sets give", "Hashing is costly, so membership tests are not fast for large ones."),
        (ODD_SET, "Sets do", "Hashing keeps everything, so they never drop a duplicate."),
    ],
)
def test_a_note_that_misstates_the_key_is_refused(question: Question, about: str, note: str) -> None:
    assert fault(question, about, note) == drift.MISSTATES


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (SORT, "Quad", "Its passes grow linearly with size."),
        (VISA, "Tour", "Paid work abroad requires a tourist visa from the embassy."),
        (MAMMAL, "Otter", '"Otter" is wrong because it is the only mammal that does not walk well.'),
        (PETS, "Cats and", "The lease is strict, and it allows cats and ferrets."),
        (PETS, "Parrots", '"Parrots" is wrong because they are the pets that a lease would allow.'),
        (SPRAIN, "Keep", "Runners should keep running to stay loose, but they also need rest."),
        (SPRAIN, "Rest", "Ligaments heal slowly. The other options, while valid in themselves, matter less."),
        (STACKS, "Calls", "While it is true that memory is leaked, the depth matters more."),
    ],
)
def test_a_note_that_supports_a_wrong_option_is_refused(question: Question, about: str, note: str) -> None:
    assert fault(question, about, note) == drift.SUPPORTS


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (OUTFITS, "9", "It adds, as in 4 + 3 + 2 = 9. Choices multiply: 4 x 3 x 2 = 24."),
        (OUTFITS, "24", "Skirts and hats pair up in 6 ways, and the shirts make that 24."),
        (OUTFITS, "12", '"12" is wrong because it is too low, with the hats left out.'),
        (HEAP, "Heap", "Ten levels hold about 1,000 items, and (1 + 1) * 5 = 10."),
        (BUILD, "Check", "Checking needs a tree. The correct order is parse, check, emit."),
        (PRINTED, "tuple", "Brackets are square. The output will be list."),
        (HEAP, "Stack", "It pops the newest item, and the result is starvation."),
        (LEASE, "Repair", "Tenants replace light bulbs and batteries, while owners see to the structure."),
        (LEASE, "Repair", "A tenant does not repair the roof, which belongs to the structure."),
        (AREA, "14", "Its perimeter is 14. Its area is 12."),
        (VISA, "Tour", "A holiday abroad requires a tourist visa, which forbids earning."),
        (MAMMAL, "Otter", "It runs nimbly. The sloth is the only mammal that does not walk well."),
        (PETS, "Cats and", "The lease allows cats, and says nothing kind of weasels."),
        (SPRAIN, "Keep", "It assumes that you should keep running through pain, which tears more fibres."),
        (SORT, "Quad", "One pass is linear in size, but there is a pass for every item."),
        (ODD_SET, "Sets do", "Equal items share a hash, so a second copy is not stored."),
    ],
)
def test_a_note_that_keeps_to_the_key_is_kept(question: Question, about: str, note: str) -> None:
    assert fault(question, about, note) is None


def test_a_follow_up_may_work_another_example() -> None:
    assert Reader(OUTFITS, Answer()).fault("With 5 shirts there would be 30.") is None


async def test_a_drifting_end_is_dropped_with_no_retry(server: FakeVllm, tutor: Tutor) -> None:
    server.say("it forgets the hats. They make it 36. Count every garment.")
    (draft,) = await tutor.drafts(OUTFITS, option(OUTFITS, "12").id)
    assert (draft.text, draft.fault) == ('"12" is wrong because it forgets the hats.', None)
    assert draft.dropped == "They make it 36. Count every garment."


@pytest.mark.parametrize(
    "reply",
    [
        "the hats make it 36. Count every garment.",
        "it is incorrect. The hats make it 36.",
        'it forgets the hats. "48" is the correct answer.',
    ],
    ids=["drifts at once", "nothing sound before", "a wrong verdict"],
)
async def test_other_notes_are_not_rescued(reply: str, server: FakeVllm, tutor: Tutor) -> None:
    server.always = reply
    assert await tutor.note(OUTFITS, option(OUTFITS, "12").id) is None
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("question", "told"),
    [
        (OWLS, "the statement is true"),
        (BATS, "the statement is false"),
        (TWO_STATEMENTS, "Statement 1 is true and Statement 2 is false"),
    ],
)
async def test_the_model_is_told_which_statements_hold(question: Question, told: str, tutor: Tutor) -> None:
    for each in question.options:
        assert told in opening(each, question)
        assert told in str(await tutor.note(question, each.id))
