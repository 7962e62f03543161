"""solve, inspect, convert and render, as a user runs them."""

import json
from dataclasses import replace

import pytest

import gridproof
from cluegraph.drawing import Line
from converters import links
from tests.gridproof.support import FIXTURES, RULES, SOLUTION, UNREADABLE, link, run, run_json, small, stored

ROWS = [list(row) for row in SOLUTION]


@pytest.mark.parametrize(
    ("document", "verdict", "status", "words"),
    [
        (small(), "unique", 0, "Unique: "),
        (small(givens="r1c1"), "multiple", 1, "Multiple: "),
        (small(total=3), "none", 1, "None: "),
        (small(rules=f"{RULES} {UNREADABLE}"), "incomplete", 3, "Incomplete: "),
    ],
)
def test_each_verdict_has_its_status_and_only_unique_has_links(document, verdict, status, words):
    code, result = run_json("solve", link(document))
    assert (code, result["verdict"], "links" in result) == (status, verdict, verdict == "unique")
    text = run("solve", link(document))
    assert text.exit_code == status and words in text.stdout


@pytest.mark.parametrize("name", ["classic", "variant"])
def test_the_links_written_check_the_solution_and_solve_again(name):
    _, result = run_json("solve", FIXTURES / "sudoku" / f"{name}.txt")
    right = {(r, c): (int(d),) for r, row in enumerate(result["answer"]["digits"]) for c, d in enumerate(row)}
    for written in result["links"].values():
        assert links.decode(written).stored.answer.digits == right
        assert gridproof.solve(written).answer.digits == right


def test_the_stored_answer_is_no_input():
    assert run_json("solve", link(small(givens="r1c1", stored=stored())))[1]["verdict"] == "multiple"


def test_what_is_unread_is_named_and_can_be_dismissed():
    draft = link(small(rules=f"{RULES} {UNREADABLE}"))
    _, result = run_json("solve", draft)
    assert result["unread"] == [UNREADABLE] and result["answer"] is None
    assert result["provisional"]["verdict"] == "unique" and result["provisional"]["answer"] == {"digits": ROWS}
    assert "--ignore" in run("solve", draft).stdout
    dismissed = run("solve", draft, "--ignore", "wombat")
    assert dismissed.exit_code == 0 and UNREADABLE in dismissed.stderr
    assert run("inspect", draft).exit_code == 3 and run("inspect", draft, "--ignore", "wombat").exit_code == 0


def test_one_string_to_ignore_is_not_taken_letter_by_letter():
    draft = link(small(rules=f"{RULES} {UNREADABLE} Otters hold hands."))
    assert [note.text for note in gridproof.solve(draft, ignore="wombat").unread] == ["Otters hold hands."]


def test_rules_come_from_text_or_any_saved_file_and_go_into_the_links(tmp_path):
    bare = link(small(rules=UNREADABLE))
    (tmp_path / "rules.txt").write_text(RULES + "\r\n", "utf-16")
    (tmp_path / "page.html").write_text(f"<html><body><p>Hello!</p><h2>Rules</h2><p>{RULES}</p></body></html>")
    for rules in (RULES, tmp_path / "rules.txt", tmp_path / "page.html"):
        _, result = run_json("solve", bare, "--rules", rules)
        assert [links.decode(written).rules for written in result["links"].values()] == [RULES, RULES]


def test_a_puzzle_comes_from_a_file_or_standard_input(tmp_path):
    (tmp_path / "saved").write_bytes(f"\r\n{link()}\r\n".encode("utf-8-sig"))
    for arguments in ([tmp_path / "saved"], ["-"], []):
        assert run_json("solve", *arguments, input=link())[1]["answer"] == {"digits": ROWS}
    assert gridproof.solve(tmp_path / "saved").verdict == "unique"


