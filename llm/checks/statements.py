"""Questions that are statements to judge: true or false, alone or as "Statement 1", "Statement 2"."""

import re
from dataclasses import dataclass

from llm.checks import patterns
from llm.checks.clauses import Clause, is_negated, negates, reports_a_belief
from llm.checks.mentions import share, stems
from llm.checks.wording import ask_of
from questions.model import Question
from questions.text import fold

_LABEL = re.compile(r"\bStatement \d ?[|:.)]", re.IGNORECASE)


@dataclass(frozen=True)
class Statement:
    text: str
    is_true: bool


def statements_of(question: Question) -> list[Statement]:
    if len(question.key) != 1:
        return []
    truths = re.split(r"\W+", fold(question.key[0].text))
    texts = [ask_of(question)] if question.kind.rules.is_statement else _LABEL.split(question.prompt)[1:]
    if len(texts) != len(truths) or not set(truths) <= {"true", "false"}:
        return []
    return [Statement(text, truth == "true") for text, truth in zip(texts, truths, strict=True)]


def misjudges(clause: Clause, statements: list[Statement]) -> bool:
    if clause.conditional or reports_a_belief(clause.text.replace("claim is", "")):
        return False
    verdicts = list(patterns.STATEMENT_IS.finditer(clause.text))
    for said in verdicts:
        number = int(said["number"] or 1) if said["number"] or len(statements) == 1 else 0
        called_true = bool(said["true"]) != bool(said["not"])
        if 1 <= number <= len(statements) and called_true != statements[number - 1].is_true:
            return True
    if verdicts or patterns.LIMITED.search(clause.text):
        return False
    return any(_takes_the_other_side(clause, statement) for statement in statements)


def _takes_the_other_side(clause: Clause, statement: Statement) -> bool:
    stated, words = stems(statement.text) - {"true", "fals"}, stems(clause.text)
    agrees = negates(clause.text, stated) == is_negated(statement.text)
    if statement.is_true:
        return not agrees and share(stated, words) >= 0.65
    # Most of a false statement may be true, so only repeating all of it counts.
    return agrees and not clause.conceded and stated <= words and share(words, stated) >= 0.7
