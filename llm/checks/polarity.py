"""Finding a clause that takes a question's own words and gets their "not" the wrong way round.

A small model does that most where the question has a negative in it, or is a statement to judge.
"""

import re

from llm.checks import patterns
from llm.checks.clauses import asserted, is_negated, negated_stems, negates
from llm.checks.mentions import share, stems
from llm.checks.statements import statements_of
from llm.checks.wording import ask_of, wants_the_exception
from questions.model import Option, Question

_HALF = 0.5
_NEARLY_ALL = 0.85


def turns_the_question_round(question: Question, option: Option, sentence: str) -> bool:
    rules = (_swaps_the_exception, _flips_a_statement, _denies_the_key_in_its_own_words)
    return any(rule(question, option, text) for text in asserted(sentence) for rule in rules)


def _swaps_the_exception(question: Question, option: Option, text: str) -> bool:
    """After "Which is NOT a metal?" only the key may be said not to be one, and only the rest to be one."""
    ask = ask_of(question)
    if not wants_the_exception(question) or not is_negated(ask):
        return False
    words = stems(text)
    asked = stems(ask) - {"except"}
    if share(asked, words) < _HALF or not negated_stems(ask) <= words:
        return False
    named = [o for o in question.options if share(stems(o.text) - stems(ask), words) >= _NEARLY_ALL]
    if not named and patterns.PRONOUN.match(text):
        named = [option]
    return len({o.correct for o in named}) == 1 and named[0].correct != negates(text, asked)


def _flips_a_statement(question: Question, _: Option, text: str) -> bool:
    for statement in statements_of(question):
        stated, agrees = stems(statement.text), _is_negative(text) == _is_negative(statement.text)
        # One changed word can correct a false statement, so it takes nearly all of them to repeat it.
        if agrees != statement.is_true and share(stated, stems(text)) >= (_HALF if statement.is_true else 1):
            return True
    return False


def _denies_the_key_in_its_own_words(question: Question, option: Option, text: str) -> bool:
    """A negative clause made only of the question's words and the key's can be about nothing else."""
    keyed = {stem for right in question.key for stem in stems(right.text)}
    said = [ask_of(question), *(right.text for right in question.key)]
    if not is_negated(text) or any(map(is_negated, said)) or statements_of(question):
        return False
    if patterns.PRONOUN.match(text) and not option.correct:
        return False
    words, asked = stems(text), stems(question.prompt)
    telling = keyed - asked - (set() if option.correct else stems(option.text))
    return bool(words & telling) and len(words & asked) >= 2 and words <= keyed | asked


def _is_negative(text: str) -> bool:
    return is_negated(text) != bool(re.search(r"(?i)\bnon-", text))
