"""What the reports say under the edition of 2009. The players are made up."""

import openpyxl
import pytest

from xl_tiebreak.cli import main
from xl_tiebreak.functions import tb_explain

TABLE = "No.,Name,1.Rd,2.Rd\n1,Ada,2w1,3b0\n2,Ben,1b0,-1\n3,Cem,4w1,1w1\n4,Dia,3b0,-0\n"


def written(tmp_path, *flags):
    """Every text of the result sheets."""
    (tmp_path / "a.csv").write_text(TABLE, encoding="utf-8")
    output = tmp_path / "a.xlsx"
    assert (
        main(["rank", str(tmp_path / "a.csv"), "--system", "swiss", "--details", "-o", str(output), *flags])
        == 0
    )
    return [
        str(value)
        for sheet in openpyxl.load_workbook(output)
        for row in sheet.values
        for value in row
        if value
    ]


@pytest.mark.parametrize(
    ("lang", "virtual", "adjusted"), [("en", "virtual", "adjusted"), ("tr", "sanal", "düzeltilmiş")]
)
def test_the_terms_are_marked_and_article_16_is_not_cited(tmp_path, lang, virtual, adjusted):
    texts = written(tmp_path, "--tiebreaks", "BH/C1,BHS", "--rules", "2009", "--lang", lang)
    assert {f"0 ({virtual})", f"1 ({virtual})", f"½ ({adjusted})"} <= set(texts)
    assert not [text for text in texts if "16.4" in text]


def test_the_sentence_for_parents_tells_of_the_imagined_opponent():
    rows = [line.split(",") for line in TABLE.splitlines()]
    told = str(tb_explain(rows, "Ben", "BH/V2009", "system=swiss"))
    assert "imagined opponent" in told
    assert "Article 16" not in told


def test_the_footer_names_each_entrys_own_rules(tmp_path):
    footer = "\n".join(written(tmp_path, "--tiebreaks", "BH/V2009,BHS/V2009"))
    assert "BH/V2009 = Buchholz (virtual opponent) (FIDE's rules of 2009)" in footer
    assert "(after Swiss-Chess, not in C.07)" in footer
    assert "Rules: FIDE's virtual opponent" in footer
