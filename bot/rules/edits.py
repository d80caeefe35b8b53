"""Telling what an admin wrote from what a file gave, so that importing the file again spares it."""

from collections.abc import Container

from questions.model import Question, digest


def text_prints(question: Question) -> set[str]:
    return set(map(_print, _texts(question)))


def keeping_edits(old: Question, new: Question, given: Container[str]) -> Question:
    """`new`, with the admin's text where the file only repeats itself. `given` is what files gave."""

    def kept(ours: str, theirs: str) -> str:
        return ours if ours and _print(ours) not in given and _print(theirs) in given else theirs

    was = {option.id: option for option in old.options}
    options = tuple(
        o.model_copy(update={"text": kept(ours.text, o.text), "rationale": kept(ours.rationale, o.rationale)})
        for o in new.options
        for ours in [was.get(o.id, o)]
    )
    texts = {
        name: kept(getattr(old, name), getattr(new, name)) for name in ("prompt", "explanation", "topic")
    }
    return new.changed(options=options, **texts)


def loses_edits(old: Question, new: Question, given: Container[str]) -> bool:
    return any(text and _print(text) not in given for text in _texts(old) - _texts(new))


def _texts(question: Question) -> set[str]:
    of_options = (text for option in question.options for text in (option.text, option.rationale))
    return {question.prompt, question.explanation, question.topic, *of_options}


def _print(text: str) -> str:
    return digest(text)[:6]
