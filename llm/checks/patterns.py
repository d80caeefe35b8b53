"""The English phrases by which `stance` recognises a verdict, a hedge or a reference to an option."""

import re


def _pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)


_ADVERBS = (
    r"(?:(?:(?!early|daily|weekly|monthly|Italy|July|family|assembly|anomaly)\w+ly"
    r"|also|still|indeed|in fact|all|both|just|quite|always|often|therefore|again) )*"
)
_IS = (
    r"(?:\b(?:is|are|was|were|remains?|(?P<modal>would|could|might|may|can|should|must|will))|'s|'re)"
    rf"(?P<not>n't| {_ADVERBS}(?:not(?! only| just)|never))? (?:not only |not just )?{_ADVERBS}"
    r"(?:be |have been )?"
)
_CHOICE = r"(?:answer|option|choice|pick|response|selection|one)s?\b"
_APPROACH = r"(?:approach|solution|tool|way|method|fit|service|strategy)s?\b"

VERDICT = _pattern(
    rf"{_IS}(?:(?:the|a|an|one of the|another) )?{_ADVERBS}(?:"
    r"(?P<right>(?:correct|right)\b(?![- ](?:after|before|next|at|away|hand|angle|side))|answer\b(?! to))"
    r"|(?P<wrong>(?:incorrect|wrong|mistaken|mistake|distractor)\b)"
    rf"|(?P<good>(?:best|better|ideal|optimal|preferred|(?:most|more) [\w-]+) (?:{_CHOICE}|{_APPROACH})"
    r"|(?:valid|acceptable) answers?|(?:best|ideal|fine|acceptable)(?= here|\W*$))"
    rf"|(?P<bad>(?:poor|bad|worse|worst) {_CHOICE}|(?:irrelevant|unsuitable|unnecessary)(?= here|\W*$))"
    rf")(?: {_CHOICE})?"
)
ANSWER_IS = _pattern(
    rf"\b(?:(?:correct|right|best|better|real|actual|true) {_CHOICE}|the (?:answers?|key))"
    rf"(?: here| to (?:this|the) question)?(?: {_IS}|(?: is| are)?: )(?:to |that )?"
)
ADVICE = _pattern(
    r"\b(?:should|ought to|best to|better to|(?:was|were|are) right to|(?:I|we) recommend)"
    r"(?P<not>n't| not)? (?:\w+ly )?(?:have |consider )?"
    r"(?:pick|choos|chose|select|(?P<use>us(?:e|ing))|go with|gone with|answer)\w* "
)
ANSWERED = _pattern(
    r"\byou(?:'ve| have)? (?:answered|chose|picked|got (?:it|this|that)) "
    r"(right|correctly|wrong|incorrectly)\b"
)
BARE_VERDICT = _pattern(r"^\W*(?:(correct|right|well done)|incorrect|wrong)\s*(?:[.!]|$)")
STATEMENT_IS = _pattern(
    r"\b(?:statement|claim|assertion)(?: (?P<number>[1-9]))? is (?:\w+ly |indeed |also )?(?P<not>not )?"
    r"(?:(?P<true>true|correct)|false|incorrect)\b"
)
IS_CALLED = _pattern(r"\b(?:is|are) (?:called|known as|named|termed) ")
DOUBTS_THE_KEY = _pattern(
    r"\b(?:the|this) (?:answer key|key|quiz|question|author|explanation"
    r"|(?:given|marked|official|stated|listed) answer)(?:'s answer)? "
    r"(?:(?:is|seems|appears|looks|may|might|must|could|was|has|contains|made|got it|to|be|an?|\w+ly) )+"
    r"(?:wrong|incorrect|mistaken?|error|flawed|outdated|not (?:correct|right))\b(?! for| type)",
    r"\bnone of (?:the|these) (?:\w+ )?(?:options|answers|choices) (?:is|are) (?:correct|right)",
    r"\bthere is no (?:correct|right) (?:answer|option)",
    r"\bI disagree with the (?:answer )?(?:key|author)",
)

EVERY_OPTION = _pattern(
    r"^(?:all|both)(?: of)?(?: the| these)?(?: (?!other)\w+)? (?:options|answers|choices)$", r"^every option$"
)
OTHER_OPTIONS = _pattern(r"\bother (?:\w+ )?(?:options|answers|choices)\b")
THE_KEY = _pattern(rf"^the (?:correct|right) {_CHOICE}")
THE_PICK = _pattern(
    rf"^(?:(?:this|that|your|the (?:learner's|chosen|selected)) {_CHOICE}|you|the learner|what you picked)$"
)
PRONOUN = _pattern(r"(?:it|this|that|they|these|both|he|she)\b")

SET_ASIDE = _pattern(r",? \b(?:rather than|instead of|and not|not|over|unlike|than|compared (?:to|with))\b")
NOT_THAT = _pattern(r"(?:, | and )not (?:in |by |on |the )?(.*)")
ELSEWHERE = _pattern(
    r"^(?: \w+)? (?:only )?(?:for|in|where|on|with|at|to|about|that|as an?)\b(?P<where>.*)",
    r"^ (?:only|elsewhere)",
)
HERE = _pattern(r"\b(?:here|this|these|the (?:question|scenario))\b")
LIMITED = _pattern(
    r"\b(?:only|less|least|lacks?|fails?|without|unlike|than|instead|rather|wrong|incorrect|false|would|could"
    r"|might|may|seems?|picking|choosing|opposite|differ\w*|another|after|before|poor\w*"
    r"|(?:sound|look)s? (?:like|right|good|plausible|similar)"
    r"|other(?! (?:options|answers|choices))|un(?:related|suit\w+|able|likely)|irrelevant|too|ignor\w+"
    r"|overlook\w*|mix(?:es|ing)? up|hardly|rarely|prevents?)\b"
)
HAS_A_VERB = _pattern(r"^(?:\S+ ){1,5}(?:is|are|can|cannot|does|do|has|have|will|must)\b")

GIVES_THE_ANSWER = _pattern(
    r"\bthe (?:(?P<right>correct|right) \w+|answer|result|output|total)(?: here)? (?:is|will be|should be)\b"
    r"(?! not|n't)"
)
GRANTED = _pattern(r"\b(?:it is|it's) true that ([^,;]*)")
CONTRAST = _pattern(r"\b(?:but|while|whereas|although|though|however|avoid\w*|eliminat\w+)\b")
THE_ONLY_ONE = _pattern(r"\bthe only (?:(?:correct|right|valid) )?(?:answer|option|choice)\b")
LISTS = _pattern(r"\b(?:allow|permit|accept|includ|cover|requir)\w* .*\band\b", r", and (?:also )?to \b")
IT_IS_THE_ONE = _pattern(r"\s*(?:it|he|she|they) (?:is|was|are|were) the ([^,;]* (?:that|who) [^,;]*)")
SHOULD = _pattern(r"\b(?:should|must) (?!not\b|never\b)(\S+ \S+)")
THE_OTHERS_TOO = _pattern(
    r"\bother (?:options|answers|choices),? (?:while|although|though) (?:also )?(?:correct|right|valid)\b"
)
