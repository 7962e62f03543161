"""The quick reading of a command line and typer's give the same values."""

import shlex

import pytest

import cli
from gridproof.running import runner
from tests.front.support import run


def words_for(option):
    examples = {bool: [], int: ["3"], float: ["2.5"], str: ["-x y"], list[str]: ["a", option.flags.split()[0], "b"]}
    return [option.flags.split()[-1], *examples.get(option.kind, getattr(option.kind, "__args__", ())[-1:])]


@pytest.mark.parametrize("name", cli.SUBCOMMANDS)
@pytest.mark.parametrize("every", [True, False])
def test_both_routes_start_the_same_work(name, every, monkeypatch):
    subcommand, started = cli.SUBCOMMANDS[name], []
    monkeypatch.setattr(runner, "run", lambda *work: started.append(work) or 0)
    options = [o for o in (*subcommand.own, *cli.READING, *subcommand.running) if every or o.default is ...]
    words = [word for option in options for word in words_for(option)] + ["-"] * every
    assert run(name, *words).exit_code == 0
    cli.start(subcommand, cli.plainly(subcommand, words))
    assert started[0] == started[1]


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
def test_a_mistake_is_left_to_typer_which_refuses_it(line):
    name, *words = shlex.split(line)
    with pytest.raises(ValueError):
        cli.plainly(cli.SUBCOMMANDS[name], words)
    assert run(name, *words).exit_code == 2
