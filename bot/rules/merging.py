"""Working out what an import does to a bank. It never deletes, and never changes a key by itself."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.rules.edits import keeping_edits, loses_edits, text_prints
from bot.rules.keys import as_revision_of
from bot.rules.length import held_if_too_long
from bot.rules.matching import Twins, exact_print, key_print, loose_print, match
from bot.rules.phrases import quoted
from questions.model import Frozen, InvalidQuestion, Option, Question, Status, digest
from questions.text import fold, squeeze


class Origin(Frozen):
    """A stored question as a file last gave it. Only what the file changes after that is taken over."""

    prints: tuple[str, ...]
    keys: tuple[str, ...]
    """Like `prints`, every one that files have given it."""
    content: str
    texts: str = ""
    """The print of each text that files have given it, with spaces between. Any other is an admin's."""

    def after(self, earlier: "Origin | None") -> "Origin":
        if earlier is None:
            return self
        prints, keys = sorted({*self.prints, *earlier.prints}), sorted({*self.keys, *earlier.keys})
        texts = " ".join(sorted({*self.texts.split(), *earlier.texts.split()}))
        return Origin(prints=tuple(prints), keys=tuple(keys), content=self.content, texts=texts)


class Effect(StrEnum):
    NEW = "new"
    UPDATED = "updated"
    DUPLICATE = "duplicate"


@dataclass(frozen=True)
class PlannedChange:
    fate: Effect
    question: Question
    """As it will stand in the bank."""
    before: Question | None = None
    origin: Origin | None = None
    """None when there is nothing to write."""
    proposal: Question | None = None
    """The file's version, when its key differs from the stored one."""
    twin: str = ""
    """The stored question that this may be an edit of."""


def plan(
    bank: str,
    incoming: Sequence[Question],
    stored: Mapping[str, Question],
    origins: Mapping[str, Origin],
    taken: Container[str],
) -> list[PlannedChange]:
    """One step per incoming question. `taken` holds those of their ids that any bank already uses."""
    exacts, distinct = [exact_print(question) for question in incoming], dict[str, Question]()
    for exact, question in zip(exacts, incoming, strict=True):
        distinct.setdefault(exact, question)
    matches = match(distinct, stored, {question_id: origin.prints for question_id, origin in origins.items()})
    unclaimed = stored.keys() - set(matches.values())
    twins = Twins(q for q in stored.values() if q.id in unclaimed and q.status is not Status.RETIRED)
    used, first, steps = set(stored), dict[str, Question](), []

    def as_new(question: Question) -> Question:
        new_id = question.id
        while new_id in taken or new_id in used:
            new_id = "q" + digest(bank, new_id)
        used.add(new_id)
        return question.model_copy(update={"id": new_id, "bank": bank})

    for exact, question in zip(exacts, incoming, strict=True):
        if exact in first:
            steps.append(PlannedChange(Effect.DUPLICATE, first[exact]))
            continue
        origin = Origin(
            prints=(exact, loose_print(question)),
            keys=(key_print(question),),
            content=_content(question),
            texts=" ".join(sorted(text_prints(question))),
        )
        old = stored.get(matches.get(exact, ""))
        step = old and _update(old, question, origins.get(old.id), origin)
        step = step or _add(as_new(question), origin, old or twins.find(question))
        is_written = step.fate is not Effect.DUPLICATE
        steps.append(replace(step, question=held_if_too_long(step.question)) if is_written else step)
        first[exact] = steps[-1].question
    return steps


def _add(question: Question, origin: Origin, twin: Question | None) -> PlannedChange:
    if twin is None or question.status is Status.RETIRED:
        return PlannedChange(Effect.NEW, question, origin=origin)
    reason = f"It looks like an edit of {quoted(squeeze(twin.prompt))}. {question.review_reason}".strip()
    return PlannedChange(Effect.NEW, _held(question, reason), origin=origin, twin=twin.id)


def _update(old: Question, given: Question, last: Origin | None, origin: Origin) -> PlannedChange | None:
    """None if too little of the stored question is left for this to be taken as an edit of it."""
    if last and last.content == origin.content:
        return PlannedChange(Effect.DUPLICATE, old)
    new, is_known_key = as_revision_of(old, given), last is not None and origin.keys[0] in last.keys
    origin, same_key = origin.after(last), _same_key(old, new)
    # Nothing is graded against a card's back, so a file may reword it freely.
    is_new_back = old.kind is new.kind and not new.kind.rules.is_graded and new.has_key and not is_known_key
    if not old.has_key:
        merged = new.changed(status=Status.RETIRED) if old.status is Status.RETIRED else new
    elif is_new_back or (same_key and not any(option.accepted for option in old.options)):
        merged = new.changed(status=old.status, review_reason=old.review_reason, void=old.void)
    elif (same_key or is_known_key or not new.has_key) and (ruled := _under_key_of(old, new)):
        # The file says nothing new about the key, so an admin's ruling stands.
        is_unsure = not new.has_key and fold(old.prompt) != fold(new.prompt)
        merged = _held(ruled, "The file reworded it. Check that the key still holds.") if is_unsure else ruled
    elif new.has_key:
        reason = (
            f"The file now gives {', '.join(map(quoted, new.right_answers))} as the answer, "
            f"and the stored key is {', '.join(map(quoted, old.right_answers))}."
        )
        return PlannedChange(Effect.UPDATED, _held(old, reason), old, origin, proposal=new)
    else:
        return None
    if old.revision > 1:
        from_files = last.texts.split() if last else []
        merged = keeping_edits(old, merged, from_files)
        if loses_edits(old, merged, from_files):
            reason = "The file changes text that may have been edited here."
            return PlannedChange(Effect.UPDATED, _held(old, reason), old, origin, proposal=merged)
    return PlannedChange(Effect.DUPLICATE if merged == old else Effect.UPDATED, merged, old, origin)


def _under_key_of(old: Question, new: Question) -> Question | None:
    """The new wording with the old key, if that is still there. Reasons for another key are left out."""
    was, texts = {o.id: o for o in old.options}, {o.id: fold(o.text) for o in new.options}
    if old.kind.has_options != new.kind.has_options or any(texts.get(o.id) != fold(o.text) for o in old.key):
        return None
    options = []
    for option in new.options:
        ruled = was.get(option.id, Option(id=option.id, text=""))
        agrees = option.correct == ruled.is_right or not new.has_key
        rationale = (option.rationale if agrees else "") or ruled.rationale
        options.append(ruled.model_copy(update={"text": option.text, "rationale": rationale}))
    wording = {name: getattr(new, name) for name in ("prompt", "topic", "source", "image", "ref")}
    explanation = new.explanation if not new.has_key else ""
    try:
        return old.changed(options=tuple(options), explanation=explanation or old.explanation, **wording)
    except InvalidQuestion:
        return None


def _held(question: Question, reason: str) -> Question:
    """One that is retired stays so, and is held if it is ever restored."""
    status = Status.RETIRED if question.status is Status.RETIRED else Status.REVIEW
    return question.changed(status=status, review_reason=reason)


def _same_key(old: Question, new: Question) -> bool:
    """By its text: options that look alike share an id, and 40 GB is not 80 GB."""

    def key(question: Question) -> tuple[object, ...]:
        texts = set(map(fold, question.right_answers))
        return question.kind, question.tolerance, {o.id for o in question.key}, texts

    return key(old) == key(new)


def _content(question: Question) -> str:
    return digest(question.model_dump_json(exclude={"id", "bank", "revision"}, exclude_defaults=True))
