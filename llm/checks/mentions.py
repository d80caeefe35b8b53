"""Telling which of a question's options a phrase is about."""

import re
from dataclasses import dataclass

from questions.model import Option, Question
from questions.text import squeeze

_FILLER = re.compile(
    r"a|an|the|of|to|in|on|at|by|for|from|with|as|and|or|is|are|was|were|be|been|being|it|its|this|that|these"
    r"|those|they|their|them|you|your|we|our|do|does|did|can|could|will|would|should|may|might|has|have|had"
    r"|which|what|who|whom|when|where|why|how|such|than|then|there|so|if|into|also|not|no|s|t|following"
    r"|(?:do|does|did|is|are|was|were)n|cannot"
    r"|use|uses|used|using|choose|choosing|select|selecting|pick|picking|options?|answers?|choices?|statements?"
)
_WORD = re.compile(r"\d+(?:[.,]\d+)*\w*|\w+[+#]*")
_MARK = re.compile(r"⟦(\d+)⟧")
_WORDS_TO_KNOW_UNQUOTED = 4
_WORDS_OF_A_SHORT_KEY = 3


def stems(text: str) -> set[str]:
    """The words that carry meaning, less their commonest English endings."""
    words = (word for word in _WORD.findall(_MARK.sub("", text).casefold()) if not _FILLER.fullmatch(word))
    return {re.sub(r"(?<=[a-z]{3})(?:ing|ed|ies|es|(?<!s)s|e|y)$", "", word) for word in words}


def share(part: set[str], within: set[str]) -> float:
    return len(part & within) / len(part) if part else 0


def gives(text: str, right: Option, question: Question) -> bool:
    """Whether the text holds enough of a right option to stand for it."""
    words = stems(right.text)
    # Rivals with the same words differ in order or punctuation, so only the exact text will do.
    if not words or any(stems(other.text) == words for other in question.options if not other.correct):
        return _bare(right.text) in _bare(text)
    return share(words, stems(text)) >= (1 if len(words) <= _WORDS_OF_A_SHORT_KEY else 0.4)


def _bare(text: str) -> str:
    return re.sub(r"[\s`'\"]", "", text).rstrip(".;").casefold()


@dataclass(frozen=True)
class Candidate:
    text: str
    correct: bool
    stems: frozenset[str]


class Mentions:
    def __init__(self, question: Question) -> None:
        keyed = [(o.text, o.correct) for o in question.options] + [(text, True) for text in question.answers]
        # "True" is too common a word to count as a mention unless it is quoted.
        by_words = not question.kind.rules.is_statement
        self.candidates = [
            Candidate(squeeze(text).rstrip(".") or text, correct, frozenset(stems(text) if by_words else ()))
            for text, correct in keyed
        ]
        self._asked = stems(question.prompt)

    def masked(self, text: str) -> str:
        """The text with a mark for each option that it cites, whose own words then count for nothing."""
        text = squeeze(text)
        by_length = sorted(enumerate(self.candidates), key=lambda pair: -len(pair[1].text))
        # Exact case goes first, since `True` and `true` can be rivals.
        for flags in (re.NOFLAG, re.IGNORECASE):
            for place, candidate in by_length:
                words = re.sub("[\"']", "[\"']", re.escape(candidate.text))
                pattern = rf"(?<!\w)[\"'`*]+{words}[.,]?[\"'`*]+(?!\w)"
                if len(candidate.text.split()) >= _WORDS_TO_KNOW_UNQUOTED:
                    pattern += rf"|(?<!\w){words}(?!\w)"
                text = re.sub(pattern, f"⟦{place}⟧", text, flags=flags)
        return text

    def cited(self, phrase: str) -> list[Candidate]:
        return [self.candidates[int(n)] for n in _MARK.findall(phrase) if int(n) < len(self.candidates)]

    def named(self, phrase: str) -> list[Candidate]:
        """Options that a masked phrase cites, or gives nearly all the words of."""
        words = stems(phrase)
        found = [c for c in self.candidates if c.stems - self._asked and share(set(c.stems), words) >= 0.8]
        # "Azure SQL Database" does not also name the option "Database".
        longest = [c for c in found if not any(c.stems < other.stems for other in found)]
        # Options with the same words, such as `a > b` and `b > a`, cannot be told apart by them.
        clear = [c for c in longest if all(o.correct == c.correct for o in longest if o.stems == c.stems)]
        return self.cited(phrase) + clear

    def meant(self, phrase: str) -> list[Candidate]:
        """Like `named`, for a phrase known to stand for an option, where one telling word is enough."""
        if named := self.named(phrase):
            return named
        words = stems(phrase)
        if exact := [c for c in self.candidates if c.text.casefold() == phrase.strip(" .!,").casefold()]:
            return exact if len(exact) == 1 else []
        best = max((share(words, set(c.stems)) for c in self.candidates), default=0)
        closest = [c for c in self.candidates if share(words, set(c.stems)) == best >= 0.6]
        is_telling = any((words & c.stems) - self._asked for c in closest)
        return closest if is_telling and len({c.correct for c in closest}) == 1 else []
