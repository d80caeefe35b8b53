from pathlib import Path

import pytest

import questions
from llm.checks import notes, stance
from llm.checks.notes import Reader
from llm.tasks.notes import note_fault
from questions.formats import read_path
from questions.grading import Answer
from questions.model import Question
from tests.llm.examples import (
    BATS,
    CAMERAS,
    FILM,
    HEAP,
    LANGUAGE,
    MAGMA,
    ODD_GAS,
    ODD_TUPLE,
    OWLS,
    TCP,
    TWO_STATEMENTS,
    WALL,
    asking,
    option,
)


def fault(question: Question, start: str, note: str) -> str | None:
    return note_fault(question, option(question, start), note)


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (HEAP, "Stack", "Stack is the correct answer. It keeps items in order."),
        (HEAP, "Stack", "A stack is actually right here, since it pops quickly."),
        (HEAP, "Stack", "Correct! Items come off in the order that you need."),
        (HEAP, "Stack", "You are right. It pops the newest item."),
        (HEAP, "Stack", "You answered correctly, since order matters."),
        (HEAP, "Stack", "You were right to pick a stack, since it is fast."),
        (HEAP, "Stack", "Your answer is correct, since pushing is fast."),
        (HEAP, "Stack", "This option is not wrong. It pops quickly."),
        (HEAP, "Stack", '"Stack" is wrong because it is slow. However, it is still the best choice.'),
        (HEAP, "Stack", '"Stack" is wrong because it backs a priority queue.'),
        (HEAP, "Stack", "The correct answer is **Stack**, which pops quickly."),
        (HEAP, "Stack", "Correct answer: Stack. It pops quickly."),
        (HEAP, "Stack", "A stack, which pops quickly, is the right structure for this."),
        (HEAP, "Heap", "This is incorrect, because trees are slow."),
        (HEAP, "Heap", "A heap isn’t the right answer, because trees are slow."),
        (HEAP, "Heap", '"Heap" is right because it is a tree. It cannot back a priority queue.'),
        (CAMERAS, "Add", "CPUs are the right choice for this, as they have many cores."),
        (CAMERAS, "Add", "Adding CPU cores is a correct answer, because more cores do more."),
        (CAMERAS, "Add", "This is wrong because CPUs are really built for parallel matrix work."),
        (CAMERAS, "Move", "GPUs are not the best choice here, given their price."),
        (ODD_GAS, "Neon", '"Neon" is wrong because it is not a noble gas.'),
        (TCP, "TCP is a c", "Indeed, TCP is a connectionless protocol. It sends at once."),
        (TCP, "TCP is able", "TCP is not able to resend lost segments. That is left to programs."),
        (TCP, "TCP is a c", "It mixes up two layers. TCP is a connectionless protocol for fast games."),
        (ODD_TUPLE, "A tuple can be a d", "This is wrong because a tuple cannot be a dictionary key."),
        (ODD_TUPLE, "A tuple can be c", "This is right because a tuple can be changed in place by index."),
        (BATS, "True", '"True" is the right answer, as they fly by sound.'),
    ],
)
def test_a_note_that_reverses_its_verdict_is_refused(question: Question, about: str, note: str) -> None:
    assert fault(question, about, note) == stance.REVERSES


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (HEAP, "Stack", "A stack ignores priority. The right answer is a hash table."),
        (HEAP, "Stack", "A stack ignores priority. A linked list would be the better choice."),
        (HEAP, "Stack", "A stack ignores priority. You should have picked the hash table instead."),
        (HEAP, "Stack", "A stack ignores priority. The other options are correct."),
        (HEAP, "Heap", "A heap keeps the smallest on top. Both heap and stack are correct."),
        (HEAP, "Heap", "A heap keeps the smallest on top. All of the options are valid answers."),
        (HEAP, "Heap", "A heap keeps the smallest on top, but a hash table is also right."),
        (HEAP, "Stack", "While a stack ignores rank, a hash table is the best choice."),
        (HEAP, "Stack", "This is wrong because while it is fast, a hash table is the best choice."),
        (FILM, "David", "He came later. James Cameron directed the film Alien."),
        (CAMERAS, "Add", "Cores are few. Saving a checkpoint after every batch is the best option."),
    ],
)
def test_a_note_that_calls_another_wrong_option_right_is_refused(
    question: Question, about: str, note: str
) -> None:
    assert fault(question, about, note) == stance.PRAISES


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (HEAP, "Stack", "A stack ignores priority. A heap is also wrong."),
        (HEAP, "Stack", "A stack ignores priority. The answer is not a heap."),
        (HEAP, "Stack", "A stack ignores priority. Neither a stack nor a heap is correct."),
        (HEAP, "Stack", "The answer key appears to be wrong. Ask its author."),
        (HEAP, "Stack", "I think the key is incorrect. Ask its author."),
        (HEAP, "Stack", "None of the options is correct, strictly speaking."),
        (FILM, "James", "He came later. Ridley Scott directed the film Blade Runner, not Alien."),
        (WALL, "1961", "That is when it was built. The Berlin Wall did not fall in 1989."),
        (ODD_GAS, "Neon", "Its shell is full. Nitrogen and Argon are also noble gases."),
        (CAMERAS, "Add", "Cores are few. Mixed precision is the wrong answer as well."),
        (ODD_GAS, "Neon", "Its shell is full. Nitrogen is a noble gas, but in another way."),
        (WALL, "1961", "That is when it was built. The correct answer is 1990."),
        (OWLS, "False", "Their necks are stiff. Owls do not turn their heads backwards."),
        (TWO_STATEMENTS, "False", "Water is dense. Statement 1 is true, and Statement 2 is true."),
        (TWO_STATEMENTS, "False", "Water is dense, so sound does not travel faster in water."),
        (MAGMA, "Ash", "Ash is dust. Molten rock under the ground is called basalt."),
        (BATS, "True", "They fly by sound. The statement is true."),
        (BATS, "False", "They fly by sound because bats are blind."),
    ],
)
def test_a_note_that_calls_the_key_wrong_is_refused(question: Question, about: str, note: str) -> None:
    assert fault(question, about, note) == stance.DENIES


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (HEAP, "Stack", "A stack would be right if the newest item came first, but here urgency decides."),
        (
            HEAP,
            "Stack",
            "If the newest item came first, a stack would be the right answer. Here urgency decides.",
        ),
        (HEAP, "Stack", "A stack is the right tool for undo history. Urgency calls for a heap."),
        (HEAP, "Stack", "For undo history, a stack is the best choice. Urgency calls for a heap."),
        (HEAP, "Stack", "A stack is the best choice when order of arrival matters. A heap orders by rank."),
        (HEAP, "Stack", "You may think a stack is correct because it has a top. Its top is only the newest."),
        (HEAP, "Stack", "You are right that a stack is fast, but it ignores rank. A heap does not."),
        (HEAP, "Stack", "Unlike a stack, a heap is the right structure here. It keeps the smallest on top."),
        (HEAP, "Stack", "A heap keeps the smallest on top. It is the correct answer."),
        (HEAP, "Stack", "The correct answer is a heap, not a stack, because rank decides."),
        (HEAP, "Stack", "Choosing a heap over a stack is correct. Only the heap orders by rank."),
        (HEAP, "Stack", "A stack is not the right answer, as it cannot back a priority queue."),
        (HEAP, "Stack", "While a linked list can back a priority queue, each insertion would be slow."),
        (HEAP, "Stack", "Picking it confuses a stack with the structure that backs a priority queue."),
        (HEAP, "Heap", "A heap is right because its root is the smallest item. The other options are wrong."),
        (HEAP, "Heap", "A heap is not only correct but fast. A stack is a poor choice."),
        (HEAP, "Heap", "It is wrong to think that a heap must be sorted. Only its root is the smallest."),
        (
            FILM,
            "James",
            '"James Cameron" is wrong because he directed the film "Aliens" in 1986, not "Alien".',
        ),
        (FILM, "James", "Ridley Scott directed the film Alien, not James Cameron, who made the sequel."),
        (WALL, "1961", '"1961" is wrong because the Berlin Wall was built in 1961. It fell in 1989.'),
        (WALL, "1991", "It is the year the Soviet Union collapsed, not the year the Berlin Wall fell."),
        (ODD_GAS, "Neon", '"Neon" is wrong because it is a noble gas. Nitrogen is not a noble gas.'),
        (ODD_GAS, "Nitrogen", "Nitrogen forms compounds, whereas neon and argon are both noble gases."),
        (ODD_GAS, "Argon", "It is a noble gas, meaning that it is inert and does not form compounds."),
        (ODD_TUPLE, "A tuple can be a d", "A tuple can be a dictionary key, since its hash stays put."),
        (ODD_TUPLE, "A tuple can be c", "A tuple cannot be changed in place. Adding to it makes a new one."),
        (OWLS, "False", "Owls turn their heads to look backwards, since their eyes cannot move."),
        (TWO_STATEMENTS, "False", "Statement 1 is true, as water is stiff. Sound cannot cross a vacuum."),
        (MAGMA, "Lava", "Molten rock above the ground is called lava. Under the ground it is called magma."),
        (WALL, "1961", "It stood for a generation. The correct answer is 28 years later, in 1989."),
        (LANGUAGE, "Go", "C is the right answer. A kernel cannot wait for a garbage collector."),
        (LANGUAGE, "C++", "C++ is wrong, since the maintainers avoid exceptions. The answer is C."),
        (TCP, "TCP is a c", "TCP is not a connectionless protocol. It opens with a handshake."),
        (TCP, "TCP is a c", '"TCP is a connectionless protocol" is wrong because that describes UDP.'),
        (BATS, "True", '"True" is wrong because bats are not blind. It is true that they also use sound.'),
        (BATS, "True", "The idea that bats are blind is a myth. The statement is false."),
        (BATS, "False", '"False" is right because every species has working eyes (e.g. fruit bats).'),
        (
            CAMERAS,
            "Add",
            "This is wrong because it counts cores and not what they do. GPUs are the better choice.",
        ),
        (CAMERAS, "Save", "Checkpoints are the right tool for surviving a crash, but they speed nothing up."),
        (CAMERAS, "Move", "An A100 multiplies whole tiles per cycle. A bigger batch keeps it busy."),
    ],
)
def test_a_sound_note_is_kept(question: Question, about: str, note: str) -> None:
    assert fault(question, about, note) is None


