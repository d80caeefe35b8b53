"""A question as an admin types it into a form."""

from collections.abc import Mapping

from bot.errors import Refusal
from bot.rules.keys import carry_ids, turned, with_answers
from questions.build import build
from questions.model import Kind, Option, Question


def written(kind: Kind, prompt: str, key: str, explanation: str = "", topic: str = "") -> Question:
    """Raises Refusal or InvalidQuestion."""
    try:
        fields = kind.rules.written(key)
    except ValueError as error:
        raise Refusal(str(error), "key") from None
    fields.setdefault("kind", kind)
    options = [Option(text=text, correct=correct) for text, correct in fields.pop("options", ())]
    return build(prompt, options, explanation=explanation, topic=topic, **fields)


def is_unchanged(typed: str, stored: str) -> bool:
    """A form doesn't give back the space around a text, nor its kind of line break."""
    return typed.strip().splitlines() == stored.strip().splitlines()


def margin_text(question: Question) -> str:
    return f"{question.tolerance:f}" if question.tolerance else ""


def new_margin(question: Question, typed: str | None) -> str | None:
    return None if typed is None or is_unchanged(typed, margin_text(question)) else typed


def reworded(question: Question, texts: Mapping[str, str]) -> Question:
    """The key stays with its letters, and each id with its option's text. A text that isn't given stays."""

    def text(name: str, old: str) -> str:
        return old if is_unchanged(texts.get(name, old), old) else texts[name].strip("\n").rstrip()

    slots = question.options
    typed = [o.model_copy(update={"text": text(f"option-{o.id}", o.text)}) for o in slots]
    for slot, option in zip(slots, typed, strict=True):
        if option.text != slot.text and [other.text for other in typed].count(option.text) > 1:
            raise Refusal("Another option has this very text.", f"option-{slot.id}")
    new = question.changed(options=carry_ids((*slots, *question.former), typed))
    reasons, unfit = {o.id: o.rationale for o in slots}, turned(question, new)

    def with_reason(slot: Option, option: Option) -> Option:
        """A reason that wasn't rewritten follows its option's text, unless that changes sides."""
        why = text(f"why-{slot.id}", slot.rationale)
        if why in (slot.rationale, reasons.get(option.id)):
            left_behind = "" if slot.id in {o.id for o in new.options} else why
            why = "" if option.id in unfit else reasons.get(option.id, left_behind)
        return option.model_copy(update={"rationale": why})

    prompt, explanation = text("prompt", question.prompt), text("explanation", question.explanation)
    back, topic = "\n".join(question.answers), texts.get("topic", question.topic)
    if (margin := new_margin(question, texts.get("margin"))) is not None:
        new = with_answers(new, new.answers, margin)
    return new.changed(
        prompt=prompt,
        # New wording may ask for another number of answers.
        pick=question.pick if prompt == question.prompt else 0,
        options=tuple(map(with_reason, slots, new.options)),
        answers=new.answers if text("back", back) == back else (text("back", back),),
        explanation="" if unfit and explanation == question.explanation else explanation,
        topic=question.topic if topic.split() == question.topic.split() else topic.strip(),
    )
