"""A question as an admin types it into a form."""

from collections.abc import Mapping

from bot.errors import Refusal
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


def reworded(question: Question, texts: Mapping[str, str]) -> Question:
    """Options keep their ids and their places in the key. A text that isn't given stays."""

    def text(name: str, old: str) -> str:
        return texts.get(name, old).strip("\n").rstrip()

    options = tuple(
        o.model_copy(
            update={"text": text(f"option-{o.id}", o.text), "rationale": text(f"why-{o.id}", o.rationale)}
        )
        for o in question.options
    )
    return question.changed(
        prompt=text("prompt", question.prompt),
        # New wording may ask for another number of answers.
        pick=question.pick if text("prompt", question.prompt) == question.prompt else 0,
        options=options,
        answers=(text("back", ""),) if "back" in texts else question.answers,
        explanation=text("explanation", question.explanation),
        topic=text("topic", question.topic).strip(),
    )
