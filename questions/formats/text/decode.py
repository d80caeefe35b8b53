"""Bytes to text, whatever editor saved them."""

import codecs
import re

from questions.formats.text.limits import MAX_LINES, TOO_MANY_LINES, UnreadableFile

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_ALPHABETS = ["cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949"]
_SAMPLE_BYTES = 64 * 1024
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
_NOT_TEXT = "This is not a text file, a spreadsheet or an Anki deck. Copy its questions into a text file."


def decode(data: bytes) -> str:
    """The text, with `\\n` for every line end and no byte-order mark."""
    text = _characters(data).replace("\ufeff", "").rstrip("\0\x1a")
    if _is_binary(text[:_SAMPLE_BYTES]):
        raise UnreadableFile(_NOT_TEXT)
    text = _COLOUR_CODE.sub("", text.replace("\0", ""))
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise UnreadableFile(TOO_MANY_LINES)
    return _unfenced(text)


def _is_binary(start: str) -> bool:
    controls = len(re.findall("[\0-\b\x0e-\x1a]", start))
    return controls > len(start) / 50 or start.startswith(("%PDF-", "{\\rtf"))


def _unfenced(text: str) -> str:
    """A file copied from a chat often comes inside one code fence. Its lines keep their numbers."""
    fence = re.match(r"(\s*+)(`{3,}+)\w*+ *+(?=\n)", text)
    if fence is None:
        return text
    inner, _, after = text[fence.end() :].rpartition("\n" + fence[2])
    return fence[1] + inner if inner and not after.strip() and "\n" + fence[2] not in inner else text


def _characters(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked(data))
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise UnreadableFile(f"The file is damaged {encoding.upper()}. Save it again as UTF-8.") from None
        sample = data[max(0, error.start - 100) :][:_SAMPLE_BYTES]
    if _is_binary(sample.decode("latin-1")):
        raise UnreadableFile(_NOT_TEXT)
    escaped = data.decode("utf-8", errors="surrogateescape")
    stray = len(escaped) - len(escaped.encode(errors="ignore").decode())
    if len(data) - len(escaped) >= stray:
        # Mostly UTF-8, with a few lines pasted in from an older editor.
        return escaped.translate({0xDC00 + byte: _western(bytes([byte])) for byte in range(128, 256)})
    return data.decode(_legacy_encoding(sample), errors="replace")


def _unmarked(data: bytes) -> str:
    start = data[:400]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if odd > len(start) / 8 and even < odd / 8:
        return "utf-16-le"
    return "utf-16-be" if even > len(start) / 8 and odd < even / 8 else "utf-8"


def _western(data: bytes) -> str:
    return data.decode("cp1252", errors="replace")


def _legacy_encoding(sample: bytes) -> str:
    # Statistical detection misjudges a few accents in Latin text, so it is asked only about
    # text in which whole words are outside ASCII.
    high = sum(byte > 127 for byte in sample)
    if sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample))) > high / 2:
        from charset_normalizer import from_bytes

        whole_lines = sample[sample.find(b"\n") + 1 : sample.rfind(b"\n")] if len(sample) > 2000 else sample
        if best := from_bytes(whole_lines or sample, cp_isolation=_OTHER_ALPHABETS).best():
            return best.encoding
    return min(("cp1252", "mac_roman", "cp1250"), key=lambda name: _oddness(sample.decode(name, "replace")))


def _oddness(text: str) -> int:
    """Counts what a wrong code page leaves: symbols inside words, and capitals after small letters."""
    return len(re.findall(r"[\ufffdƒ†‡ˆ‰˜¤¦¨¯¸ˇ˘˛˝]|[a-z][¡-³µ-¿‚„‹›™][a-z]|[a-z][À-ÖØ-ÞŠŒŽŸ]", text))
