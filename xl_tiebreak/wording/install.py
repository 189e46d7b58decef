"""What install, uninstall and doctor say."""

from . import Texts

TEXTS: Texts = {
    "wrote-file": "Wrote {path}",
    "removed-file": "Removed {path}",
    "cannot-remove": "Cannot remove {path}: {cause}. Close Excel and try again.",
    "doctor-python": "Python: {path}",
    "doctor-remedy": "To mend it: {command}",
    # LibreOffice Calc
    "calc-not-found": "LibreOffice was not found. With --to FOLDER you get a file for its Extension Manager.",
    "calc-as-root": "LibreOffice installs extensions for one user. Run this as that user, not as root.",
    "calc-refused": "LibreOffice refused. Close it and try again. On Linux it needs python3-uno. It said: {said}",
    "calc-installed": "Installed the extension. Restart LibreOffice.",
    "calc-nothing-to-remove": "Calc: nothing to remove.",
    "calc-removed": "Removed the LibreOffice extension.",
    "calc-not-installed": "Calc: the extension is not installed.",
    "calc-absent": "Calc: LibreOffice was not found.",
    "calc-out-of-step": "Calc: the extension is out of step: it holds another version of xl_tiebreak.",
    "calc-in-step": "Calc: the extension is installed and in step.",
    # Excel
    "excel-wrong-platform": "Excel runs on Windows and on a Mac. To build the add-in only, add --to FOLDER.",
    "excel-unknown-template": "The add-in template of xlwings {version} is not one that we know.",
    "excel-installed": "Restart Excel, and look for the Tie-breaks tab.",
    "excel-nothing-to-remove": "Excel: nothing to remove.",
    "excel-state": "Excel: {state}.",
    "excel-not-installed": "the add-in is not installed",
    "excel-misplaced": "the add-in lies where Excel does not look, in {path}",
    "excel-will-not-work": "{path} will not work",
    "excel-in-step": "Excel: {path} is installed and in step, with xlwings {version}.",
    "excel-out-of-step": "Excel: {path} is out of step: {faults}.",
    "excel-of-other-python": "Excel: {path} belongs to another Python. To check it: {command}",
    "addin-damaged": "it is damaged",
    "addin-python-gone": "it points at {python}, which is gone",
    "addin-other-python": "it points at another Python, {python}",
    "addin-other-xlwings": "it was built for xlwings {built}, but {installed} is installed",
    "addin-other-version": "it was built by another version of xl_tiebreak",
    "addin-file-missing": "{path} is missing",
    # The Microsoft Store
    "store-python": "This Python comes from the Microsoft Store, and Excel cannot use it.",
    "store-remedy": 'Install the newest Python from https://www.python.org/downloads/. Then open a new terminal in the folder of xl_tiebreak, and run "py -m pip install ." and "py -m xl_tiebreak install excel".',
    "store-refusal": "{cause} {remedy}",
    "store-redirected": "Windows keeps this program's files where Excel does not look, because a Store app started it. Open the Command Prompt from the Start menu, and run: {command} install excel",
}
