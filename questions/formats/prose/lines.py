"""What each line of a paste or a Markdown file looks like, before its neighbours are considered."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from questions.formats.text.markup import from_markdown_line


class Role:
    """Not an Enum, whose members take six times as long to look up in Python 3.11."""

    TEXT: ClassVar["Role"]
    CODE: ClassVar["Role"]
    BULLET: ClassVar["Role"]
    NUMBER: ClassVar["Role"]
    """`3. ...`, which may start a question or belong to a list."""
    START: ClassVar["Role"]
    """`Question 3` or `Q:`, which can only start one."""
    OPTION: ClassVar["Role"]
    TASK: ClassVar["Role"]
    KEY: ClassVar["Role"]
    REVEAL: ClassVar["Role"]
    """`<details>` or `Show answer`: what follows is the answer."""
    EXPLANATION: ClassVar["Role"]
    FIELD: ClassVar["Role"]
    HEADING: ClassVar["Role"]
    RULE: ClassVar["Role"]


for _name in Role.__annotations__:
    setattr(Role, _name, Role())

LABELS = (Role.KEY, Role.REVEAL, Role.EXPLANATION)
NUMBERED_OPTION = "Option 1:"


@dataclass(slots=True)
class Line:
    place: int
    whole: str
    gap: bool = False
    """An empty line comes before it."""
    indent: int = 0
    role: Role = Role.TEXT
    text: str = ""
    """What follows its marker."""
    label: str = ""
    style: str = ""
    """The punctuation around its label, which the lines of one list share."""
    marked: bool = False
    bold: bool = False
    italic: bool = False
    is_terse: bool = False
    """`Q4` or `Term:`, which is also ordinary text."""
    is_quoted: bool = False
    """It is in a Markdown block quote."""
    level: int = 0
    """Its depth as a Markdown heading."""


_QUESTION = (
    r"(?:question|frage|pregunta|pergunta|questão|domanda|vraag|вопрос|câu|soal|soru|pytanie|问题|問題|문제)"
)
_ANSWER = (
    r"(?:answers?|answer\(s\)|ans|solution|antwort(?:en)?|lösung|antwoord|gabarito|jawaban|cevap|odpowiedź"
    r"|(?:réponse|respuesta|resposta|risposta|alternativa)s?(?: corr?e[ct]{1,2}[ae]s?)?"
    r"|ответ|đáp án(?: đúng)?|(?:正确|正確|参考)?答案|正解|정답)"
)
_FRONT = r"(?:front|term|frente|anverso|recto|vorderseite)"
_BACK = r"(?:back|definition|(?:re)?verso(?= ?:)|rückseite)"
_RIGHT = (
    r"(?:correct|right|suggested|best|final|community|richtige|bonne|juiste|правильный|poprawna|doğru|kunci)"
)
_SPELLED_NUMBER = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|[a-z]{3,5}teen|twenty(?:[ -]\w{3,5})?)"
)
START = re.compile(
    rf"(?:(?:new )?{_QUESTION}|ques|q|card|(?-i:NO(?=\.\d)))[ .:#-]{{0,3}}(?:no[.:]{{0,2}} ?)?"
    rf"(?P<number>\d{{1,6}}(?:\.\d+(?!\w))?)"
    r"(?: ?(?:of|/) ?\d+)?(?: topic \d+)?(?: ?[.):–—-]++\s*+|$|\s++(?-i:(?![a-z])))"
    rf"|question {_SPELLED_NUMBER}(?:[.:]\s*+|$)"
    rf"|(?:(?:{_QUESTION}|{_FRONT}) ?[:：]|q ?[:：]|q[.)] |#q )\s*+",
    re.IGNORECASE,
)
_TERSE = re.compile(rf"q ?\d++(?![.):])|card|{_FRONT}", re.IGNORECASE)
_POOL_ID = re.compile(r"(?P<id>[A-Z][\w-]{1,15}\d) ?\((?P<key>[A-H])\) ?(?:[\[§\d].{0,120})?")
NUMBER = re.compile(r"(\(?)(?!\d{4}:)(\d{1,6})( ?[.):](?:\s++|$)|[.)](?=[^\W\d]{2})|\.?[)、]| [-–] |\t)")
_TASK = re.compile(
    r"(?:(?:[-*+]|\d{1,2}[.)]) *+)?(?:\[ ?([xX*✓✔]?) ?\]|\(([ xX*])\)|([☐☑☒]))(?:\s++|$)"
    r"|[-*+] ++\[([ xX])\](?![(\[])"
)
_OPTION = re.compile(
    r"(?P<bullet>[-*+•] ++)?(?:(?P<star>[*✓✔✅=])\ufe0f? ?|[⭕⬜⚪🔘○◯]\ufe0f? ?)?"
    r"(?:(?:Option|Choice) )?(?P<open>[(\[]?)(?P<label>[A-Za-z])"
    r"(?P<close>\.?[)\]）]|[.:](?=\s|$)|[.．、](?![a-zA-Z]\.)| [-–.)] |\t|$)\s*+"
)
_NUMBERED_OPTION = re.compile(r"(?:Option|Choice) ?([1-9]): ++")
_BLANK = re.compile(r"_{2,10} ?")
_KEY = re.compile(
    rf"(?:(?:the )?{_RIGHT} (?:{_ANSWER}|options?|choices?)|{_ANSWER}(?: key)?|correct|key|{_BACK})"
    r"(?: ?#?(?P<number>\d{1,6})(?= ?[:.)]|$))?(?: ?[:：=]-?| ?[–—-] |\.(?=\s|$)|\)|$)\s*+"
    rf"|(?:the (?:{_RIGHT} )?|{_RIGHT} )(?:answers?|options?) (?:is|are):?\s++|\^ "
    r"|(?:correct )?ans(?:wer)?\.? ?(?-i:(?=\(?[A-H]\)?$|\([a-h]\)))|(?-i:A)\d{1,6}[:.] ",
    re.IGNORECASE,
)
_EXPLANATION = re.compile(
    r"(?:(?:overall |detailed |general )?(?:explanation|rationale|feedback)s?(?:/reference)?|reason|why"
    r"|explicación|explicação|explication|erklärung|spiegazione|giải thích|解析|解説|해설)"
    r"(?: ?[:：]| ?[–—-] |\.?$)\s*+|(?:\.\.\.|@) (?=(?-i:[A-Z]))",
    re.IGNORECASE,
)
_REVEAL = re.compile(
    r"(?:click (?:here )?to )?(?:show|hide|view|reveal|see|check) (?:the |suggested |correct )?"
    r"(?:answer|solution)s?(?: (?:and|&) explanations?| hide solution)?[.:]?"
    r"|(?:\?\?\?\+?|!!!) \w++ \"(?:show |see )?(?:answer|solution)s?[^\"?]{0,20}\"",
    re.IGNORECASE,
)
_FIELD = re.compile(
    r"(topic|category|domain|type|image|difficulty|points|title) ?: ?(.{1,200})", re.IGNORECASE
)
_SETTING = re.compile(
    r"\[(?:type|points|id): ?[\w. -]{1,40}\]|\(\d{1,3}(?:\.\d+)? ?pts?\)"
    r"|page \d{1,4} of \d{1,4}|(?:your|my) answer:.{0,200}",
    re.IGNORECASE,
)
_HEADING = re.compile(r"(\d{1,4}\. |) *+(#{1,6})\s++")
# Without a colon, these words are an option's text more often than a label.
_PLAIN_WORD = re.compile(r"correct|key|back|definition|solution|reason|why|feedback", re.IGNORECASE)
_DECORATION = re.compile(r"(?:[-*+•] ++)?(?:[→➡✓✔✅💡👉❓🔹🔸🟢📌📝📖🎯\ufe0f]++ *+)?")
_TAGGED_START = re.compile(
    r"(?:\[[\w -]{1,20}\] |[^\w\s]{1,3} ?)?(?:Q|Question )(\d{1,6})(?: ?[.:–—-] ?| |$)"
)
_GOES_ON = re.compile(r"\d|Q\d|(?:to|and|through|of) |answer|explanation|solution", re.IGNORECASE)
_SPACED_BOLD = re.compile(r"\*\* ([^*]{1,40}) \*\*")
# Elsewhere the tag is more likely to be the question's subject.
_FORM_CONTROL = re.compile(
    r"^(?:- )?<input type=.?(?:radio|checkbox)(?![^<>]*checked)[^<>]*+> ?(?=\**(?:[A-Ha-h]|Q?\d++)[.):])"
)
# Two shortcuts past the patterns above: the commonest option, and words that begin none of them.
_USUAL_OPTION = re.compile(r"([A-H])([.)]) ")
_PROSE = re.compile(
    rf"(?!(?:{_QUESTION}|{_ANSWER}|{_RIGHT}|ques|new|card|{_FRONT}|key|{_BACK}|options?|choices?"
    r"|the (?:correct|right|suggested|best|ans|opt|sol)\w*|overall|detailed|general|explanations?|rationales?"
    r"|your|my|explication|spiegazione|feedbacks?|reason|why|click|to|show|hide|view|reveal|see|check"
    r"|topic|category|domain|type|image|difficulty|points|title) )[a-z]{2,}+ ",
    re.IGNORECASE,
)
_SHORT_CHARACTERS = 30


def classify(line: Line, markdown: bool) -> None:
    text = line.whole
    if markdown:
        if heading := _HEADING.match(text):
            line.level, text = len(heading[2]), heading[1] + text[heading.end() :]
        if text.startswith("** ") and (spaced := _SPACED_BOLD.fullmatch(text)):
            text = f"**{spaced[1]}**"
        line.bold = bool(re.match(r"(?:[-*+] ++)?(?:\(?\w{1,6}[.):] ++)?(?:\*\*|<b>|<strong>)", text)) and (
            text.rstrip(" .").endswith(("**", "</b>", "</strong>")) and text.count("**") in (0, 2)
        )
        line.italic = text[:1] in ("*", "_") and text[-1] == text[0] and text.count(text[0]) == 2
        text = from_markdown_line(_FORM_CONTROL.sub("", text) if "<input" in text else text).strip()
    line.whole = line.text = text
    text = text.replace("\xa0", " ")
    if option := _USUAL_OPTION.match(text):
        line.role, line.label, line.style = Role.OPTION, option[1].lower(), "A" + option[2]
        line.text = line.whole[3:].strip()
    elif len(text) < _SHORT_CHARACTERS and not (line.level or line.bold):
        known, end = _short_line(text)
        line.role, line.label, line.style, line.text = (
            known.role,
            known.label,
            known.style,
            line.whole[end:].strip(),
        )
        line.marked, line.is_terse = known.marked, known.is_terse
    elif not _PROSE.match(text) and (found := _marker(line, text)):
        line.role, line.text = found[0], line.whole[found[1] :].strip()
    elif line.level:
        line.role = Role.HEADING


# Lines such as `- A`, `Explanation` and `Answer: B` recur in every question of a file.
@lru_cache(maxsize=256)
def _short_line(text: str) -> tuple[Line, int]:
    line = Line(0, text)
    line.role, end = _marker(line, text) or (Role.TEXT, 0)
    return line, end


def _marker(line: Line, text: str) -> tuple[Role, int] | None:
    """The line's role, and where its marker ends."""
    if match := _TASK.match(text):
        line.marked = "".join(match.groups("")) not in ("", " ", "☐")
        return Role.TASK, match.end()
    decoration = _DECORATION.match(text)
    start = decoration.end() if decoration else 0
    if not (line.level or line.bold) and _PLAIN_WORD.fullmatch(text, start):
        return (Role.BULLET, start) if start else None
    if match := START.match(text, start):
        line.label, line.is_terse = match["number"] or "", bool(_TERSE.match(text, start))
        return Role.START, match.end()
    if line.level and (match := _TAGGED_START.match(text)) and not _GOES_ON.match(text, match.end()):
        line.label = match[1]
        return Role.START, match.end()
    if match := _POOL_ID.fullmatch(text):
        line.label, line.style = match["id"], match["key"]
        return Role.START, match.end()
    if match := _KEY.match(text, start):
        line.label, line.style = match["number"] or "", match[0].strip().lower()
        return Role.KEY, match.end()
    if match := _EXPLANATION.match(text, start):
        return Role.EXPLANATION, match.end()
    if _REVEAL.fullmatch(text, start):
        return Role.REVEAL, len(text)
    if (match := _OPTION.match(text)) and (match["close"] or (match["label"].isupper() and not line.level)):
        line.label = match["label"].lower()
        line.style = match["open"] + ("A" if match["label"].isupper() else "a") + match["close"].strip()
        line.marked = bool(match["star"] or "*" in (match["bullet"] or ""))
        return Role.OPTION, match.end()
    if match := _NUMBERED_OPTION.match(text):
        line.label, line.style = chr(ord("a") + int(match[1]) - 1), NUMBERED_OPTION
        return Role.OPTION, match.end()
    if match := NUMBER.match(text, blank.end() if (blank := _BLANK.match(text)) else 0):
        line.label, line.style = str(int(match[2])), match[1] + match[3].strip()
        again = START.match(text, match.end())
        return Role.NUMBER, again.end() if again and not _TERSE.match(text, match.end()) else match.end()
    if match := _FIELD.fullmatch(text, start):
        line.label = match[1].lower()
        return Role.FIELD, match.start(2)
    if _SETTING.fullmatch(text):
        line.label = "setting"
        return Role.FIELD, len(text)
    if match := re.match(r"[-*+•◦○●·]\s++", text):
        line.style = text[0]
        return Role.BULLET, match.end()
    return None


def joined(lines: list[Line], marker: bool = True) -> str:
    """The lines as they were. With `marker=False` the first loses its marker."""
    if len(lines) < 2:
        return (lines[0].whole if marker else lines[0].text).strip() if lines else ""
    parts = [("\n\n" if line.gap else "\n") + line.whole for line in lines]
    if not marker:
        parts[0] = lines[0].text
    return "".join(parts).strip()
