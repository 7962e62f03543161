"""Batches, and what happens when workers, pipes, disks and people interrupt."""

import errno
import json
import os
import select
import signal
import sys
import time

import pytest

from converters import links
from gridproof import files
from gridproof.running import pool
from gridproof.running.output import Output
from tests.gridproof.support import RULES, UNREADABLE, link, run, run_json, small, spawn

posix = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, terminals and forked workers")
HOSTILE = "<b>x</b> \x1b[2J\x1b]0;title\x07 \x9b31m \u202e"

# A search that stalls in native code, deaf to signals as Z3's parser is, once it has left its process id in a file.
STALL = """
import ctypes, os, pathlib, z3model.decide

def stall(*arguments, **_options):
    pathlib.Path(os.environ["MARKS"], f"{os.getpid()}.pid").touch()
    ctypes.CDLL(None).sigwait(ctypes.create_string_buffer(128), ctypes.byref(ctypes.c_int()))

z3model.decide.decide = stall
"""


def misbehave(line):
    if line == "die":
        os._exit(9)
    if line == "memory":
        raise MemoryError
    if line == "defect":
        raise KeyError("oops")
    time.sleep({"hang": 60, "slow": 0.1}.get(line, 0))
    return Output(0, {"verdict": line})


def test_a_batch_answers_every_line_in_order(tmp_path):
    lines = [
        link(),
        "rubbish here",
        "",
        json.dumps({"link": link(small(rules=UNREADABLE)), "rules": RULES}),
        '{"link": ',
        '{"link": 5}',
        json.dumps({"link": link(small(givens=""), "penpa"), "rules": None}),
        json.dumps(json.loads(links.encode(small(total=3), "json").text)),
    ]
    (tmp_path / "batch").write_text("\r\n".join(lines), "utf-16")
    done = run("solve", "--batch", tmp_path / "batch", "--json", "--jobs", 2)
    verdicts = [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
    assert (done.exit_code, verdicts) == (0, ["unique", "error", "unique", "error", "error", "multiple", "none"])


def test_a_batch_of_links_keeps_one_line_for_each():
    done = run("convert", "--to", "penpa", "--batch", "-", input=f"rubbish here\n{link()}\n")
    assert [line[:6] for line in done.stdout.splitlines()] == ["Error:", "https:"]
    assert run("solve", "--batch", "-", "--json", input="").stdout == ""


def test_a_worker_that_dies_or_hangs_costs_only_its_line():
    lines = ["slow", "die", "a", "hang", "memory", "defect", "b"]
    outputs = [output.data for output in pool.in_order(misbehave, lines, 2, 1.5, lambda done: None)]
    assert [output["verdict"] for output in outputs] == ["slow", "error", "a", "unknown", "error", "error", "b"]
    assert "died" in outputs[1]["error"] and "memory" in outputs[4]["error"] and "KeyError" in outputs[5]["error"]


def stalled(tmp_path, *arguments, processes=1):
    program = spawn("solve", *arguments, prelude=STALL, env={"MARKS": tmp_path}, start_new_session=True)
    while len(found := list(tmp_path.glob("*.pid"))) < processes:
        assert program.poll() is None, program.communicate()
        time.sleep(0.02)
    return program, [int(path.stem) for path in found]


@posix
def test_ctrl_c_stops_a_call_that_hears_no_signals(tmp_path):
    program, _ = stalled(tmp_path, link())
    program.send_signal(signal.SIGINT)
    assert (*program.communicate(timeout=20), program.returncode) == (b"", b"", 130)


@posix
def test_ctrl_c_stops_the_workers_too(tmp_path):
    (tmp_path / "batch").write_text(f"{link()}\n" * 3)
    program, workers = stalled(tmp_path, "--batch", tmp_path / "batch", "--jobs", 2, processes=2)
    os.killpg(program.pid, signal.SIGINT)
    assert (*program.communicate(timeout=20), program.returncode) == (b"", b"", 130)
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


@posix
def test_the_timeout_ends_a_stage_that_never_looks_at_the_clock(tmp_path):
    program = spawn("solve", link(), "--json", "--timeout", 1, prelude=STALL, env={"MARKS": tmp_path})
    printed, _ = program.communicate(timeout=30)
    assert (program.returncode, json.loads(printed)["verdict"]) == (3, "unknown")


@posix
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    program = spawn("verify", link(), stdout=writer)
    os.close(writer)
    assert (program.communicate()[1], program.returncode) == (b"", 141)


def test_a_console_that_is_not_utf_8_gets_plain_characters():
    program = spawn("solve", link(small(title="Füße")), env={"PYTHONIOENCODING": "ascii"})
    printed, complaints = program.communicate()
    assert (program.returncode, complaints) == (0, b"")
    assert b"F??e" in printed and b"+------+------+" in printed and b"r1 | 1  2 | 3  4 |" in printed


@posix
def test_a_terminal_is_asked_for_a_link_of_any_length():
    import pty

    long = link(small(success=os.urandom(4000).hex()))
    assert len(long) > 6000
    ours, theirs = pty.openpty()
    program = spawn("solve", "--json", stdin=theirs)
    assert program.stderr.read1().startswith(b"\rPaste")
    with open(ours, "wb", closefd=False) as terminal:
        terminal.write(f"{long[:3000]}\n{long[3000:]}x\x7f\n".encode())
    assert json.loads(program.communicate(timeout=30)[0])["verdict"] == "unique"
    os.close(ours), os.close(theirs)


@posix
def test_long_work_shows_a_bar_on_a_terminal(tmp_path):
    import pty

    ours, theirs = pty.openpty()
    program = spawn(
        "solve", link(), prelude=STALL, stderr=theirs, stdout=None, env={"TERM": "xterm", "MARKS": tmp_path}
    )
    try:
        assert select.select([ours], [], [], 30)[0] and b"] Solving: " in os.read(ours, 1000)
    finally:
        program.kill(), program.wait(), os.close(ours), os.close(theirs)


@pytest.mark.parametrize("command", ["solve", "verify", "inspect"])
def test_text_from_a_link_cannot_command_the_terminal_or_pass_for_a_verdict(command):
    draft = links.encode(small(title=f"{HOSTILE}\nUnique: yes", rules=f"{RULES} Wombat {HOSTILE}."), "json").text
    done = run(command, draft)
    assert done.exit_code == 3 and "<b>x</b>" in done.stdout
    assert not set(done.output) & set("\x1b\x07\x9b\u202e") and "\nUnique" not in done.stdout


def test_markup_in_a_title_reaches_both_links_as_text():
    _, result = run_json("solve", link(small(title="a <b>b</b> & c")))
    assert {links.decode(written).title for written in result["links"].values()} == {"a <b>b</b> & c"}


def test_a_full_disk_leaves_every_file_as_it_was(tmp_path, monkeypatch):
    (tmp_path / "a").write_text("old")
    syncs = iter([None])

    def sync(descriptor):
        if next(syncs, "full") == "full":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(ValueError, match="no space left"):
        files.write({str(tmp_path / name): b"new" for name in "ab"})
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "old"}


