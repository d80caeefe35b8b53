"""Why letters that were picked out of an answer's prose may not be the whole key, or not the key at all."""

import re
from string import ascii_lowercase

from questions.formats.drafts import RawQuestion, keys
from questions.formats.prose.lines import Line, Role

_SEVERAL = re.compile(r"(?i:all that apply)|\b(?:TWO|THREE)\b")
_OTHER_LETTER = re.compile(r"(?:[.;,/&]|\band) [B-H](?:[,:)]| [–—(-])")
_AGAINST = re.compile(r"\b(?:wrong|incorrect|not|others?|distractors?|why)\b|[❌✗✘]", re.IGNORECASE)
_ONLY_EXPLAINS = re.compile(r"(?!.*(?:answer|solution)).*explanation", re.IGNORECASE)
_MAY_GO_ON = "Its answer may name more options than were read."


def of(key: keys.Key, remarks: list[str], tail: list[Line], draft: RawQuestion) -> str:
    """`remarks` are the words that shared a line with each part of the key."""
    if any(remarks):
        is_labelled = any(line.role is Role.KEY for line in tail)
        explains = not is_labelled and any(
            line.role is Role.REVEAL and _ONLY_EXPLAINS.match(line.whole) for line in tail
        )
        if explains or len(key.parts) == len(draft.options):
            return "Its answer discusses the options, and does not plainly say which are right."
        is_one = len(key.parts) == 1 and len(key.parts[0].strip("()")) == 1
        if is_one and _SEVERAL.search(draft.prompt) and _OTHER_LETTER.search(remarks[0]):
            return _MAY_GO_ON
    return _MAY_GO_ON if len(tail) > 1 and _repeats_another(key, tail, draft) else ""


def _repeats_another(key: keys.Key, tail: list[Line], draft: RawQuestion) -> bool:
    """Some of the other options stand under the key as they were offered, with no word against them."""
    options = [option.text for option in draft.options]
    texts = dict(zip(ascii_lowercase, options, strict=False))
    listed = [n for n, line in enumerate(tail) if line.role is Role.OPTION and line.label in texts]
    if not listed:
        return False
    named = {ascii_lowercase[n] for picks in keys.meanings(key, options).values() for n in picks}
    others = [n for n in listed if tail[n].label not in named and tail[n].text in ("", texts[tail[n].label])]
    if not others or named | {tail[n].label for n in listed} == texts.keys():
        return False
    return not any(_AGAINST.search(line.whole) for line in tail[max(others[0] - 1, 0) : others[0] + 2])
