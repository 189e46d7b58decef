"""Formulas between Excel's notation and that of Calc's API, and the answers of New event."""

import pytest

from xl_tiebreak.calc.notation import to_calc, to_excel
from xl_tiebreak.model.problems import InputError
from xl_tiebreak.templates.answers import Answers, plan_of


@pytest.mark.parametrize(
    ("excel", "calc"),
    [
        ("=TB_RANK($A$4:$I$10,,'Settings'!$A:$D)", "=TIEBREAK.TB_RANK($A$4:$I$10;;$'Settings'.$A:$D)"),
        ("=SUM('Ada''s, U8; \"A\"!'!B2,1.5)", "=SUM($'Ada''s, U8; \"A\"!'.B2;1.5)"),
        ('=IF(A1,"a, ""b"";c!A1","x.A1")', '=IF(A1;"a, ""b"";c!A1";"x.A1")'),
        ('=SUM({1,2.5;"a,}",4},3)', '=SUM({1;2.5|"a,}";4};3)'),
    ],
)
def test_a_formula_goes_both_ways(excel, calc):
    assert (to_calc(excel), to_excel(calc)) == (calc, excel)


def test_sheets_without_quotes():
    assert to_calc("=_xlfn.UNICODE(Sıralama!A1)") == "=UNICODE($'Sıralama'.A1)"
    assert to_excel("=SUM($U8.A1:$U8.B2;Açık.C3)") == "=SUM(U8!A1:B2,Açık!C3)"


def test_only_a_swiss_takes_the_rounds():
    double = plan_of(Answers(players=" 6 ", system="double", rounds="none"), "en")
    assert (double.players, double.double, double.swiss_rounds) == (6, True, 0)
    assert plan_of(Answers(system="swiss", rounds="7"), "en").swiss_rounds == 7


@pytest.mark.parametrize("answers", [Answers(players="ten"), Answers(system="swiss", rounds="0")])
def test_what_is_no_count_is_refused(answers):
    with pytest.raises(InputError, match="Type the number of"):
        plan_of(answers, "en")
