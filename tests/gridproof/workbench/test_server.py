"""The workbench as its page uses it."""

import base64
import io
import socket
import zipfile

import pytest

import gridproof
from tests.gridproof.standin import serving
from tests.gridproof.support import FIXTURES, RULES, UNREADABLE, link, run, small
from tests.gridproof.workbench.support import served

DRAFT = link(small("r1c1 r2c3 r3c1"))


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with served(tmp_path_factory.mktemp("cache")) as client:
        yield client


@pytest.fixture
def bench(running):
    running.change(link=DRAFT, rules=None, script="", tries=[])
    return running


def piece(found, word):
    return next(one["key"] for one in found["pieces"] if word in one["label"])


def test_every_suggestion_does_what_it_says_and_can_be_exported(bench):
    found = bench.done()
    assert found["verdict"] == "multiple" and found["pencilled_whole"] and len(found["solutions"]) == found["count"][0]
    offers = found["additions"]["items"]
    assert any("cage" in offer["text"] and "unique" in offer["text"] for offer in offers)
    for offer in offers[:3]:
        verdict = bench.change(tries=[offer["offer"]])["verdict"]
        assert verdict == ("unique" if "unique" in offer["text"] else "multiple")
        for address in bench.ask("links", tries=True)["links"].values():
            assert gridproof.solve(address).verdict == verdict
    assert "no proved answer" in bench.ask("links", **{"with": "check"})["error"]


def test_values_tries_undo_and_redo(bench):
    cage = piece(bench.change(link=link()), "cage")
    values = dict(bench.ask("values", piece=cage)["values"])
    assert values == {n: gridproof.solve(link(small(total=n))).verdict for n in values} and values[7] == "unique"
    found = bench.change(**{"try": {"kind": "number", "piece": cage, "number": "3"}})
    assert found["verdict"] == "none" and [0, 2] in found["lit"]["mend"] and "(was 7)" in found["tried"][0]["text"]
    assert bench.change(**{"try": {"kind": "off", "piece": cage}})["tried"][0]["text"].endswith("(off)")
    assert [bench.change(step=step)["verdict"] for step in (-1, -1, 1)] == ["none", "unique", "none"]
    assert "no longer drawn" in bench.change(link=link(small(marks=())))["tried"][0]["text"]


def test_a_change_takes_back_the_verdict_at_once(bench):
    bench.send("/change", {"link": (FIXTURES / "kakuro" / "tiles.txt").read_text()})
    assert "verdict" not in bench.send("/view").json()["found"]["main"]
    assert bench.change(link=link())["verdict"] == "unique"


def test_unread_words_and_mistakes_have_their_places(bench):
    rules = f"{RULES}\n{UNREADABLE}"
    found = bench.change(rules=rules)
    assert ("wombat", "stuck") in [(rules[start:end], kind) for start, end, kind in found["rules_spans"]]
    assert f'todo("{UNREADABLE}")' in bench.ask("script")["change"]["script"]
    assert bench.done()["script_faults"]
    found = bench.change(script="sudoku()\nassert r1c1 == wombat")
    assert [line for line, _ in found["script_faults"]] == [2] and found["picture"] and "verdict" not in found


def test_files_to_publish_and_links_with_candidates(bench):
    pencilled = bench.ask("links", **{"with": "candidates"})["links"]["SudokuPad"]
    assert gridproof.render(pencilled).count(b"<text") >= 16
    bench.change(link=link())
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(bench.ask("publish", code="row 1")["zip"])))
    assert archive.read("code.txt") == b"1234\n"
    assert gridproof.verify(archive.read("penpa.txt").decode()).stored_answer == "matches"


def test_only_its_own_page_may_use_it(bench):
    relay = f"token={bench.send('/view').json()['relay']}"
    refused = [
        bench.send("/view", query=""),
        bench.send("/", query="token=%C3%A9"),
        bench.send("/view", query=relay),
        bench.send("/change", {"script": "x"}, query=relay),
        bench.send("/view", Host="puzzles.example"),
        bench.send("/change", {"link": ""}, Origin="https://puzzles.example"),
        bench.send("/drawing", {"link": ""}, query=relay, Origin="null"),
    ]
    assert {reply.status_code for reply in refused} == {403} and bench.done()["verdict"] == "multiple"
    assert bench.send("/drawing", {"link": link()}, query=relay).ok and bench.done()["verdict"] == "unique"


def test_bad_changes_are_refused_and_no_file_is_opened(bench):
    for change in ({"link": 5}, {"try": {"kind": "digit", "number": "x"}}, {"tries": [None]}):
        assert bench.send("/change", change).status_code == 400
    assert "verdict" not in bench.change(link=str(FIXTURES / "sudoku" / "classic.txt"), rules=None)


def test_files_are_watched_and_a_restart_loses_nothing(tmp_path):
    drawing = tmp_path / "draft.txt"
    drawing.write_text(DRAFT)
    with served(tmp_path, drawing) as first:
        first.change(rules=f"{RULES} {UNREADABLE}")
        drawing.write_text(link())
        before = first.until(lambda view: view["draft"]["link"] == link())
    with served(tmp_path, drawing) as second:
        assert second.query == first.query and second.send("/view").json()["draft"] == before["draft"]
        assert [second.change(step=-1)["verdict"] for _ in range(2)] == ["incomplete", "multiple"]


def test_a_models_script_stands_only_once_it_is_confirmed(tmp_path):
    script = f'rule("{RULES}")\nsudoku()\nfor cage in marks("cages"):\n    assert killer(cage)\nremark("{UNREADABLE}")'
    with (
        serving([script]) as (address, asked),
        served(tmp_path, "--model", "m", env={"OPENAI_BASE_URL": address}) as bench,
    ):
        assert bench.change(link=DRAFT, rules=f"{RULES} {UNREADABLE}")["verdict"] == "incomplete" and not asked
        assert not bench.ask("model")["error"] and "model m" in bench.done()["verdict_line"]
        assert bench.done()["provisional"] == "multiple" and "Confirm" in bench.ask("publish")["error"]
        assert bench.change(author="")["verdict"] == "multiple" and len(asked) == 1


def test_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert done.exit_code == 2 and "Cannot listen on port" in done.stderr
