"""Finding where English text takes the other side from a question's key.

It knows verdicts ("X is the better choice"), advice ("you should pick X"), and the question restated
with the wrong answer in it. It does not know facts: a false reason for the right verdict gets through.
"""

import re
from collections.abc import Iterator

from llm.checks import patterns
from llm.checks.clauses import Clause, clauses_of, is_negated, negates, reports_a_belief
from llm.checks.mentions import Candidate, Mentions, share, stems
from llm.checks.statements import misjudges, statements_of
from llm.checks.wording import ask_of, parts_of_the_key, wants_the_exception
from questions.grading import Answer, grade
from questions.model import Question

REVERSES = "reverses the verdict"
PRAISES = "calls a wrong option right"
DENIES = "calls the key wrong"

_ALL_OF_A_CLAIM = 0.85


class Stance:
    """Reads one reply a sentence at a time, remembering what "it" last stood for."""

    def __init__(self, question: Question, answer: Answer) -> None:
        """`answer` is what "this option" and "your answer" refer to."""
        self.mentions = Mentions(question)
        listed = list(zip(question.options, self.mentions.candidates, strict=False))
        self._picked = [candidate for option, candidate in listed if option.id in answer.picks]
        if answer.text and question.kind.rules.is_graded:
            self._picked = [Candidate(answer.text, grade(question, answer).correct, frozenset())]
        if len({candidate.correct for candidate in self._picked}) > 1:
            self._picked = []
        self._it = self._picked
        parts = parts_of_the_key(question)
        self._parts = [candidate for option, candidate in listed if option in parts]
        self._key = [candidate for candidate in self.mentions.candidates if candidate.correct]
        self._claims = [
            (candidate, clause.text)
            for candidate in self.mentions.candidates
            for clause in clauses_of(candidate.text)
            if patterns.HAS_A_VERB.match(clause.text) and len(stems(clause.text)) >= 3
        ]
        self._prompt = stems(question.prompt)
        ask = ask_of(question)
        self._wants_the_exception = wants_the_exception(question)
        self._ask = stems(ask) - {"best", "most", "true", "correct", "two", "thre", "except"}
        self._asks_for_the_odd_one = is_negated(ask) or bool(
            re.search(r"(?i)\b(?:false|incorrect|least)\b", ask)
        )
        self._statements = statements_of(question)

    def fault(self, sentence: str) -> str | None:
        if sentence.rstrip().endswith("?"):
            return None
        for clause in clauses_of(self.mentions.masked(sentence)):
            doubt = patterns.DOUBTS_THE_KEY.search(clause.text)
            if doubt and not (clause.conditional or self._is_belief(clause.text[: doubt.start()])):
                return DENIES
            if misjudges(clause, self._statements) or self._renames_the_answer(clause):
                return DENIES
            # A part of "All of the above" is the wrong pick, and yet what it says holds.
            for found, true_too in ((self._verdicts(clause), []), (self._restatements(clause), self._parts)):
                for about, called_right in found:
                    for candidate in about:
                        if (candidate.correct or candidate in true_too) != called_right:
                            is_theirs = candidate in self._picked and candidate not in true_too
                            return REVERSES if is_theirs else PRAISES if called_right else DENIES
            if not patterns.PRONOUN.match(clause.text):
                self._it = self._subject(clause.text) or self._it
        return None

    def _is_belief(self, text: str) -> bool:
        """An option's own words are no hedge: "the confusion matrix is right" is a verdict."""
        own = frozenset[str]().union(*(candidate.stems for candidate in self.mentions.candidates))
        return reports_a_belief(" ".join(word for word in text.split() if not stems(word) & own))

    def _subject(self, text: str) -> list[Candidate]:
        if patterns.THE_KEY.match(text):
            return self._key
        words = text.split()
        openings = (" ".join(words[:count]) for count in (4, 2, 1))
        return next(filter(None, map(self.mentions.meant, openings)), self.mentions.named(text))

    def _referents(self, phrase: str) -> list[Candidate]:
        phrase = phrase.strip(" ,*")
        everything = self.mentions.candidates
        if not phrase or patterns.PRONOUN.fullmatch(phrase):
            return self._it
        if patterns.THE_PICK.match(phrase):
            return self._picked
        if patterns.EVERY_OPTION.match(phrase):
            return everything
        if patterns.THE_KEY.fullmatch(phrase):
            return self._key
        if patterns.OTHER_OPTIONS.search(phrase):
            # Whether "the others" takes in the key is unclear, but it does take in the wrong ones.
            return [other for other in everything if not other.correct and other not in self._picked]
        return self.mentions.meant(patterns.SET_ASIDE.split(phrase)[0])

    def _verdicts(self, clause: Clause) -> Iterator[tuple[list[Candidate], bool]]:
        """What the clause calls right or wrong in so many words."""
        text = clause.text
        if bare := patterns.BARE_VERDICT.match(text):
            yield self._picked, bool(bare[1])
        if answered := patterns.ANSWERED.search(text):
            yield self._picked, answered[1].lower() in ("right", "correctly")
        start = 0
        for match in patterns.VERDICT.finditer(text):
            before, after, start = text[start : match.start()], text[match.end() :], match.end()
            if not self._is_belief(before) and not self._is_about_another_case(clause, match, after):
                subject = self._subject_before_a_verdict(before)
                is_praise = bool(match["right"] or match["good"])
                if is_praise or not match["not"] or match["wrong"]:
                    is_denied = bool(match["not"] or re.match(r"(?i)\s*(?:neither|none)\b", before))
                    yield subject, is_praise != is_denied
        # "For logs, the best choice is X" is about another question.
        if clause.conditional or (re.match(r"(?i)(?:for|in|with) ", text) and not patterns.HERE.search(text)):
            return
        # Where the question asks what not to use, the key is what one should pick and should not use.
        advice = [
            match
            for match in patterns.ADVICE.finditer(text)
            if not (clause.conceded or (match["use"] and self._asks_for_the_odd_one))
        ]
        for match in (*patterns.ANSWER_IS.finditer(text), *advice):
            if not self._is_belief(text[: match.start()]):
                for part in re.split(r",? or ", patterns.SET_ASIDE.split(text[match.end() :])[0]):
                    named, *_ = re.split(r", | (?:for|to|with|when) (?!⟦)", part)
                    yield self.mentions.meant(named), not match["not"]
                if not match["not"] and self._is_another_number(text[match.end() :]):
                    yield self._key, False

    def _is_another_number(self, answer: str) -> bool:
        """Whether an answer starts with a number, and never arrives at a key that is one."""
        numbers = {word for right in self._key for word in right.stems if word[0].isdigit()}
        starts_with_one = all(right.text[0].isdigit() for right in self._key) and answer[:1].isdigit()
        return bool(starts_with_one and numbers and not numbers & stems(answer))

    def _subject_before_a_verdict(self, before: str) -> list[Candidate]:
        first, *others = re.split(r"(?i), (?!not\b)|^ and | (?:why|means(?: that)?) ", before)
        if others and not others[-1].strip():
            # An aside stands between the subject and its verb: "X, the cheap one, is right".
            return self._referents(first) or self._it
        return self._referents(others[-1] if others else first)

    def _is_about_another_case(self, clause: Clause, verdict: re.Match[str], after: str) -> bool:
        """ "X is the right tool for logs" is no verdict on a question about something else."""
        is_explicit = bool(re.search(r"(?i)answer", verdict[0]))
        if clause.conditional and (verdict["modal"] or not is_explicit):
            return True
        if (verdict["good"] or verdict["bad"]) and (clause.conceded or self._asks_for_the_odd_one):
            return True
        if re.match(r"(?i)(?:for|in|with|on) (?!this)[^,]*,", clause.text) and not is_explicit:
            return share(stems(clause.text.split(",")[0]), self._prompt) < 0.6
        if re.search(r"(?i)\b(?:partly|partially|technically|half)\b", verdict[0]):
            return clause.conceded
        if (elsewhere := patterns.ELSEWHERE.match(after)) is None:
            return False
        where = elsewhere["where"] or ""
        if is_explicit and not (verdict["modal"] or clause.conceded):
            return False
        if re.match(r" (?:that|about)\b", after) or clause.conceded:
            return True
        return not patterns.HERE.search(where) and share(stems(where), self._prompt) < 0.6

    def _restatements(self, clause: Clause) -> Iterator[tuple[list[Candidate], bool]]:
        """What the clause puts in the answer's place, or denies that place, without a verdict."""
        text = clause.text
        if clause.conditional or self._is_belief(text) or self._statements:
            return
        if (tail := patterns.NOT_THAT.search(text)) and (rejected := self.mentions.named(tail[1])):
            text = text[: tail.start()]
            is_plain = not (self._asks_for_the_odd_one or is_negated(text))
            if is_plain and self._restates(text) and self.mentions.named(text):
                yield rejected, False
        if patterns.LIMITED.search(text):
            return
        if self._restates(text):
            about = self.mentions.named(text) or (self._it if patterns.PRONOUN.match(text) else [])
            is_denial = negates(text, self._ask)
            lumps = re.search(r"(?i)\b(?:all|both|also)\b", text) and not is_denial
            is_answer = is_denial == self._asks_for_the_odd_one
            # "A list can back one, but slowly" grants a wrong option something, and is no verdict.
            is_granted = is_answer and (clause.conceded or self._changes_a_word(text, about))
            if (len({c.correct for c in about}) == 1 or lumps) and not is_granted:
                yield about, is_answer
        elif not clause.conceded and self._asks_for_the_odd_one == self._wants_the_exception:
            yield from self._claims_taken_up(text)

    def _changes_a_word(self, text: str, about: list[Candidate]) -> bool:
        """With "above" in place of "under", it tells what question the option would have answered."""
        words = stems(text)
        foreign = words.difference(self._prompt, {"lik", "all", "both"}, *(c.stems for c in about))
        return bool(foreign and self._ask - words)

    def _renames_the_answer(self, clause: Clause) -> bool:
        """Whether it says that the thing asked for "is called" something other than the key."""
        subject, *name = patterns.IS_CALLED.split(clause.text, maxsplit=1)
        if not name or clause.conditional or self._is_belief(subject) or patterns.LIMITED.search(subject):
            return False
        is_key = any(stems(name[0]) & c.stems or c in self.mentions.cited(name[0]) for c in self._key)
        is_asked = self._restates(f"{subject} called") and stems(subject) <= self._ask
        return is_asked and not (is_key or self._asks_for_the_odd_one or self._statements)

    def _claims_taken_up(self, text: str) -> Iterator[tuple[list[Candidate], bool]]:
        """An option that makes a claim is taken up by repeating it, and denied by negating it."""
        if re.match(r"⟦\d+⟧(?:\W*$| (?:for|by|in|with|on|to|at)\b)", text):
            cited = [option for option in self.mentions.cited(text) if patterns.HAS_A_VERB.match(option.text)]
            yield cited, not self._wants_the_exception
        repeated = [
            (candidate, claim)
            for candidate, claim in self._claims
            # "This is faster" is another option's claim only while that option is the subject.
            if _repeats(text, claim) and (candidate in self._it or not patterns.PRONOUN.match(claim))
        ]
        # Rival claims can differ in a word or in word order alone, and then nothing can be told.
        if len(repeated) == 1:
            candidate, claim = repeated[0]
            agrees = is_negated(text) == is_negated(claim)
            # Part of a false claim may well be true, so only denying a part counts.
            if share(stems(claim), stems(text)) >= _ALL_OF_A_CLAIM or not agrees:
                yield [candidate], agrees != self._wants_the_exception

    def _restates(self, text: str) -> bool:
        # In a question with a "not", a missing word may be the very one that it negates.
        needed = 1 if self._asks_for_the_odd_one else 0.65
        return len(self._ask) >= 2 and share(self._ask, stems(text)) >= needed


def _repeats(text: str, claim: str) -> bool:
    """Whether the text is the claim, the claim with more said after it, or a part of the claim."""
    words, claimed = stems(text), stems(claim)
    if share(claimed, words) >= _ALL_OF_A_CLAIM:
        same_subject = stems(" ".join(claim.split()[:2])) & stems(" ".join(text.split()[:2]))
        return bool(same_subject) or share(words, claimed) >= 0.65
    return len(words) >= 3 and words <= claimed
