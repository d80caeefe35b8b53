"""Cutting an English sentence into clauses, and telling those that assert something from the rest."""

import re
from dataclasses import dataclass

from llm.checks.mentions import stems

_JOINT = re.compile(
    r"(?:^|[,;:]? |(?<=because ))"
    r"(but|yet|however|whereas|while|although|though|because|since|unless|if|when)\b,? ?"
    r"|[,;] (so|as|and(?= (?:it|they|this|that|the|so|you)\b)|which)\b ?"
    r"|;|,? - |(?<!\bis)(?<!\bare)(?<!answer)(?<!answers): "
    r"|, (?=(?:it|they|this|you)\b)| and (?=(?:it|they|is|are)\b)",
    re.IGNORECASE,
)
_PREAMBLE = re.compile(
    r"^(?:\W*(?:actually|in fact|in reality|indeed|therefore|thus|hence|so|here|instead|yes|overall|also"
    r"|in this (?:case|scenario|context)|in short|it is true that)\b)*[\s,*]*",
    re.IGNORECASE,
)
_CONTRASTS = ("but", "yet", "however", "though", "although", "whereas")
_CONCESSIONS = ("while", "although", "though")
_CONDITIONS = ("if", "when", "unless")
_BELIEF = re.compile(
    r"(?<!\bI )\b(?:think|thought|assum|believ|suppos|expect|conclud|imagin|guess|claim|impl[iy]|suggest"
    r"|misconce|misunderst|idea that|notion|tempt|confus|mistak|whether"
    r"|(?:not|n't) (?:mean|make|follow|say))",
    re.IGNORECASE,
)
_NEGATION = re.compile(
    r"\b(?:not(?! only| just)|no|never|cannot|neither|nor|none|except)\b|n't\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Clause:
    text: str
    conceded: bool
    """It is granted only to be set against something: "X is fast, but ..."."""
    conditional: bool
    """The sentence is about some other case: "X would be right if ..."."""


def clauses_of(sentence: str) -> list[Clause]:
    texts, joints, start = [], [""], 0
    for match in _JOINT.finditer(sentence):
        texts.append(sentence[start : match.start()])
        joints.append((match[1] or match[2] or "").lower())
        start = match.end()
    texts.append(sentence[start:])
    for place in reversed(range(1, len(texts))):
        # In "While X is fast, Y is right" only the first half is conceded.
        if joints[place] in _CONCESSIONS and not texts[place - 1].strip() and ", " in texts[place]:
            texts[place : place + 1] = texts[place].split(", ", 1)
            joints.insert(place + 1, "")
    clauses = []
    for place, text in enumerate(texts):
        later = joints[place + 1 :]
        conceded = joints[place] in _CONCESSIONS or any(joint in _CONTRASTS for joint in later)
        conditional = any(joint in _CONDITIONS for joint in joints[max(place - 1, 0) : place + 2])
        if text := _PREAMBLE.sub("", text).strip():
            clauses.append(Clause(text, conceded, conditional))
    return clauses


def asserted(sentence: str) -> list[str]:
    return [c.text for c in clauses_of(sentence) if not (c.conditional or reports_a_belief(c.text))]


def is_conditional(sentence: str) -> bool:
    return any(clause.conditional for clause in clauses_of(sentence))


def reports_a_belief(text: str) -> bool:
    return bool(_BELIEF.search(text))


def is_negated(text: str) -> bool:
    return bool(_NEGATION.search(text))


def negates(text: str, about: set[str]) -> bool:
    """A "not" that comes after the last of these stems belongs to something else."""
    words = text.split()
    last = max((place for place, word in enumerate(words) if stems(word) & about), default=0)
    return is_negated(" ".join(words[: last + 1]))


def negated_stems(text: str) -> set[str]:
    """The stems between each "not" and the next comma."""
    return {stem for part in _NEGATION.split(text)[1:] for stem in stems(part.split(",")[0])}


def before_negation(text: str) -> str:
    return _NEGATION.split(text)[0]
