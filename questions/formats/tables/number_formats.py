"""A spreadsheet's number as its format shows it: 0.25 was typed as 25%, and 3.1 as 3.10."""

import re
from datetime import date, timedelta
from fractions import Fraction

from questions.formats.text.archives import Archive
from questions.formats.text.xml_stream import records

BUILT_IN = {
    **{"2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??"},
    **dict.fromkeys(("14", "15", "16", "17", "22"), "yyyy-mm-dd"),
    **{"18": "h:mm AM/PM", "19": "h:mm:ss AM/PM", "20": "h:mm", "21": "h:mm:ss"},
    **{"45": "mm:ss", "46": "[h]:mm:ss"},
}
DAY_ZERO = date(1899, 12, 30)
MAC_DAY_ZERO = date(1904, 1, 1)

_LITERAL = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|([$€£¥])|\[(?!h+\])[^\]]*\]|[_*].'
_LAST_DAY = 2_900_000


def of_styles(workbook: Archive) -> dict[int, str]:
    """The format of each of a workbook's cell styles."""
    name = "xl/styles.xml"
    styles = list(records(workbook.chunks(name), "numfmt", "cellxfs")) if name in workbook.names else []
    codes = BUILT_IN | {s.attributes.get("numFmtId", ""): s.attributes.get("formatCode", "") for s in styles}
    cells = [cell for style in styles for cell in style.all("xf")]
    return {n: codes.get(cell.attributes.get("numFmtId", "0"), "") for n, cell in enumerate(cells)}


def shown(number: float, code: str, day_zero: date) -> str:
    if code in ("", "General"):
        return f"{number:.15g}"
    if code.startswith('"TRUE";'):
        return str(bool(number))
    code = code[:100].partition(";")[0]
    bare = re.sub(_LITERAL, "", code).lower().strip()
    if re.search("[yd]|mmm", bare) and 0 < number < _LAST_DAY:
        days, minutes = divmod(round(number * 1440), 1440)
        return f"{day_zero + timedelta(days)} {minutes // 60:02}:{minutes % 60:02}".removesuffix(" 00:00")
    if re.search("h|m:s", bare) and number >= 0:
        return _time(round(number * 86_400), bare)
    digits = _digits(abs(number), bare)
    # What is left of the code, around its digits, is a currency or a unit.
    pieces = re.findall(rf"(?i){_LITERAL}|([0#?]|general)|( )", code)
    first = next((n for n, piece in enumerate(pieces) if piece[4]), 0)
    last = max((n for n, piece in enumerate(pieces) if piece[4]), default=len(pieces))
    before, after = ("".join(map("".join, part)) for part in (pieces[:first], pieces[last + 1 :]))
    return f"{'-' * (number < 0)}{before.lstrip()}{digits}{after}".strip()


def _time(seconds: int, code: str) -> str:
    minutes, seconds = divmod(seconds, 60)
    if "h" not in code:
        return f"{minutes:02}:{seconds:02}"
    hours, minutes = divmod(minutes, 60)
    rest = f":{minutes:02}" + (f":{seconds:02}" if seconds else "")
    if "am/pm" in code:
        return f"{hours % 12 or 12}{rest} {'AM' if hours % 24 < 12 else 'PM'}"
    return f"{hours}{rest}"


def _digits(number: float, code: str) -> str:
    if "?/" in code:
        whole, part = divmod(Fraction(number).limit_denominator(999), 1)
        return f"{whole or ''} {part or ''}".strip() or "0"
    sign = "%" * ("%" in code)
    exact = f"{number * 100:.12g}" if sign else f"{number:.15g}"
    if padded := re.fullmatch(r"(#,#*)?#*(0+)(?:\.(0+))?", code.removesuffix("%").strip()):
        decimals = len(padded[3] or "")
        width = "," if padded[1] else f"0{len(padded[2]) + decimals + bool(decimals)}"
        text = f"{float(exact):{width}.{decimals}f}"
        # Digits that someone typed are kept, even if hidden. A formula's endless ones are not.
        if float(text.replace(",", "")) == float(exact) or len(exact.partition(".")[2]) > 4:
            return text + sign
    return exact + sign
