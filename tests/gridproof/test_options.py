"""Options reach the work, and a mistake in them is refused."""

import shlex

import pytest

from gridproof.running import runner
from tests.gridproof.support import run

SHARED = "p --rules r --script s --ignore a --ignore b --rule c --reading t --plugin d --pick 2 --offline --timeout 2.5"


@pytest.mark.parametrize("command", ["solve", "verify", "convert --to json", "inspect", "render -o x.svg"])
def test_every_command_hands_on_the_shared_options(command, monkeypatch):
    started = []
    monkeypatch.setattr(runner, "run", lambda *work: started.append(work) or 0)
    assert run(*command.split(), *SHARED.split()).exit_code == 0
    given = runner.Arguments(*(list(value) if isinstance(value, tuple) else value for value in started[0][1]))
    assert given == runner.Arguments("p", "r", "s", ["a", "b"], ["c"], "t", ["d"], 2.5, offline=True, pick=2)


@pytest.mark.parametrize(
    "line",
    [
        "solve a b",
        "solve a --nonsense",
        "solve a --jobs 0",
        "solve a --jobs 1.5",
        "solve a --timeout soon",
        "solve a --encoding fast",
        "solve a --rules",
        "convert a",
    ],
)
def test_a_mistake_is_refused(line):
    assert run(*shlex.split(line)).exit_code == 2