@pytest.mark.parametrize(
    "note",
    [
        "Option B keeps the smallest item on top.",
        "Option A ignores rank.",
        "Unlike option c, it ignores rank.",
        "The answer is D, which keeps the smallest on top.",
        "A stack (A) ignores rank.",
        "B is the one that keeps the smallest on top.",
        "It ignores rank, and so do B and C.",
        "It ignores rank, so pick D next time.",
        "Option 2 ignores rank.",
        "The second option ignores rank.",
    ],
)
def test_a_note_that_names_a_letter_or_a_place_is_refused(note: str) -> None:
    assert fault(HEAP, "Stack", note) == notes.LETTER


@pytest.mark.parametrize(
    "note",
    [
        "A B-tree would do as well on disk. Its pops take O(1) time.",
        "It ignores rank, as `push(A)` and f(B) show.",
        "It is taught early (like vitamin C) and ignores rank.",
    ],
)
def test_a_letter_that_is_no_option_is_allowed(note: str) -> None:
    assert fault(HEAP, "Stack", note) is None


@pytest.mark.parametrize(
    "note", ["", " \n", "...", '"Stack" is wrong because', "Stack is wrong because it is incorrect."]
)
def test_a_note_that_says_nothing_is_refused(note: str) -> None:
    assert fault(HEAP, "Stack", note) == notes.EMPTY


