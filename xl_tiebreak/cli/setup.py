"""The install, uninstall and doctor commands."""

from __future__ import annotations

import argparse

from ..install import calc, excel
from ..install.computer import Computer

_HOSTS = {"excel": excel, "calc": calc}


def install(arguments: argparse.Namespace) -> int:
    host, computer = _HOSTS[arguments.host], Computer.here()
    print("\n".join(host.build_into(computer, arguments.to) if arguments.to else host.install(computer)))
    return 0


def uninstall(arguments: argparse.Namespace) -> int:
    for name in [arguments.host] if arguments.host else _HOSTS:
        print("\n".join(_HOSTS[name].uninstall(Computer.here())))
    return 0


def doctor(_: argparse.Namespace) -> int:
    computer = Computer.here()
    print(f"Python: {computer.python}")
    findings = [host.examine(computer) for host in _HOSTS.values()]
    for finding in findings:
        print(
            finding.words
            + (f"\n    To mend it: {computer.command} {finding.remedy}" if finding.remedy else "")
        )
    return 1 if any(finding.is_fault for finding in findings) else 0