def test_the_library_never_takes_a_string_for_a_file_name():
    with pytest.raises(gridproof.InputError):
        gridproof.solve(str(FIXTURES / "sudoku" / "classic.txt"), offline=True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solve", "no such thing at all"], "not a Penpa+"),
        (["solve", "missing.txt"], "Cannot read missing.txt"),
        (["solve", FIXTURES], "Cannot read"),
        (["solve", ""], "No puzzle was given"),
        (["solve", link()[:150]], "cut short"),
        (["solve", link(app="penpa").partition("&")[0]], "quotes"),
        (["solve", link(), "--rules", "missing.txt"], "Cannot read missing.txt"),
        (["solve", link(), "--rules", " "], "empty"),
        (["solve", "-", "--rules", "-"], "not both"),
        (["solve", link(), "--timeout", "0"], "more than 0"),
        (["solve", link(), "--timeout", "nan"], "more than 0"),
        (["solve", link(), "--batch", "-"], "not both"),
        (["convert", link(), "--to", "sudokupad", "--edit"], "Only Penpa+"),
        (["render", link(), "-o", "picture.gif"], ".svg or .png"),
        (["render", link(), "-o", "no/such/folder/picture.svg"], "no such folder"),
        (["verify", link(), "--code", "row 1"], "--publish"),
        (["verify", link(), "--against", "nothing like a link"], "to compare against"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_bad_input_gets_one_line_and_status_2(arguments, words):
    done = run(*arguments)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


def test_bad_input_with_json_is_an_error_object():
    code, result = run_json("solve", "no such thing at all")
    assert (code, result["verdict"]) == (2, "error") and "not a Penpa+" in result["error"]


@pytest.mark.parametrize("command", [["solve"], ["verify"], ["inspect"], ["convert", "--to", "smt2"]])
def test_time_running_out_is_unknown(command):
    code, result = run_json(*command, link(), "--timeout", "1e-9")
    assert (code, result["verdict"]) == (3, "unknown")


def test_an_endless_timeout_is_allowed():
    assert run("solve", link(), "--timeout", "inf", "--encoding", "int").exit_code == 0


def test_show_gives_links_with_the_solution_drawn_in():
    _, result = run_json("solve", link(), "--show")
    for written in result["shown"].values():
        document = links.decode(written)
        texts = [mark for mark in document.marks if getattr(mark, "text", "").isdigit()]
        assert len(texts) + len(document.givens) == 16


def test_convert_keeps_strips_or_solves_the_check():
    wrong = stored(("1243", *SOLUTION[1:]))

    def check(*options):
        found = links.decode(run("convert", link(small(stored=wrong)), "--to", "penpa", *options).stdout).stored
        return found and found.answer.digits

    assert check() == wrong.answer.digits
    assert check("--answer", "strip") is None
    assert check("--answer", "solve") == stored().answer.digits


def test_convert_needs_no_understanding_unless_it_must_solve():
    draft = link(small(rules=UNREADABLE))
    assert "m=edit" in run("convert", draft, "--to", "penpa", "--edit").stdout
    done = run("convert", draft, "--to", "penpa", "--answer", "solve")
    assert (done.exit_code, done.stdout) == (3, "")
    assert run("convert", link(small(givens="")), "--to", "penpa", "--answer", "solve").exit_code == 1


def test_a_model_lists_what_was_unread_and_strict_refuses_any_loss(tmp_path):
    draft = link(small(rules=f"{RULES} {UNREADABLE}"))
    code, result = run_json("convert", draft, "--to", "smt2")
    assert code == 0 and "(assert" in result["text"] and UNREADABLE in result["losses"][0]
    done = run("convert", draft, "--to", "smt2", "--strict", "-o", tmp_path / "model")
    assert done.exit_code == 2 and UNREADABLE in done.stderr and not list(tmp_path.iterdir())
    assert run("convert", link(), "--to", "smt2", "--strict").exit_code == 0


def test_json_that_is_printed_or_saved_is_read_back(tmp_path):
    draft = link(small(title="Füße 🙂"))
    printed = run("convert", draft, "--to", "json").stdout
    assert printed.isascii() and links.decode(printed).title == "Füße 🙂"
    run("convert", draft, "--to", "json", "-o", tmp_path / "saved.json")
    assert json.loads((tmp_path / "saved.json").read_text("utf-8")) == json.loads(printed)
    assert run("solve", tmp_path / "saved.json").exit_code == 0


def test_render_writes_either_kind_and_a_solution_only_if_proved(tmp_path):
    assert run("render", link(), "-o", tmp_path / "a.png").exit_code == 0
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    bare, solved = (run("render", link(), "-o", "-", *extra).stdout for extra in ([], ["--solution"]))
    assert solved.count("</text>") == bare.count("</text>") + 11
    assert run("render", link(small(givens="")), "--solution", "-o", tmp_path / "b.svg").exit_code == 1
    assert not (tmp_path / "b.svg").exists()


def test_a_correction_is_given_as_an_option_or_saved_and_applied(tmp_path):
    document = small()
    draft = link(replace(document, marks=(*document.marks, Line(((1.5, 1.5), (1.5, 2.5)), "#ff8c00", 0.15))))
    assert run_json("solve", draft)[1]["unread"] == ["orange lines"]
    assert run_json("solve", draft, "--rule", "orange lines: whisper 3")[1]["verdict"] == "unique"
    assert run_json("solve", draft, "--rule", "orange lines: renban")[1]["verdict"] == "none"
    assert run("inspect", draft, "--rule", "orange lines: renban", "--save", tmp_path / "r.toml").exit_code == 0
    assert run_json("solve", draft, "--reading", tmp_path / "r.toml")[1]["verdict"] == "none"


def test_version_help_and_the_catalogue():
    assert run("--version").stdout == f"gridproof {gridproof.__version__}\n"
    assert "Examples" in run("verify", "--help").stdout and "completion" in run("--help").stdout
    assert "renban" in run("rules").stdout
