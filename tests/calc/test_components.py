"""The Python files that LibreOffice itself loads from the extension."""

import ast
import io
import re
import zipfile
from xml.etree import ElementTree

import pytest

from xl_tiebreak.install import oxt


@pytest.fixture(scope="module")
def files():
    with zipfile.ZipFile(io.BytesIO(oxt.build())) as package:
        return {name: package.read(name).decode() for name in package.namelist() if "/" not in name}


@pytest.mark.parametrize("name", ["component.py", "old_python.py"])
def test_they_are_python_3_8_and_import_our_package_only_later(files, name):
    module = ast.parse(files[name], feature_version=(3, 8))
    imports = [ast.unparse(line) for line in module.body if isinstance(line, ast.Import | ast.ImportFrom)]
    assert not [line for line in imports if "xl_tiebreak" in line]


def test_every_implementation_is_registered(files):
    registered = {
        component.get("uri").removeprefix("./"): [service.get("name") for (service,) in component]
        for component in ElementTree.fromstring(files["services.components"])
    }
    assert registered == {
        name: re.findall(r'addImplementation\(.*\("(.*)",\)', source)
        for name, source in files.items()
        if name.endswith(".py")
    }
