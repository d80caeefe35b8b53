"""Finding where a note speaks for a wrong option without calling it right."""

import re

from llm.checks import patterns
from llm.checks.clauses import asserted, is_conditional, is_negated, negated_stems, reports_a_belief
from llm.checks.mentions import gives, share, stems
from llm.checks.wording import ask_of, parts_of_the_key
from questions.model import Option, Question

_WORDS_OF_A_CLAIM = 3
_HALF = 0.5
_MOST = 0.6
_NEARLY_ALL = 0.8


def are_supported(question: Question, option: Option, sentence: str) -> bool:
    if patterns.THE_OTHERS_TOO.search(sentence) and not parts_of_the_key(question):
        return True
    of_this_one = (_grants_its_claim, _argues_for_a_rival, _answers_with_it, _fits_it_to_the_question)
    if any(rule(question, option, sentence) for rule in of_this_one):
        return True
    return _adds_one(question, sentence) or _advises_one(question, sentence)


def _grants_its_claim(question: Question, option: Option, sentence: str) -> bool:
    """Whether it says, as a fact, what the wrong option that it is about says."""
    claimed = _telling(question, option)
    if option.correct or is_negated(option.text) or len(stems(option.text)) < _WORDS_OF_A_CLAIM:
        return False
    if (granted := patterns.GRANTED.search(sentence)) and share(stems(granted[1]), stems(option.text)) >= 0.5:
        return True
    is_a_claim = patterns.HAS_A_VERB.match(option.text) and len(claimed) >= 2
    return bool(is_a_claim) and claimed <= stems(sentence) and not _is_qualified(sentence)


def _argues_for_a_rival(question: Question, option: Option, sentence: str) -> bool:
    """Whether it gives another wrong option's words as its reason, with nothing set against them."""
    if _is_qualified(sentence) or patterns.CONTRAST.search(sentence):
        return False
    if any(gives(sentence, right, question) for right in question.key):
        return False
    words = stems(sentence) | stems(re.sub(r"ly\b", "", sentence))
    rivals = (other for other in _untrue(question) if other != option)
    return any(
        _telling(question, rival) and len(stems(rival.text)) >= 2 and stems(rival.text) <= words
        for rival in rivals
    )


def _answers_with_it(question: Question, option: Option, sentence: str) -> bool:
    """Whether the question's own words come back with this wrong option, or "it", in the answer's place."""
    ask = ask_of(question)
    if option.correct or not stems(option.text) or len(stems(ask)) < _WORDS_OF_A_CLAIM:
        return False
    for text in asserted(sentence):
        before, named, _ = text.casefold().partition(option.text.casefold().rstrip("."))
        leads_up_to_it = named and stems(before) <= stems(ask) and share(stems(ask), stems(before)) >= _MOST
        if leads_up_to_it and not is_negated(text) and not is_negated(ask) and not _is_qualified(sentence):
            return True
    # Only at the start of a note, which continues "... because", is "it" sure to be this option.
    first = sentence.split(",")[0]
    is_the_question = stems(first) == stems(ask) and negated_stems(first) == negated_stems(ask)
    return is_the_question and first.lstrip().startswith("it ")


def _fits_it_to_the_question(question: Question, option: Option, sentence: str) -> bool:
    """Whether a note on a wrong option begins "it is the one who" and goes on in the question's words."""
    ask, said = ask_of(question), patterns.IT_IS_THE_ONE.match(sentence)
    if option.correct or not said or is_negated(ask) or is_negated(said[1]):
        return False
    return len(shared := stems(ask) & stems(said[1])) >= 2 and share(stems(ask), shared) >= _HALF


def _adds_one(question: Question, sentence: str) -> bool:
    """Whether a wrong option is listed beside the key, as in "it allows both X and Y"."""
    for text in asserted(sentence):
        if is_negated(text) or not patterns.LISTS.search(text):
            continue
        items = re.split(r",? and |, ", text)
        keyed = [item for item in items if any(_is_listed(question, o, item) for o in question.key)]
        others = [item for item in items if item not in keyed]
        if keyed and any(_is_listed(question, o, item) for o in _untrue(question) for item in others):
            return True
    return False


def _advises_one(question: Question, sentence: str) -> bool:
    """Whether "should" goes on with the first words of a wrong option, which are not the key's."""
    advised = [stems(words) for text in asserted(sentence) for words in patterns.SHOULD.findall(text)]
    starts = [stems(" ".join(option.text.split()[:2])) for option in _untrue(question)]
    keyed = {stem for right in question.key for stem in stems(right.text)}
    is_plain = not is_negated(ask_of(question))
    return is_plain and any(len(words) == 2 and words in starts and not words <= keyed for words in advised)


def _is_listed(question: Question, option: Option, item: str) -> bool:
    words = stems(option.text) - stems("only") if option.correct else _telling(question, option)
    return share(words, stems(item)) >= _NEARLY_ALL


def _untrue(question: Question) -> list[Option]:
    parts = parts_of_the_key(question)
    return [option for option in question.options if not option.correct and option not in parts]


def _telling(question: Question, option: Option) -> set[str]:
    return stems(option.text).difference(stems(question.prompt), *(stems(o.text) for o in question.key))


def _is_qualified(sentence: str) -> bool:
    hedges = (is_conditional, is_negated, reports_a_belief, patterns.LIMITED.search)
    return any(hedge(sentence) for hedge in hedges)
