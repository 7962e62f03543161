"""What the words on a command line stand for: a link, a file or standard input."""

from __future__ import annotations

import os
import re
import sys

from cluegraph.errors import InputError
from converters import limits
from converters.intake.files import decode_bytes, read_text
from gridproof.puzzle import Options
from gridproof.terminal.console import is_terminal

MAX_BATCH = 500_000_000
"""Bytes of a batch file."""

_FILE_NAME = re.compile(
    r"(?:\.{0,2}|~)/[^\n]{0,200}|[^\n:?=#]{1,200}\.(?:txt|jsonl?|html?|md|url|toml|rules|sd[km])", re.I
)


def puzzle_text(argument: str | None) -> str:
    if argument not in (None, "-"):
        text = text_or_file(argument or "")
        if not text.strip() and text != argument:
            raise InputError(f"There is no puzzle in {argument}: the file is empty.")
    elif is_terminal(sys.stdin):
        from gridproof.terminal.prompt import ask

        text = decode_bytes(ask())
    else:
        text = standard_input()
    if not text.strip():
        raise InputError("No puzzle was given: name a link, a file, or - for standard input.")
    return text


def rules_text(argument: str) -> str:
    text = standard_input() if argument == "-" else text_or_file(argument)
    if not text.strip():
        raise InputError("The rules given with --rules are empty.")
    return text


def text_or_file(argument: str) -> str:
    """A mistyped file name is an error: it must not be taken for a short link, or for the rules themselves."""
    if os.path.exists(argument) or _FILE_NAME.fullmatch(argument):
        return read_text(argument)
    return argument


def standard_input(limit: int = limits.MAX_INPUT) -> str:
    return decode_bytes(sys.stdin.buffer.read(limit + 1), limit) if sys.stdin else ""


def batch_lines(argument: str) -> list[str]:
    text = standard_input(MAX_BATCH) if argument == "-" else read_text(argument, MAX_BATCH)
    return [line.strip() for line in text.split("\n") if line.strip()]


def batch_job(line: str) -> tuple[str, Options]:
    """The puzzle on one line of a batch, and the rules or script that the line gives. A line never names a file."""
    if not line.startswith("{"):
        return line, {}
    try:
        job = limits.parse_json(line)
    except InputError:
        raise
    except ValueError:
        raise InputError("The line starts like JSON but is not valid JSON.") from None
    if "link" not in job:
        return line, {}
    if others := sorted(job.keys() - {"link", "rules", "script"}):
        known = 'it may have "link", "rules" and "script"'
        raise InputError(f'A line of a batch has the unknown key "{others[0][:40]}"; {known}.')
    link, rules, script = job["link"], job.get("rules"), job.get("script")
    if not isinstance(link, str) or not isinstance(rules, str | None) or not isinstance(script, str | None):
        raise InputError('In a line of a batch, "link", "rules" and "script" must be text.')
    own = Options(rules=rules) if rules and rules.strip() else Options()
    return link, own if script is None else own | Options(script=script)