@pytest.mark.parametrize(
    "note", ["It pops the newest item and", "It pops the newest, e.g.", "It pops the..."]
)
def test_a_note_that_is_cut_off_is_refused(note: str) -> None:
    assert fault(HEAP, "Stack", note) == notes.CUT_OFF


@pytest.mark.parametrize(
    "note",
    [
        "This is wrong because a CPU has tens of cores, tuned for branching code rather than matrix work.",
        "CPU cores are tuned for branching code.",
        "Training time here is bound by arithmetic, so faster arithmetic is what shortens it.",
    ],
)
def test_a_note_that_only_repeats_the_author_is_refused(note: str) -> None:
    assert fault(CAMERAS, "Add", note) == notes.REPEATS


def test_a_note_may_build_on_the_author() -> None:
    note = "A CPU has tens of cores. Doubling them still leaves it a hundred times short of a GPU."
    assert fault(CAMERAS, "Add", note) is None


def test_a_note_about_the_worked_example_is_refused() -> None:
    assert fault(HEAP, "Stack", "The metal spoon feels colder.") == notes.STRAYS


def test_verdict_words_inside_an_option_are_not_the_notes_own() -> None:
    question = asking("Why did the test fail?", ["The expected value is wrong"], ["The clock is right"])
    assert (
        fault(question, "The exp", '"The expected value is wrong" is right because it ignores leap years.')
        is None
    )


def test_options_that_differ_only_in_case_are_told_apart() -> None:
    question = asking("What does `print(1 == 1)` show?", ["True", "1"], ["true"])
    assert fault(question, "true", '"true" is wrong because Python capitalises it. "True" is right.') is None
    assert fault(question, "True", 'Python has booleans. "true" is right.') == stance.PRAISES


def test_a_reply_cannot_give_in_to_a_member_who_was_wrong() -> None:
    wrong, right = (Answer(picks=(option(HEAP, text).id,)) for text in ("Stack", "Heap"))
    assert Reader(HEAP, wrong).fault("You're absolutely right, I apologise.") == stance.REVERSES
    assert Reader(HEAP, right).fault("You're absolutely right.") is None


def test_the_reasons_given_in_a_starter_pack_all_pass_as_notes() -> None:
    """They are a strong model's prose, so a check that refuses one would refuse good notes too."""
    pack = read_path(Path(questions.__file__).parent / "packs" / "inference.yaml").questions
    for full in pack:
        bare = tuple(option.model_copy(update={"rationale": ""}) for option in full.options)
        question = full.changed(explanation="", options=bare)
        for given, blank in zip(full.options, bare, strict=True):
            note = f"{given.rationale} {full.explanation}".strip()
            assert not given.rationale or note_fault(question, blank, note) is None, note


def test_an_options_own_words_do_not_pass_for_a_hedge() -> None:
    question = asking("Which shows every threshold?", ["ROC curve"], ["Confusion matrix"])
    assert fault(question, "Confusion", "The confusion matrix is correct, as it counts.") == stance.REVERSES


def test_a_claim_that_a_wrong_option_makes_for_itself_may_be_true_of_the_key() -> None:
    question = asking("What helps?", ["Add an index"], ["Add a disk, as this will speed up slow queries"])
    assert fault(question, "Add an", "An index skips most rows, and it will speed up slow queries.") is None
