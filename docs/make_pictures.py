"""Render the manual's pictures of sheets: python docs/make_pictures.py

It needs LibreOffice, Poppler and ImageMagick.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).parent
PICTURES = {
    # The workbook, the language, and the page of its printout.
    "mini-tables": ("round-robin", "en", 3),
    "standings": ("round-robin", "en", 2),
    "mini-tablolar": ("round-robin", "tr", 3),
    "siralama": ("round-robin", "tr", 2),
}


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, capture_output=True)


with tempfile.TemporaryDirectory() as folder:
    for name, (example, lang, page) in PICTURES.items():
        source, stem = DOCS.parent / "workbooks" / f"{example}.xlsx", Path(folder, name)
        run(sys.executable, "-m", "xl_tiebreak", "rank", source, "--lang", lang, "-o", f"{stem}.xlsx")
        run("soffice", "--headless", "--convert-to", "pdf", "--outdir", folder, f"{stem}.xlsx")
        run("pdftoppm", "-r", 110, "-f", page, "-l", page, "-singlefile", "-png", f"{stem}.pdf", stem)
        cut = "-gravity south -chop 0x90 -trim -bordercolor white -border 12 -colors 128 -strip"
        run("convert", f"{stem}.png", *cut.split(), DOCS / "pictures" / f"{name}.png")
