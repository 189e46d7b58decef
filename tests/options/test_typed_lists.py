"""Lists of tie-breaks as regulations word them."""

import pytest
from support.events import rounds

from xl_tiebreak import InputError
from xl_tiebreak.functions import tb_check
from xl_tiebreak.options.codes import parse, parse_list
from xl_tiebreak.rules.catalogue import RULES

SWISS = rounds("Ada 2w1 3b0\nBen 1b0 4w1\nCem 4w1 1w1\nDia 3b0 2b0")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Buchholz-1", "BH/C1"),
        ("Buchholz – 2", "BH/C2"),
        ("Buchholz minus 1", "BH/C1"),
        ("Buchholz-1 (en düşük rakip hariç)", "BH/C1"),
        ("Sonneborn-Berger-1", "SB/C1"),
        ("Buchholz Cut-1", "BH/C1"),
        ("Buchholz Median-1", "BH/M1"),
        ("BH-C1", "BH/C1"),
        ("BH-1/P", "BH/C1/P"),
        ("Koya L-1", "KS/L-1"),
        ("games with black", "BPG"),
        ("number of games with black", "BPG"),
    ],
)
def test_a_usual_wording_has_its_code(typed, code):
    assert [tiebreak.code for tiebreak in parse_list(typed)] == [code]


def test_a_tie_break_without_terms_takes_no_minus():
    with pytest.raises(InputError, match="not valid"):
        parse_list("DE-1")


@pytest.mark.parametrize("given", ["BH/C1, SB", "Buchholz-1; SB", [["BH/C1", "SB"]], [["BH/C1"], ["SB"]]])
def test_tb_check_takes_a_list(given):
    assert tb_check(SWISS, given) == tb_check(SWISS, "tiebreaks=BH/C1, SB")
    assert ["Tie-breaks", "", "BH/C1, SB"] in tb_check(SWISS, given)


def test_tb_check_takes_options_after_a_list_and_names_the_right_fault():
    assert tb_check(SWISS, "SB; lang=tr") == tb_check(SWISS, "tiebreaks=SB; lang=tr")
    assert "Did you mean BH" in tb_check(SWISS, "Buchhols")[0][0]
    assert 'no option "lnag"' in tb_check(SWISS, "lnag=tr")[0][0]


@pytest.mark.parametrize("code", RULES)
def test_a_code_means_its_own_rule_however_it_is_typed(code):
    assert {parse(typed).name for typed in (code, code.lower(), f"{code}.")} == {code}
