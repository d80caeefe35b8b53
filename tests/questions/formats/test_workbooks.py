"""Cells as different programs write them."""

from datetime import date

import pytest

from questions.formats.tables.number_formats import DAY_ZERO, shown
from tests.questions.formats.files import briefs, reading, workbook, zipped


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (1 / 3, "0%", "33%"),
        (0.125, "0%", "12.5%"),
        (1500, '"$"#,##0', "$1,500"),
        (-12.5, r"#,##0.00\ [$€-407];[RED]\-#,##0.00", "-12.50 €"),
        (80, '0" GB"', "80 GB"),
        (1.5, "# ?/?", "1 1/2"),
        (1.5, "[h]:mm", "36:00"),
        (200 / 86_400, "mm:ss", "03:20"),
        (0.75, r"h:mm\ AM/PM", "6:00 PM"),
        (46082.5, r"yyyy\-mm\-dd\ hh:mm", "2026-03-01 12:00"),
        (0, '"TRUE";"TRUE";"FALSE"', "False"),
        (7, "@", "7"),
    ],
)
def test_a_number_reads_as_the_sheet_shows_it(number: float, code: str, text: str) -> None:
    assert shown(number, code, DAY_ZERO) == text


def test_inline_and_rich_text_cached_formulas_and_dates_from_1904() -> None:
    def text(words: str) -> str:
        return f'<c t="inlineStr"><is><t>{words}</t></is></c>'

    rows = [
        text("Question") + text("Answer"),
        '<c t="inlineStr"><is><r><t>Sum </t></r><r><rPr><b/></rPr><t>it</t></r></is></c>'
        "<c><f>2+2</f><v>4</v></c>",
        text("When?") + '<c s="1" t="n"><v>1</v></c>',
    ]
    book = {
        "xl/workbook.xml": '<workbook><workbookPr date1904="true"/><sheet name="S" r:id="a"/></workbook>',
        "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="a" Target="s.xml"/></Relationships>',
        "xl/styles.xml": '<styleSheet><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>',
        "xl/s.xml": "<worksheet>" + "".join(f"<row>{row}</row>" for row in rows) + "</worksheet>",
    }

    assert briefs(zipped(book)) == ["Sum it = 4", "When? = 1904-01-02"]


def test_a_formula_without_a_result_is_reported() -> None:
    result = reading(workbook([["Question", "Answer"], ["Sum?", "=2+2"], ["When?", date(2026, 3, 1)]]))

    assert [question.status for question in result.questions] == ["review", "ready"]
    assert "B2" in result.problems[0].message
