"""Each option, once declared, reaches every place where options are given."""

import pytest
from support.files import ROOT

from xl_tiebreak.options import parsing
from xl_tiebreak.options.settings import OPTIONS, about, typed_name


@pytest.mark.parametrize("field", OPTIONS)
def test_an_option_is_read_back_as_written_and_is_documented(cli, field):
    name = typed_name(field)
    for example in OPTIONS[field].kind.examples:
        settings = parsing.from_text(f"{name}={example}")
        assert getattr(settings, field) is not None
        assert parsing.from_mapping(settings.as_text()) == settings
        assert parsing.from_rows([[name, example]], lambda *_: "B1") == settings
    assert about(field, "en") != about(field, "tr")
    assert f"--{name} " in cli("rank", "--help").out
    assert f"| `{name}` |" in (ROOT / "docs" / "functions.md").read_text(encoding="utf-8")
