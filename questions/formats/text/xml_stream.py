"""XML, one record at a time, with line numbers and without entity expansion."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from questions.formats.text import limits
from questions.formats.text.limits import UnreadableFile

_MAX_RECORD_ELEMENTS = 200_000
_TOO_FULL = "One question or row holds too many elements. Remove it."
_DECLARES = "The file declares XML entities or defaults, which are not expanded. Remove its DOCTYPE."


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


def check(xml: bytes, *tags: str) -> None:
    """The limits of `records` on size and entities, for XML that a library will parse."""
    xml = xml.replace(b"\0", b"")  # It may be UTF-16.
    if b"<!DOCTYPE" in xml:
        raise UnreadableFile(_DECLARES)
    limits.check(xml.count(b"<") - xml.count(b"</"), limits.MAX_PIECES, limits.TOO_MANY_PIECES)
    for record in re.split(rf"</(?:\w+:)?(?:{'|'.join(tags)})>".encode(), xml, maxsplit=limits.MAX_PIECES):
        limits.check(record.count(b"<"), 2 * _MAX_RECORD_ELEMENTS, _TOO_FULL)


def records(chunks: Iterable[str] | Iterable[bytes], *tags: str) -> Iterator[Element]:
    """Each outermost element with one of these tags. Namespace prefixes are dropped."""
    parser = expat.ParserCreate()
    inside: list[Element] = []
    done: list[Element] = []
    depth = count = began = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count, began
        depth, count = depth + 1, count + 1
        if depth > limits.MAX_DEPTH or count > limits.MAX_PIECES:
            message = limits.TOO_DEEP if depth > limits.MAX_DEPTH else limits.TOO_MANY_PIECES
            raise UnreadableFile(message, parser.CurrentLineNumber)
        if inside and count - began > _MAX_RECORD_ELEMENTS:
            raise UnreadableFile(_TOO_FULL, inside[0].line)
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
        raise UnreadableFile(_DECLARES, parser.CurrentLineNumber)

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
