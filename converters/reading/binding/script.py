"""A draft as statements of the rule language: what the rules stand on, and then those of each sentence."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from converters.reading.binding import spelling
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.spelling import quoted
from converters.reading.marks.feature import Feature

MISFIT = "it does not fit the drawing"


def opening(draft: Draft) -> list[str]:
    """The grid, the unknowns, what the solver places, and what cells are worth."""
    board = draft.board
    options = [f"digits={spelling.numbers(board.digits)}"] * (board.digits != _usual_digits(draft))
    options += ["empty=True"] * draft.empty + {2: ["two_digits=True"], 3: ["three_digits=True"]}.get(draft.held, [])
    lines = [f"grid({', '.join(options)})"] * bool(options)
    if draft.genre and not draft.says("digits"):
        lines = lines if options[1:] else []
    for name, unknown in draft.unknowns.items():
        values = dict(unknown.shown) or spelling.numbers(unknown.domain)
        lines.append(f"{spelling.unknown(name)} = unknown({values}, name={quoted(name)})")
    return lines + list(filter(None, dict.fromkeys(draft.placed.values())))


def _usual_digits(draft: Draft) -> tuple[int, ...] | None:
    """Those that a script has without asking, where that is plain."""
    board = draft.board
    plain = board.rows == board.cols < 10 and {len(box) for box in board.boxes} == {board.rows}
    return tuple(range(1, board.rows + 1)) if plain and not draft.document.digits else None


def by_sentence(draft: Draft) -> dict[str, list[Unit]]:
    found = defaultdict(list)
    for unit in draft.units:
        found[unit.rule.sentence].append(unit)
    return found


def statements(draft: Draft, units: Sequence[Unit]) -> list[str]:
    """Marks of which the same is said share a loop."""
    said: dict[Feature, dict[str, None]] = defaultdict(dict)
    lines = []
    for unit in units:
        if isinstance(unit.truth, str) and unit.truth and unit.form != "implied":
            line = unit.truth if unit.form == "statement" else f"assert {unit.truth}, {quoted(unit.name)}"
            said[unit.features[0]].setdefault(line) if unit.form == "mark" else lines.append(line)
    return [*_loops(draft, said), *dict.fromkeys(lines)]


def checks(draft: Draft, units: Sequence[Unit]) -> list[str]:
    """Statements that leave a `todo` if the drawing is not as the rules need it."""
    said: dict[Feature, dict[str, None]] = defaultdict(dict)
    lines = []
    for unit in (unit for unit in units if unit.only):
        line = f"if not ({unit.only}): todo({quoted(MISFIT)})"
        said[unit.features[0]].setdefault(line) if unit.form == "mark" else lines.append(line)
    return [*_loops(draft, said), *dict.fromkeys(lines)]


def _loops(draft: Draft, said: dict[Feature, dict[str, None]]) -> Iterator[str]:
    alike = defaultdict(list)
    for feature, lines in said.items():
        alike[spelling.variable(feature), *lines].append(feature)
    for (name, *body), features in alike.items():
        yield "\n    ".join([f"for {name} in {spelling.marks(draft, features)}:", *body])
