"""Shieldwall in a process that is stopped if it runs away. Its workers inherit the caps."""

import subprocess
import sys

import pytest

from tests.hosting import SHIELDWALL, Server

MEMORY_MB = 2000
PROCESSOR_S = 120
# The heap, since address space is mostly what threads reserve and never use. Their stacks count, so those are small.
_CAPS = f"""
import resource, threading
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_MB} * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, ({PROCESSOR_S},) * 2)
threading.stack_size(2**20)
"""
_CAPPED = (*SHIELDWALL[:-1], _CAPS + SHIELDWALL[-1])

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such caps.")


def capped_server(folder):
    server = Server(folder / "data")
    server.command[: len(SHIELDWALL)] = _CAPPED
    return server


def capped(*arguments):
    return subprocess.run([*_CAPPED, *map(str, arguments)], capture_output=True, encoding="utf-8", errors="replace")
