"""XML, one record at a time, with line numbers and without entity expansion."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from questions.formats.text.limits import MAX_DEPTH, MAX_PIECES, TOO_DEEP, TOO_MANY_PIECES, UnreadableFile

_MAX_RECORD_ELEMENTS = 200_000


class MalformedXml(UnreadableFile):
    """The records before the fault have been handed over, and are sound."""


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    content: list["Element | str"] = field(default_factory=list)

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.content if isinstance(child, Element) and child.tag == tag]

    def first(self, tag: str) -> "Element":
        """An empty element stands in for one that is absent."""
        return next(iter(self.all(tag)), None) or Element(tag, {}, self.line)

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.content)


def records(chunks: Iterable[str] | Iterable[bytes], *tags: str) -> Iterator[Element]:
    """Each outermost element with one of these tags. Namespace prefixes are dropped."""
    parser = expat.ParserCreate()
    inside: list[Element] = []
    done: list[Element] = []
    depth = count = began = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count, began
        depth, count = depth + 1, count + 1
        if depth > MAX_DEPTH or count > MAX_PIECES:
            raise UnreadableFile(TOO_DEEP if depth > MAX_DEPTH else TOO_MANY_PIECES, parser.CurrentLineNumber)
        if inside and count - began > _MAX_RECORD_ELEMENTS:
            raise UnreadableFile("One question or row holds too many elements. Remove it.", inside[0].line)
        began = began if inside else count
        tag = name.rpartition(":")[2].lower()
        if inside or tag in tags:
            element = Element(tag, attributes, parser.CurrentLineNumber)
            if inside:
                inside[-1].content.append(element)
            inside.append(element)

    def end(_name: str) -> None:
        nonlocal depth
        depth -= 1
        if inside:
            element = inside.pop()
            if not inside:
                done.append(element)

    def text(data: str) -> None:
        if inside:
            inside[-1].content.append(data)

    def refuse(*_details: object) -> None:
        message = "The file declares XML entities or defaults, which are not expanded. Remove its DOCTYPE."
        raise UnreadableFile(message, parser.CurrentLineNumber)

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.EntityDeclHandler = parser.AttlistDeclHandler = parser.SkippedEntityHandler = refuse
    try:
        for chunk in chunks:
            parser.Parse(chunk, False)
            yield from done
            done.clear()
        parser.Parse(b"", True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        yield from done
        cause = str(error).partition(":")[0]
        message = f"The XML is broken here ({cause}), and the rest was not read. Mend it, or export it again."
        raise MalformedXml(message, parser.ErrorLineNumber) from None
    yield from done
