"""The offline page beside a bare Pyodide in the same Chromium, and beside CPython."""

import functools
import http.server
import json
import threading
from contextlib import contextmanager

from measure import best_of, report, seconds
from support import events
from support.browser import Visit, chromium
from support.files import csv_of

from xl_tiebreak.install import page, page_parts
from xl_tiebreak.install.computer import Computer
from xl_tiebreak.web.engine import Engine

LIST = "DE, BH/C1, BH, SB, WIN"
BARE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.started = loadPyodide().then(() => performance.now());
</script>"""
WHEN_READY = """() => new Promise((resolve) => {
  const look = () => document.body.dataset.state === "ready" && resolve(performance.now());
  new MutationObserver(look).observe(document.body, { attributeFilter: ["data-state"] });
  look();
})"""
TIME_A_DROP = """async (text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "open.csv"));
  const ready = new Promise((resolve) => {
    const look = () => document.body.dataset.state === "ready" && resolve();
    new MutationObserver(look).observe(document.body, { attributeFilter: ["data-state"] });
  });
  const start = performance.now();
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  await ready;
  return performance.now() - start;
}"""


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """As it is shipped, Pyodide cannot start from a file."""
    handler = functools.partial(QuietFiles, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def offline_page(folder):
    computer, path = Computer.here(), folder / page.NAME
    page.build_into(computer, folder)
    report("the page's size", "its limit", path.stat().st_size / 1e6, 16, "at most 1", "MB")
    for name, data in {**page_parts.pyodide_files(computer), "index.html": BARE.encode()}.items():
        (folder / name).write_bytes(data)
    with chromium() as browser, serving(folder) as address:
        starts = best_of(5, lambda: start_of_the_page(browser, path), lambda: bare_start(browser, address))
        report("the page, until ready", "a bare Pyodide", *starts, "at most 1.5")
        report("1,000 players in the page", "CPython", *rankings(browser, path), "at most 3")


def start_of_the_page(browser, path):
    """From the start of loading. Each visit has a profile of its own, so nothing is cached."""
    visit = Visit(browser, path)
    milliseconds = visit.tab.evaluate(WHEN_READY)
    visit.context.close()
    return milliseconds / 1000


def bare_start(browser, address):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(address)
        return tab.evaluate("window.started") / 1000


def rankings(browser, path):
    """From the file's bytes to the standings. The page also has to pass them on and make their nodes."""
    tables = [csv_of(events.as_rounds(events.swiss(seed, 1000, 11, unplayed=0.02))) for seed in range(7)]
    for_the_page, for_cpython = iter(tables), iter(tables)
    visit, engine = Visit(browser, path), Engine()
    visit.drop("open.csv", tables[-1].encode())
    visit.set("option:tiebreaks", LIST)

    def in_cpython():
        data = next(for_cpython).encode()
        engine.load("file", "open.csv", data, markup="", size=len(data))
        engine.answer(json.dumps({"option:tiebreaks": LIST}))

    times = best_of(
        6, lambda: visit.tab.evaluate(TIME_A_DROP, next(for_the_page)) / 1000, lambda: seconds(in_cpython)
    )
    assert len(visit.rows()) == 1000
    return times
