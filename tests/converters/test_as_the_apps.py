"""Data means here what it means in the app that wrote it."""

import json
import random
import re
from dataclasses import replace

import pytest

import gridproof
from cluegraph.errors import InputError
from converters import links
from converters.reading.reader import read as reading
from tests.converters.reading.drawings import allows, unread
from tests.converters.samples import blank, fpuzzles, link, maker, read, scl

QUARTERS = {"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]}
PAIR = ["R1C1", "R1C2"]


def test_each_group_of_a_sudokumaker_clone_holds_one_digit():
    document = read(maker(QUARTERS, {"type": 302, "groups": [[0, 6], [1, 7], [4, 10, 13]]}))
    assert allows(document, "11 23 12 24 21 33 42", "1122333")
    assert not allows(document, "11 23 12 24 21 33 42", "1212333")
    assert not allows(document, "11 23 12 24 21 33 42", "1122334")


def test_a_range_of_digits_may_be_wider_than_a_box():
    data = maker(QUARTERS, {"type": 2003}, type="custom", width=4, height=4, maxDigit=6)
    result = reading(read(data))
    assert (result.graph.board.digits, result.unread) == ((1, 2, 3, 4, 5, 6), ())


def test_a_rule_with_no_picture_holds_even_if_the_editors_solver_ignores_it():
    assert [typed.kind for typed in read(maker({"type": 13, "solverIgnored": True})).typed] == ["antiknight"]


def cleared(*constraints, version="1.5.0"):
    """What each digit clears in the SudokuPad link."""
    written = links.encode(read(maker(*constraints) | {"formatVersion": version}), "sudokupad").text
    triggers = links.decode(written).native["puzzle"].get("triggereffect", [])
    return [(part["trigger"]["cell"], part["effect"]["cells"]) for part in triggers]


def test_a_custom_trigger_leaves_the_other_cells_their_pattern():
    custom = {"triggers": [{"label": "A", "cells": [0]}], "effects": [{"label": "A", "cells": [15]}]}
    found = cleared({"type": 4000, "cells": [0]}, {"type": 4001, "patterns": [0, 4], "overrides": [0], **custom})
    assert found[:2] == [("r1c1", "r4c4"), ("r1c2", "r1c1r1c2r1c3r1c4")]
    assert len(found) == 16


def test_the_usual_pattern_needs_no_triggers():
    assert cleared({"type": 4000, "cells": [0]}, {"type": 4001, "patterns": [0, 1, 2]}) == []


@pytest.mark.parametrize(("defaults", "count"), [(False, 1), (True, 16)])
def test_the_fog_of_version_1_4(defaults, count):
    found = cleared({"type": 4000, "cells": [0], "triggers": {"0": [15]}, "useDefaults": defaults}, version="1.4.0")
    assert (found[0], len(found)) == (("r1c1", "r4c4"), count)


def test_a_foglight_cage_is_a_light():
    document = read(maker({"type": 2001, "cages": [{"cells": [0, 1], "value": "FogLight"}]}))
    assert (document.fog, document.marks) == (((0, 0), (0, 1)), ())


@pytest.mark.parametrize(
    ("rule", "mark", "digits"),
    [
        ("nonconsecutive", {"rounded": True, "borderColor": "#000"}, "12"),
        ("antiratio", {"rounded": True, "backgroundColor": "#000000"}, "24"),
        ("antixv", {"text": "V"}, "14"),
    ],
)
def test_a_global_rule_bars_a_pair_unless_it_is_marked(rule, mark, digits):
    def holds(**more):
        document = read(scl(**{"global": [rule]}, **more))
        wide = {(r, c): 100 + 30 * r + 7 * c for r in range(9) for c in range(9)}
        return allows(document, "11 12", digits, rest=wide.get, ignore=["on edges", "marks"])

    assert not holds()
    assert holds(overlays=[{"center": [0.5, 1], "width": 0.3, "height": 0.3, **mark}])


def test_an_unknown_global_rule_is_unread():
    assert unread(read(scl(**{"global": ["antiwombat"]}))) == ['the constraint the global rule "antiwombat"']


@pytest.mark.parametrize("unique", [True, False])
def test_a_cage_says_whether_its_digits_may_repeat(unique):
    cage = {"cells": [[0, 1], [0, 2], [1, 2]], "value": 5, "unique": unique}
    document = read(scl(cages=[cage], metadata={"rules": "Digits in a cage sum to its total."}))
    assert allows(document, "12 13 23", "131") != unique


def test_hidden_cages_count():
    cage, rules = {"cells": [[0, 0], [2, 2]], "unique": True, "hidden": True}, {"rules": "Normal sudoku rules apply."}
    assert not allows(read(scl(cages=[cage], metadata=rules)), "11 33", "22")
    assert unread(read(scl(cages=[cage | {"sum": 5}]))) == ["the constraint a hidden cage with a total"]


def test_an_fpuzzles_cage_of_0_has_no_total():
    document = read(fpuzzles(killercage=[{"cells": PAIR, "value": "0"}]))
    assert [allows(document, "11 12", digits) for digits in ("12", "22")] == [True, False]


@pytest.mark.parametrize("target", ["fpuzzles", "sudokupad", "penpa"])
def test_given_pencil_marks_limit_a_cell(target):
    grid = blank()
    grid[0][0] = {"givenPencilMarks": [1, 3]}
    document = links.decode(links.encode(read(fpuzzles(grid=grid)), target).text)
    assert [allows(document, "11", digit) for digit in "123"] == [True, False, True]


def test_a_blank_xv_marker_only_exempts_its_edge():
    document = read(fpuzzles(negative=["xv"], xv=[{"cells": PAIR}]))
    assert allows(document, "11 12", "14", rest=lambda cell: 20)
    assert not allows(document, "13 14", "14", rest=lambda cell: 20)


@pytest.mark.parametrize(
    "address",
    [
        link(fpuzzles(), "https://sudokupad.app/fpuzzles") + "?setting-darkmode=1",
        link(scl(), "https://sudokupad.app/?setting-darkmode=1&puzzleid=scl"),
        f"Try <{link(scl())}?utm=1&setting-darkmode=1>",
        "https://sudokupad.app/scf5Do*?setting-darkmode=1",
    ],
)
def test_player_settings_are_carried_or_listed(address):
    assert gridproof.convert(address, "sudokupad").text.endswith("?setting-darkmode=1")
    assert "The player settings in the link are not carried." in gridproof.convert(address, "fpuzzles").losses


def test_collapsed_slashes_never_garble_a_penpa_message():
    rng, words, mended = random.Random(3), ["well", "done", "the", "code", "is", "river", "4417", "see", "you"], 0
    for _ in range(150):
        document = replace(read(scl()), success=" ".join(rng.choices(words, k=30)))
        app, _, data = links.encode(document, "penpa").text.partition("#")
        try:
            assert links.decode(f"{app}#{re.sub('/+', '/', data)}").success == document.success
            mended += "//" in data
        except InputError:
            assert "//" in data
    assert mended > 10


@pytest.mark.parametrize(
    ("constraint", "written"),
    [
        ({"type": 409, "lines": [[0, 1, 2, 6]]}, ".DoubleArrow~R1C1~R1C2~R1C3~R2C3"),
        ({"type": 304, "cages": [{"cells": [1, 2, 6], "value": "21"}]}, ".ContainExact~1_1~R1C2~R1C3~R2C3"),
    ],
)
def test_iss_has_double_arrows_and_exact_contents(constraint, written):
    converted = gridproof.convert(json.dumps(maker(QUARTERS, constraint)), "iss")
    assert (written in converted.text, converted.losses) == (True, ())
