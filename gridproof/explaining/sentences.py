"""One deduction as a setter would write it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from cluegraph.answer import Answer
from cluegraph.board import EMPTY
from cluegraph.clue import Clue
from cluegraph.geometry import Cell, cell_name
from cluegraph.graph import ClueGraph
from cluegraph.prospect import Part
from z3model.deduction.patterns import Deduction
from z3model.deduction.premises import Premise

Change = tuple[Part, set[int], set[int]]
"""A part, the values that it has lost, and those that it has left."""
_MOST = 5
_HOUSE = re.compile(r"(row|column|box|region) (\d+)")


def joined(words: Sequence[str], last: str = "and", most: int = 99) -> str:
    words = [*words[:most], f"{len(words) - most} more"] if len(words) > most + 1 else words
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)


def _cells(cells: Iterable[Cell], last: str = "and") -> str:
    return joined([cell_name(cell) for cell in sorted(cells)], last, 6)


def _digits(digits: Iterable[int], last: str = "or") -> str:
    own = sorted(digits)
    if len(own) > 3 and own[-1] - own[0] == len(own) - 1 and own[0] != EMPTY:
        return f"{own[0]} to {own[-1]}"
    return joined([str(digit) for digit in own if digit != EMPTY] + ["no digit"] * (EMPTY in own), last)


def clue_names(clues: Iterable[Clue], most: int = 8) -> list[str]:
    """Drawn clues first, and then houses by kind: "rows 1 and 4"."""
    names, houses = [], defaultdict(list)
    for label, clue in {clue.label: clue for clue in clues}.items():
        if house := _HOUSE.fullmatch(label):
            houses[house[1]].append(int(house[2]))
        elif not (clue.whereabouts() or re.search(r"rule$|constraint$|r\d+c\d+|^\w+$", label)):
            names.append(f'the rule "{label}"')
        else:
            names.append("the " + re.sub(r"^(?:killer )?cage (\d+)\b", r"\1 cage", label).removeprefix("the "))
    names = [*names[:most], f"{len(names) - most} more clues"] if len(names) > most + 1 else names
    plural = {kind: f"{kind}{'es' if kind == 'box' else 's'}" if own[1:] else kind for kind, own in houses.items()}
    return names + [f"{plural[kind]} {joined(list(map(str, sorted(own))))}" for kind, own in sorted(houses.items())]


def capital(text: str) -> str:
    return text if re.match(r"r\d", text) else text[:1].upper() + text[1:]


class Sentences:
    def __init__(self, graph: ClueGraph, liars: Mapping[tuple[int, int], Clue], answer: Answer) -> None:
        self._liars, self._mark = liars, answer.mark_name or "mark"
        self._edge = "border" if answer.regions or answer.tiles else "line"
        self._shown = {unknown.name: unknown.shown for unknown in graph.unknowns}
        drawn = {"the tiles": answer.tiles, "the regions": answer.regions, "the line": answer.loop or answer.edges}
        self._layout = joined([name for name, own in drawn.items() if own][: 1 if answer.edges else 2]) or "the grid"

    def of(self, found: Deduction, changes: Sequence[Change]) -> str:
        names = clue_names(premise.clue for premise in found.premises)
        if found.deep:
            return f"Only a deep search, over {len(found.premises)} clues and houses, shows that {self.facts(changes)}."
        if found.pattern and found.pattern != "given":
            return capital(f"{self._pattern(found, changes, names)}.")
        names = names or [f"the rules for {self._layout}"]
        subject, outcome = joined(names), self.outcome(changes)
        plural = bool(names[1:] or re.match(r"(rows|columns|boxes|regions|the rules) ", subject))
        if found.pattern == "given":
            subject, plural = "the givens", True
        said = f"{subject} {'leave' if plural else 'leaves'} {outcome}" if outcome else ""
        said = said or f"{subject} {'show' if plural else 'shows'} that {self.facts(changes)}"
        said = said.replace(f"{subject} shows that {subject} is", f"by itself, {subject} is")
        return f"Innies and outies: {said}." if _is_innie(found.premises, changes) else capital(f"{said}.")

    def _pattern(self, found: Deduction, changes: Sequence[Change], names: Sequence[str]) -> str:
        first, cells, digits = (
            clue_names([found.premises[0].clue])[0],
            _cells(found.cells),
            _digits(found.digits, "and"),
        )
        if found.pattern == "naked single":
            placed = [
                f"{cell_name(at)}={min(left)}" for (_, at), _, left in changes if len(left) == 1 and EMPTY not in left
            ]
            leaving = f", which leaves {joined(placed, most=8)}" * bool(placed)
            return f"placed digits are struck from the cells that they see{leaving}"
        if found.pattern == "hidden single":
            return f"hidden single: {cells} is the only place for {digits} in {first}"
        if found.pattern.startswith("hidden"):
            return f"{found.pattern}: in {first}, {digits} fit only in {cells}, so nothing else does"
        rest = _cells((at for (_, at), _, _ in changes), "or")
        if found.pattern == "pointing" and found.premises[2:]:
            others = joined(clue_names(premise.clue for premise in found.premises[1:]))
            places = _cells(found.cells, "or")
            return f"pointing: the {digits} of {first} is in {places}, so by {others} it is not in {rest}"
        if found.pattern == "pointing":
            other = clue_names([found.premises[1].clue])[0]
            return f"pointing: the {digits} of {first} is in {other}, so it is not in {rest}"
        if found.pattern.startswith("naked"):
            return f"{found.pattern}: {cells} take {digits} in {first}, so {self.facts(changes)}"
        half = len(found.premises) // 2
        bases, covers = (
            joined(clue_names(p.clue for p in own)) for own in (found.premises[:half], found.premises[half:])
        )
        return f"{found.pattern}: the {digits}s of {bases} are in {covers}, so there is none in {rest}"

    def outcome(self, changes: Sequence[Change]) -> str:
        """ "only 8 or 9 in r5c2", if that says it all briefly."""
        if not all(layer == "digits" and len(left) <= max(3, len(lost)) for (layer, _), lost, left in changes):
            return ""
        alike = defaultdict(list)
        for (_, at), _, left in sorted(changes, key=lambda change: len(change[2])):
            alike[_digits(left)].append(at)
        said = [f"{digits} in {_cells(cells)}" for digits, cells in alike.items()]
        return "only " + _clauses(said) if len(said) <= _MOST else ""

    def facts(self, changes: Sequence[Change]) -> str:
        alike: dict[tuple[str, str], list[str]] = defaultdict(list)
        for subject, one, several in self._facts(_worth_telling(changes)):
            alike[one, several].append(subject)
        said = [self._clause(forms, own) for forms, own in alike.items()]
        return _clauses(said[:_MOST] + ["more of the kind"] * (len(said) > _MOST))

    @staticmethod
    def _clause(forms: tuple[str, str], subjects: Sequence[str]) -> str:
        form, listed = forms[len(subjects) > 1], joined(subjects, "or" if forms[0].startswith("no ") else "and", 6)
        return form.format(listed) if "{}" in form else f"{listed} {form}"

    def _facts(self, changes: Sequence[Change]) -> Iterator[tuple[str, str, str]]:
        """Each a subject, and what is said of one such and of several."""
        held: dict[tuple[Cell, bool], list[int]] = defaultdict(list)
        for (layer, at), _, left in changes:
            if layer == "holds" and at[1] != EMPTY:
                held[at[0], left == {1}].append(at[1])
        for (cell, has), digits in sorted(held.items(), key=lambda one: not one[0][1]):
            what = _digits(digits, "and") if has else f"no {_digits(digits)}"
            yield cell_name(cell), f"has {what}", f"have {what}"
        rest = (change for change in changes if change[0][0] != "holds" or change[0][1][1] == EMPTY)
        yield from (self._fact(*change) for change in sorted(rest, key=lambda one: (len(one[2]) > 1, one[0])))

    def _fact(self, part: Part, lost: set[int], left: set[int]) -> tuple[str, str, str]:
        layer, at = part
        drawn = left == {1}
        if layer in ("digits", "unknown", "label"):
            subject = cell_name(at) if layer == "digits" else at[0] + "".join(f" of {cell_name(c)}" for c in at[1:])
            shown = self._shown.get(at[0], {}) if layer == "unknown" else {}
            values = left if len(left) <= max(2, len(lost)) else lost
            state = joined([str(shown[n]) for n in sorted(values)], "or", 6) if shown else _digits(values)
            state = "not " * (values is lost) + state.replace("no digit", "empty")
        elif layer in ("holds", "shaded"):
            subject = cell_name(at[0] if layer == "holds" else at)
            state = ("not empty", "empty")[drawn] if layer == "holds" else ("unshaded", "shaded")[drawn]
        elif layer == "counted":
            subject, state = clue_names([self._liars[at]])[0], "true" if drawn else "false"
        elif layer == "marks":
            what = f"{'a' if drawn else 'no'} {self._mark}"
            return cell_name(at), f"has {what}", f"have {what}"
        elif layer == "edges":
            form = f"{'a' if drawn else 'no'} {self._edge} runs {{}}"
            return f"{'above' if at[0][0] == at[1][0] else 'left of'} {cell_name(at[0])}", form, form
        else:
            form = f"{'the' if drawn else 'no'} line {'joins' if layer == 'loop' else 'runs from'} {{}}"
            return f"{cell_name(at[0])}{'-' if layer == 'loop' else ' to '}{cell_name(at[1])}", form, form
        return subject, f"is {state}", f"are {state}"


def _worth_telling(changes: Sequence[Change]) -> Sequence[Change]:
    """Where no line runs goes without saying, unless that is all."""
    told = [change for change in changes if change[0][0] not in ("loop", "way", "edges") or change[2] == {1}]
    return told or [change for change in changes if change[0][0] != "way"] or changes


def _clauses(said: Sequence[str]) -> str:
    """Clauses that have lists in them are parted by semicolons."""
    if any("," in one for one in said) and said[1:]:
        return f"{'; '.join(said[:-1])}; and {said[-1]}"
    return f"{', '.join(said[:-1])}, and {said[-1]}" if said[1:] else said[0]


def _is_innie(premises: Sequence[Premise], changes: Sequence[Change]) -> bool:
    """Whether it is about houses that sums cover but for a few cells."""
    houses, sums = ([premise for premise in premises if premise.is_house == wanted] for wanted in (True, False))
    if not houses or len(sums) < 2 or not all(premise.adds for premise in sums):
        return False
    covered = frozenset().union(*(premise.cells for premise in sums))
    odd = [house.cells ^ covered for house in houses] + [covered ^ frozenset().union(*(h.cells for h in houses))]
    return any(0 < len(own) <= 3 and not own.isdisjoint(at for (_, at), _, _ in changes) for own in odd)
