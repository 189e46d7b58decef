"""Why a saved web page cannot be read."""

from . import Texts

TEXTS: Texts = {
    "web-page-without-table": "This web page holds no table. If a script or a frame shows one, copy it from the browser into a sheet.",
    "web-page-broken": "The page's markup breaks off here, and hides the rest. Save the page again, or copy the table into a sheet.",
    "web-page-too-large": "This web page is too large or too deeply nested to read. Copy the table from the browser into a sheet.",
}
