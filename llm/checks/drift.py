"""Finding where a note with the right verdict drifts off the key.

These rules are stricter than `stance` and refuse some sound sentences. A note can afford that, since
it is cut short or written again before anyone sees it. A streamed reply cannot.
"""

import re

from llm.checks import arithmetic, clauses, patterns, wrong_options
from llm.checks.clauses import asserted, is_negated, negated_stems, reports_a_belief
from llm.checks.mentions import gives, share, stems
from llm.checks.statements import Statement, statements_of
from llm.checks.wording import ask_of, parts_of_the_key, wants_the_exception
from questions.model import Option, Question

MISCALCULATES = "reaches a number that is not the key"
MISSTATES = "misstates the key"
SUPPORTS = "supports a wrong option"
FAULTS = (MISCALCULATES, MISSTATES, SUPPORTS)

_WORDS_OF_A_CLAIM = 3
_MOST = 0.6


def fault(question: Question, option: Option, sentence: str) -> str | None:
    """`sentence` is the model's own, without the opening that it was given."""
    if arithmetic.has_a_false_sum(sentence) or arithmetic.leads_away_from_the_key(question, sentence):
        return MISCALCULATES
    if arithmetic.errs_the_other_way(question, option, sentence) or _gives_another_answer(question, sentence):
        return MISSTATES
    if len(question.key) > 1 and patterns.THE_ONLY_ONE.search(sentence):
        return MISSTATES
    if option in parts_of_the_key(question):
        return MISSTATES if _denies_a_part(question, option, sentence) else None
    if claims := _claims(question):
        return MISSTATES if _turns_a_claim_round(claims, sentence) else None
    if _negates_the_key(question, option, sentence) or _credits_the_key_elsewhere(question, sentence):
        return MISSTATES
    return SUPPORTS if wrong_options.are_supported(question, option, sentence) else None


def _denies_a_part(question: Question, option: Option, sentence: str) -> bool:
    """Whether it negates the words of the question, or of an option that the key takes in."""
    held = stems(ask_of(question)) | stems(option.text)
    if is_negated(ask_of(question)) or is_negated(option.text):
        return False
    return any(negated_stems(text) & held for text in asserted(sentence) if "the only" not in text)


def _gives_another_answer(question: Question, sentence: str) -> bool:
    """Whatever follows "the correct order is" or "the output will be" has to be the key."""
    said = patterns.GIVES_THE_ANSWER.search(sentence)
    if not said or reports_a_belief(sentence[: said.start()]) or statements_of(question):
        return False
    if not said["right"] and not stems(said[0]) & stems(question.prompt):
        return False
    if clauses.is_conditional(sentence):
        return False
    return not any(gives(sentence, right, question) for right in question.key)


def _turns_a_claim_round(claims: list[Statement], sentence: str) -> bool:
    """Whether it negates words that the key holds to be so."""
    return any(
        len(negated_stems(text) & _held(claim)) >= 2 for text in asserted(sentence) for claim in claims
    )


def _negates_the_key(question: Question, option: Option, sentence: str) -> bool:
    """Whether it denies the key's words of the thing asked about, or the question's words of the key."""
    ask = ask_of(question)
    if is_negated(ask):
        return False
    for text in asserted(sentence):
        subject, denied = stems(clauses.before_negation(text)), negated_stems(text)
        if patterns.PRONOUN.match(text) and len(subject) <= 1 and text == asserted(sentence)[0]:
            subject = stems(option.text)
        for right in (right for right in question.key if not is_negated(right.text)):
            words = stems(right.text) - stems(question.prompt)
            if subject and subject <= stems(ask) and share(words, denied) >= _MOST:
                return True
            if subject == stems(right.text) and len(denied) >= 2 and denied <= stems(ask):
                return True
    return False


def _credits_the_key_elsewhere(question: Question, sentence: str) -> bool:
    """In "A does <the key>, while B does ...", where the question asks what B does."""
    first, *rest = re.split(r", (?:while|whereas) ", sentence, maxsplit=1)
    if not rest:
        return False
    asked = stems(ask_of(question)).difference(stems(first), *(stems(o.text) for o in question.key))
    return bool(asked & stems(" ".join(rest[0].split()[:2]))) and any(
        len(words := stems(right.text)) >= _WORDS_OF_A_CLAIM
        and share(words, stems(first)) >= _MOST > share(words, stems(rest[0]))
        for right in question.key
    )


def _claims(question: Question) -> list[Statement]:
    if wants_the_exception(question):
        return [Statement(option.text, not option.correct) for option in question.options]
    return statements_of(question)


def _held(claim: Statement) -> set[str]:
    """What a true claim asserts, or what a false one denies."""
    denied = negated_stems(claim.text)
    if not claim.is_true:
        return denied
    return set() if denied else stems(claim.text)
