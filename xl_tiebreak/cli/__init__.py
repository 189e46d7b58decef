"""The command line. Each command imports what it needs, so that start-up stays quick."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from ..cells.text import printable
from ..model.problems import InputError
from ..options.language import language_named
from ..wording.languages import ENGLISH, Language
from . import grammar, streams

if TYPE_CHECKING:
    import argparse


def _complain(line: str) -> None:
    print(printable(line), file=sys.stderr)


def _language(arguments: argparse.Namespace) -> Language:
    """The language of the flag, or that which a command has put there on reading a Settings sheet."""
    return Language(language_named(arguments.lang) or ENGLISH)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    streams.prepare()
    words = grammar.with_switch_values(sys.argv[1:] if argv is None else argv)
    arguments = grammar.read(words)
    if arguments.version:
        from importlib.metadata import version

        print(f"xl-tiebreak {version('xl-tiebreak')}")
        return 0
    if not arguments.command:
        grammar.parser_for(words).print_help(sys.stderr)
        return 2
    try:
        module, _, function = grammar.COMMANDS[arguments.command].run.partition(".")
        status: int = getattr(import_module(f".{module}", __name__), function)(arguments)
        sys.stdout.flush()
    except InputError as error:
        for line in error.lines(_language(arguments).lang):
            _complain(line)
        return 2
    except OSError as error:
        if streams.is_closed_pipe(error):
            streams.discard_the_rest()
            return 0
        _complain(f"{error.filename or _language(arguments)('command-failed')}: {error.strerror or error}.")
        return 2
    except KeyboardInterrupt:
        _complain(_language(arguments)("command-stopped"))
        return 130
    return status
