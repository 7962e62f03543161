"""A loop, snake or path that the solver draws: how it is declared, and the holes that speak of it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from unicodedata import name as unicode_name

from cluegraph.geometry import DIAGONAL, KING, ORTHOGONAL, Cell
from converters.reading.binding import spelling
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does
from converters.reading.binding.selection import select
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.marks.feature import Feature

IN_CELLS = ("cell", "fill", "cage", "text")
_ENDS = ("snake ends", "snake start", "snake goal", "snake pairs")
_DRAWING = ("loop", "loop through", "snake", "snakes", *_ENDS)
_ONE_WAY = ("one-way", "loop only moves", "loop never moves")
_RISING = ("loop thermo", "loop slow thermo", "loop fast thermo")


@does(*_DRAWING, at="setup")
def draw(draft: Draft, rule: Rule) -> None:
    """Declare the line as all the rules describe it. Its ends wait until the marks are known."""
    from converters.reading.binding.catalogue.kakuro import CLUE_COLOURS

    if rule.relation == "loop through":
        draft.rules.append(rule._replace(relation="loop visits"))
    closed = bool(draft.says("loop", "loop through"))
    if closed and (
        (rule.subject and rule.subject.colour not in CLUE_COLOURS) or (rule.values("PLAIN_CELL") and draft.sudoku)
    ):
        raise NotUnderstood("it keeps the loop from cells that are not clue cells")
    if "loop" in draft.placed:
        return
    if not draft.sudoku and not (closed and draft.layout):
        raise NotUnderstood("this kind of puzzle has no such line")
    if closed and (draft.says(*_ENDS, "snakes") or any("snake" in other.cues for other in draft.says("snake"))):
        raise NotUnderstood("the puzzle has another line to draw")
    noun, moves = "loop" if closed else "path", _moves(draft, closed)
    said = any(other.values("DIRECTED") for other in draft.says("loop", "loop through"))
    fixed = draft.says("snake start", *_ONE_WAY) and not draft.says("loop monotone", "loop either way")
    options = ["closed=True"] * closed + ["diagonal=True"] * (moves != ORTHOGONAL)
    options += ["directed=False"] * (not said and not (fixed and draft.says(*_ONE_WAY, *_RISING)))
    options += ["crossing=False"] * (not _may_cross(draft, moves, noun) and moves != ORTHOGONAL)
    options += ["counts=False"] * bool(draft.says("loop exists"))
    tests = ["a.row != b.row and a.col != b.col"] * (moves == DIAGONAL) + ["full([a, b])"] * bool(
        draft.layout and draft.empty
    )
    if draft.says("loop walls"):
        from converters.reading.binding.maze import walls_of

        walls = ", ".join(f"({spelling.cell(a)}, {spelling.cell(b)})" for a, b in sorted(walls_of(draft, moves)))
        draft.placed["walls"] = f"walls = {{pair: True for pair in [{walls}]}}"
        tests.append("(a, b) not in walls and (b, a) not in walls")
    options += [f"allowed=lambda a, b: {' and '.join(tests)}"] * bool(tests)
    draft.placed["loop"] = f"loop = path({', '.join(options)})"
    if not draft.says("no touching", "loop may touch"):
        draft.assume(f"The {noun} visits no cell twice, and may run alongside itself.")
    if draft.layout and not any(other.values("PLAIN_CELL") for other in draft.says("loop", "loop through")):
        draft.assume("The loop keeps to the white cells.")


def _moves(draft: Draft, closed: bool) -> tuple[Cell, ...]:
    said = draft.says("loop moves", "loop", "loop through", "snake")
    straight = any(rule.values("ORTHOGONAL", "CONNECTED") for rule in said)
    if any(rule.values("DIAGONALLY") for rule in said):
        return KING if straight or any(rule.values("MAY") for rule in said) else DIAGONAL
    if not straight:
        draft.assume(f"The {'loop' if closed else 'path'} moves only horizontally and vertically.")
    return ORTHOGONAL


def _may_cross(draft: Draft, moves: tuple[Cell, ...], noun: str) -> bool:
    allowed = {not rule.values("NOT") for rule in draft.says("loop crossing")}
    if any("crossing" in rule.cues for rule in draft.rules) and (allowed != {True} or moves == ORTHOGONAL):
        allowed.add(False)
    if True in allowed and (moves == ORTHOGONAL or len(allowed) > 1):
        raise NotUnderstood("a line that crosses itself in a cell is not known")
    if crossing := True in allowed or (moves != ORTHOGONAL and not allowed and not draft.says("no touching")):
        draft.assume(f"The {noun} may cross itself between cells, and visits no cell twice.")
    return crossing


def _end_cells(draft: Draft, relation: str) -> tuple[Cell, ...]:
    rules = {rule.subject: rule for rule in draft.says(relation)}
    found = [feature for rule in rules.values() for feature in marks_meant(draft, rule, IN_CELLS)]
    if any(len(feature.cells) > 1 for feature in found):
        raise NotUnderstood("an end must be a mark in one cell")
    if relation != "snake pairs":
        return tuple(dict.fromkeys(feature.cells[0] for feature in found))
    draft.labels_read.update(found)
    alike = defaultdict(list)
    for feature in found:
        alike[feature.colour, feature.rim, feature.shape, feature.label].append(feature.cells[0])
    if any(len(cells) != 2 for cells in alike.values()):
        raise NotUnderstood("the marks do not come in pairs that look alike")
    return tuple(cell for cells in alike.values() for cell in cells)


@does(*_DRAWING, at="found")
def settle_ends(draft: Draft, rule: Rule) -> None:
    if rule != next(iter(draft.says(*_ENDS, "snakes") or draft.says(*_DRAWING))) or "loop" not in draft.placed:
        return
    either, starts, goals, paired = (_end_cells(draft, relation) for relation in _ENDS)
    counts = {number for other in draft.says("snakes") for number in other.numbers}
    if paired or counts - {1}:
        starts, goals = (paired[::2], paired[1::2]) if paired else (starts, goals)
        if either or len(starts) != len(goals) or counts - {len(starts)} or set(starts) & set(goals):
            raise NotUnderstood("it needs a start and a goal for each of the paths")
        options = draft.placed.pop("loop").partition("(")[2]
        draft.placed["paths"] = f"lines = paths({spelling.cells(starts)}, {options}".replace(", )", ")")
        listed = spelling.cells(goals)
        each = f"one.end[goal] for one, goal in zip(lines, {listed})"
        any_goal = f"any(one.end[goal] for goal in {listed}) for one in lines"
        return draft.state(rule, f'granted(all({each if paired else any_goal}), "the ends of the paths")')
    if any("several" in other.cues for other in draft.rules):
        raise NotUnderstood("the rules speak of several lines, and do not give the ends of each")
    return _one_path(draft, rule, starts, goals, either)


def _one_path(draft: Draft, rule: Rule, starts: Sequence[Cell], goals: Sequence[Cell], either: Sequence[Cell]) -> None:
    ends = tuple(dict.fromkeys([*starts, *goals, *either]))
    if len(ends) > 2 and starts == goals and all(other.values("SOME") for other in draft.says(*_ENDS)):
        truth = f"loop[0] in {spelling.cells(ends)} and loop[-1] in {spelling.cells(ends)}"
        return draft.keep(Unit(rule, (), truth, "ends on marks", "whole"))
    single = len(starts) < 2 > len(goals) and (starts != goals or not starts)
    one_end = any(other.numbers == [1] for other in draft.says("snake ends")) and len(either) == 1
    if len(ends) > 2 or (len(ends) < 2 and not one_end and (either or not single)) or (not single and starts != goals):
        raise NotUnderstood("it needs one mark for each end")
    unordered = (len(starts) != 1 and not (goals and single) and bool(ends)) or bool(draft.says("loop either way"))
    if unordered and draft.says(*_ONE_WAY):
        raise NotUnderstood("nothing says at which end the path starts")
    if unordered and draft.says(*_RISING):
        truth = f"all(loop.start[c] or loop.end[c] for c in {spelling.cells(ends)})"
        return draft.state(rule, f'granted({truth}, "the ends of the path")')
    words = ("end",) if goals and not starts and not either else ("start", "end")
    options = "".join(f"{word}={spelling.cell(cell)}, " for word, cell in zip(words, ends, strict=False))
    draft.placed["loop"] = draft.placed["loop"].replace("(", f"({options}", 1).replace(", )", ")")
    return None


def marks_meant(draft: Draft, rule: Rule, kinds: Sequence[str]) -> list[Feature]:
    """The marks of the rule's subject, of which there must be some. They now count as explained."""
    subject = rule.subject
    if subject is None:
        raise NotUnderstood("it needs marks")
    if subject.noun == "CORNER":
        row, column = subject.label.startswith(("bottom", "lower")), subject.label.endswith("right")
        subject = Subject("CELLS", cells=((row * (draft.board.rows - 1), column * (draft.board.cols - 1)),))
    pictures = [feature for feature in draft.features if feature.kind == "cell" and feature.picture]
    if subject.noun == "GIVEN" or subject.cells:
        if not all(cell in draft.board for cell in subject.cells):
            raise NotUnderstood("it names a cell that is not in the grid")
        found = [Feature("cell", (cell,)) for cell in subject.cells or draft.given]
        draft.explain(rule.relation, *(picture for picture in pictures if picture.cells[0] in subject.cells))
    elif subject.noun == "PICTURE" and not subject.colour:
        found = _pictured(draft, subject.label, pictures)
    else:
        found = select(draft, subject, kinds)
    if not found:
        raise NotUnderstood(f"there are no {subject} for it")
    draft.explain(rule.relation, *found)
    return found


def _pictured(draft: Draft, word: str, pictures: Sequence[Feature]) -> list[Feature]:
    """The emoji that go by a word. With no word, those of the one kind that no other rule has a word for."""
    if word:
        return [picture for picture in pictures if _is_called(picture, word, draft)]
    words = {rule.subject.label for rule in draft.rules if rule.subject and rule.subject.noun == "PICTURE"} - {""}
    left = [picture for picture in pictures if not any(_is_called(picture, other, draft) for other in words)]
    return left if len({feature.picture for feature in left}) == 1 else []


def _is_called(picture: Feature, word: str, draft: Draft) -> bool:
    """Whether the word is in the emoji's standard name, or stands just before the emoji in the rules."""
    beside = re.findall(rf"\b{re.escape(word)}[ (]{{0,2}}([^\x00-\u2000])", draft.document.rules, re.I)
    if any(picture.picture.startswith(unicode_name(emoji, "?").lower()) for emoji in beside):
        return True
    return any(word in (name, name + "s", name + "es") for name in picture.picture.split())
