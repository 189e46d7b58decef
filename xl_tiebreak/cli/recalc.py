"""The recalc command."""

from __future__ import annotations

import argparse
import sys

from ..model.problems import refusal
from ..options import parsing
from ..recalc import batch
from ..wording.languages import ENGLISH, Language
from .reports import print_each


def run(arguments: argparse.Namespace) -> int:
    lang = parsing.from_mapping({"lang": arguments.lang}).lang
    if arguments.jobs < 1:
        raise refusal("jobs-below-one")
    jobs = batch.jobs_for(arguments.paths, arguments.output, lang)
    if not jobs:
        raise refusal("no-workbooks")
    failed = print_each(batch.run(jobs, arguments.jobs, arguments.dry_run, arguments.force), len(jobs))
    if failed:
        print(Language(lang or ENGLISH)("some-failed", failed=failed, count=len(jobs)), file=sys.stderr)
    return 1 if failed else 0
