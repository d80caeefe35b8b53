"""Changing a question's key or wording while its options keep their ids, and so their history."""

import re
from collections.abc import Collection, Sequence

from bot.errors import Refusal
from bot.rules.phrases import did_you_mean, quoted
from questions.build import with_ids
from questions.kinds.rules import Control
from questions.model import Kind, Option, Question, Status
from questions.text import fold, squeeze


def with_key(question: Question, right: Sequence[str], accepted: Collection[str] = ()) -> Question:
    """`right` is option ids, or the answers of a question without options. The result is ready."""
    if not right:
        raise Refusal("Give at least one right answer.", "key")
    if question.pick > 1 and not question.has_key and len(set(right)) != question.pick:
        raise Refusal(f"The question asks for {question.pick} answers. Give that many, or reword it.", "key")
    settled = {"status": _settled(question), "review_reason": "", "pick": 0, "void": False}
    if not question.kind.has_options:
        stands = not question.kind.rules.is_graded or set(question.answers) <= set(right)
        explanation = question.explanation if stands else ""
        return question.changed(answers=tuple(right), explanation=explanation, **settled)

    def turns(option: Option) -> bool:
        """What the author wrote argues for the old verdict, so it would contradict the new one."""
        return question.has_key and (option.correct or option.accepted) != (option.id in [*right, *accepted])

    def marked(option: Option) -> Option:
        is_right = option.id in right
        marks = {"correct": is_right, "accepted": option.id in accepted and not is_right}
        return option.model_copy(update=marks | {"rationale": "" if turns(option) else option.rationale})

    single = question.kind if question.kind.rules.control is Control.TAP else Kind.CHOICE
    kind = Kind.MULTI if len(set(right)) > 1 else single
    options = tuple(map(marked, question.options))
    explanation = "" if any(map(turns, question.options)) else question.explanation
    return question.changed(options=options, kind=kind, explanation=explanation, **settled)


def _settled(question: Question) -> Status:
    """A new key undoes a void, but not a plain retirement."""
    return Status.RETIRED if question.status is Status.RETIRED and not question.void else Status.READY


def confirmed(question: Question) -> Question:
    """Ready, with the key that it has."""
    accepted = [option.id for option in question.options if option.accepted]
    return with_key(question, [option.id for option in question.key] or question.answers, accepted)


def with_key_of(question: Question, earlier: Question) -> Question:
    """Bring back an earlier key and the reasons that went with it, and keep any rewording since."""
    was = {option.id: option for option in earlier.options}

    def restored(option: Option) -> Option:
        ruled = was.get(option.id, Option(id=option.id, text=""))
        stands = (option.correct, option.accepted) == (ruled.correct, ruled.accepted)
        rationale = option.rationale if stands and option.rationale else ruled.rationale
        return ruled.model_copy(update={"text": option.text, "rationale": rationale})

    are_all_there = was.keys() <= {option.id for option in question.options}
    return question.changed(
        **{name: getattr(earlier, name) for name in ("kind", "answers", "tolerance", "explanation", "void")},
        options=tuple(map(restored, question.options)) if are_all_there else earlier.options,
        status=Status.RETIRED if earlier.status is Status.RETIRED else _settled(question),
        review_reason="",
    )


def voided(question: Question) -> Question:
    return question.changed(void=True, status=Status.RETIRED, review_reason="")


def named_key(
    question: Question, correct: Sequence[str], accept: Sequence[str]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The arguments for `with_key`, from texts. Without `correct`, the present key stays."""
    if not question.kind.has_options:
        return (*(correct or question.answers), *accept), ()
    right = [option_named(question, text) for text in correct] or question.key
    still = [option for option in question.options if option.accepted and not correct]
    accepted = [*still, *(option_named(question, text) for text in accept)]
    return tuple(option.id for option in right), tuple(option.id for option in accepted)


def option_named(question: Question, text: str) -> Option:
    """The option with this text, or the only one that contains it."""
    whole_words = rf"(?<!\w){re.escape(fold(text))}(?!\w)"
    for found in (
        [o for o in question.options if squeeze(o.text) == squeeze(text)],
        [o for o in question.options if fold(o.text) == fold(text)],
        # A lone letter is in most options by chance, and letters differ from round to round.
        [o for o in question.options if len(fold(text)) > 2 and re.search(whole_words, fold(o.text))],
    ):
        if len(found) == 1:
            return found[0]
        if found:
            raise Refusal(f"{quoted(text)} matches {len(found)} options. Give more of the option's text.")
    texts = [option.text for option in question.options]
    fix = did_you_mean(text, texts) or f" Its options are {', '.join(map(quoted, texts))}."
    raise Refusal(f"{quoted(text)} is not an option of this question.{fix}")


def carry_ids(old: Sequence[Option], new: Sequence[Option]) -> tuple[Option, ...]:
    """Give each new option the id of the old one that it is, or that it rewords."""
    from rapidfuzz.fuzz import ratio

    def likeness(a: Option, b: Option) -> float:
        if re.findall(r"\d+", a.text) != re.findall(r"\d+", b.text):
            return 0
        return 101 if a.text == b.text else ratio(fold(a.text), fold(b.text))

    pairs = sorted((-likeness(a, b), n, a.id) for a in old for n, b in enumerate(new))
    ids: dict[int, str] = {}
    for score, n, old_id in pairs:
        if -score >= 60 and n not in ids and old_id not in ids.values():
            ids[n] = old_id
    return with_ids([option.model_copy(update={"id": ids.get(n, "")}) for n, option in enumerate(new)])


def as_revision_of(old: Question, new: Question) -> Question:
    """`new`'s content under `old`'s identity."""
    options = carry_ids(old.options, new.options)
    ref = new.ref or old.ref
    return new.changed(id=old.id, ref=ref, bank=old.bank, revision=old.revision, options=options)