@posix
def test_a_file_that_is_replaced_keeps_its_mode_and_its_links(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "alias").symlink_to("real")
    files.write({str(tmp_path / "alias"): b"new"})
    assert (tmp_path / "real").read_bytes() == b"new" and (tmp_path / "real").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("command", [["verify", "--html"], ["inspect", "--save"], ["convert", "--to", "json", "-o"]])
def test_an_input_is_never_overwritten(tmp_path, command):
    (puzzle := tmp_path / "puzzle.txt").write_text(link())
    assert run(*command, puzzle, puzzle).exit_code == 2
    assert puzzle.read_text() == link()


PLUGIN = '''
from gridproof.plugin import Clue, each_mark, total

print("a plug-in that talks")


class Dozen(Clue):
    def holds(self, solution):
        return sum(map(solution.value, self.cells)) == 12

    def truth(self, model):
        return total(map(model.value, self.cells)) == 12


@each_mark("dozen", on="cage")
def dozen(use):
    """The digits add up to twelve, whatever the label."""
    use.label()
    return Dozen(**use.about())
'''


def test_a_plug_in_reaches_the_workers_and_cannot_spoil_their_output(tmp_path):
    (tmp_path / "dozen.py").write_text(PLUGIN)
    (tmp_path / "batch").write_text(f"{link()}\n" * 2)
    options = ("--plugin", tmp_path / "dozen.py", "--rule", "cages: dozen", "--jobs", 2, "--json")
    printed, _ = spawn("solve", "--batch", tmp_path / "batch", *options).communicate()
    assert [json.loads(line)["verdict"] for line in printed.splitlines()] == ["none", "none"]
