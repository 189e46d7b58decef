"""Texts in the code pages of Windows. All players are made up."""

import pytest

from xl_tiebreak import InputError
from xl_tiebreak.files.encoding import decode, doubts
from xl_tiebreak.options.parsing import from_mapping

CLEAR = [
    ("cp1250", "Dvořák, Jiří; Černý, Tomáš"),
    ("cp1250", "Sałata, Łukasz; Żak, Paweł; PÓŁ"),
    ("cp1250", "Kovačević, Đuro; Šarić, Ante"),
    ("cp1250", "Szőke, Ödön; Tóth, Ernő; Fülöp"),
    ("cp1250", "Ţurcanu, Ştefan; Bălan, Ană"),
    ("cp1251", "Иванов, Пётр; Смирнова, Анна"),
    ("cp1252", "Müller, Jörg; Weiß, Jan"),
    ("cp1252", "Lefèvre, Hélène; François"),
    ("cp1252", "Muñoz, José; Peña, João"),
    ("cp1252", "Sørensen, Åse; Kjær, Bjørn"),
    ("cp1252", "Þórður; Sigríður"),
    ("cp1254", "Işık, Ayşe; Yılmaz, Çağrı"),
    ("cp1254", "Yılmaz, Ali; Aydın, Gül"),
    ("cp1254", "Doğan, İpek; ½"),
    ("utf-8", "Szőke; Işık; Muñoz"),
]


@pytest.mark.parametrize(("encoding", "names"), CLEAR)
def test_clear_cases_are_read_without_a_warning(encoding, names):
    assert decode(names.encode(encoding)) == names
    assert doubts(names.encode(encoding)) == []


def test_a_file_joined_from_two_keeps_one_spelling():
    line = "Müller, Jörg;Weiß, Jan;1-0\n"
    assert decode(line.encode() + line.encode("cp1252")) == line * 2


def test_an_open_guess_is_said_and_the_option_settles_it(cli, tmp_path):
    path = tmp_path / "table.csv"
    path.write_bytes("Name;1;2\nSzőke;*;1\nBerg;0;*\n".encode("cp1250"))
    (guessed,) = cli("rank", path, "--tiebreaks", "SB", "--format", "json").records
    assert "encoding=windows-1250" in str(guessed["warnings"])
    (stated,) = cli(
        "rank", path, "--tiebreaks", "SB", "--format", "json", "--encoding", "windows-1250"
    ).records
    assert (stated["standings"][0]["name"], stated["warnings"]) == ("Szőke", [])


@pytest.mark.parametrize("name", ["klingon", "base64", "idna"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(InputError, match="windows-1250"):
        from_mapping({"encoding": name})
