"""What a LibreOffice with an old Python must still be able to load."""

import ast
import io
import zipfile

from xl_tiebreak.install import oxt


def test_what_libreoffice_loads_first_is_python_3_8():
    with zipfile.ZipFile(io.BytesIO(oxt.build())) as package:
        components = [name for name in package.namelist() if name.endswith(".py") and "/" not in name]
        assert {"component.py", "old_python.py"} <= set(components)
        for name in components:
            ast.parse(package.read(name), feature_version=(3, 8))
