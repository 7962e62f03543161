"""A script and a drawing to a clue graph."""

from __future__ import annotations

import ast
import sys
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cluegraph import terms
from cluegraph.clue import Clue
from cluegraph.deadline import Deadline
from cluegraph.graph import ClueGraph
from cluegraph.model import Model
from cluegraph.solution import Solution
from rulescript import numbers
from rulescript.clues import Groundwork, Helper, Rerun, Stated
from rulescript.context import Scope, Site
from rulescript.errors import Mistake, Spot
from rulescript.evaluator import Evaluator
from rulescript.ledger import Entry, Key, Ledger, Quote
from rulescript.lying import Made, gather, ready_made
from rulescript.meter import metered, running
from rulescript.names.stating import Valued
from rulescript.sheet import Drawn, Sheet
from rulescript.survey import Depths, Likeness, Signs
from rulescript.syntax import Source
from rulescript.truths import as_term, every
from rulescript.values import numeric
from rulescript.world import World

_PYTHON_DEPTH = 20_000
_NAME_LENGTH = 70


class Statement(NamedTuple):
    """What one top-level statement came to."""

    spot: Spot
    clues: tuple[Clue, ...]
    examples: tuple[str, ...]
    """One clue of each `assert`, written out."""
    idle: bool
    """It is there to state something, and has made no clue."""
    quote: Quote | None
    """The quotation that it is."""


@dataclass(frozen=True)
class Evaluation:
    graph: ClueGraph
    statements: tuple[Statement, ...]
    quotes: tuple[Quote, ...]
    labels_read: frozenset[Drawn]
    in_order: frozenset[Drawn]
    """The marks whose cells were taken one after another."""
    steps: int
    asides: tuple[Quote, ...] = ()
    """What quotes no rules text: guesses, the defaults that a genre has taken, and its doubts about the drawing."""

    @property
    def assumed(self) -> list[str]:
        return [quote.text for quote in self.asides if quote.kind != "todo"]


def evaluate(sources: Sequence[Source], sheet: Sheet, deadline: Deadline | None = None) -> Evaluation:
    """The sources run one after another, and share their names. Raises `Mistake`."""
    return _Run(sources, World(sheet, deadline or Deadline())).evaluation()


class _Run:
    def __init__(self, sources: Sequence[Source], world: World) -> None:
        self._genre = None
        if any("genre" in source.mentioned for source in sources):
            from rulescript.library.genres import included

            sources, self._genre = included(sources)
        self._statements = [(source, node) for source in sources for node in source.body]
        self._own = {n for n, (source, _) in enumerate(self._statements) if source.own}
        self._valued = any("values" in source.mentioned for source in sources)
        self._world, self._from_end = world, set[tuple[Site, int]]()
        self._reruns: WeakKeyDictionary[Solution, Rerun] = WeakKeyDictionary()
        self._depths = Depths()
        with metered(world.deadline, limited=bool(self._genre) or len(self._own) < len(self._statements)) as meter:
            meter.inspect = self._depths.check
            self._ledger = self._through(world)
            self._terms = {key: as_term(every(entry.truths)) for key, entry in self._ledger.entries.items()}
            self._worth = {at: numbers.narrow(numeric(value)[1]) for at, value in (world.worth or {}).items()}
        self._steps = meter.spent
        counted = {mark for lot in self._ledger.lots for mark in lot.marks}
        open_claims = (key for key, truth in self._ledger.claims if not isinstance(truth, bool))
        self._doubtful = {key for key in open_claims if key[0] not in self._own and key[2] not in counted}

    def _through(self, world: World) -> Ledger:
        """`values` holds for the statements before it too, so a script that has it is first rehearsed that far."""
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _PYTHON_DEPTH))
        if self._valued:
            with suppress(Valued):
                self._once(world, rehearsing=True)
        return self._once(world, rehearsing=False)

    def _once(self, world: World, rehearsing: bool) -> Ledger:
        run = Evaluator(world, Ledger(world), running())
        run.rehearsing, run.from_end = rehearsing, self._from_end
        world.regions, scopes = None, list[Scope]()
        for run.ledger.statement, (source, node) in enumerate(self._statements):
            silent = rehearsing or run.plain or run.ledger.statement in self._own
            run.ledger.write = None if silent else partial(_written, run)
            if not scopes or scopes[-1].source is not source:
                scopes.append(Scope(scopes[-1] if scopes else None, source))
            try:
                run.block([node], scopes[-1])
            except RecursionError:
                raise Mistake("This is nested too deeply.", source.spot(node)) from None
        return run.ledger

    def _replay(self, solution: Solution) -> Rerun:
        if solution not in self._reruns:
            world = self._world.solved(solution)
            with metered(Deadline(), limited=False):
                ledger = self._through(world)
                worth = {at: numeric(value)[1] for at, value in (world.worth or {}).items()}
            broken = {key for key, entry in ledger.entries.items() if entry.truths}
            strays = {key[:2] for key in broken - self._terms.keys()}  # A mark that the solver picked is in no key.
            broken |= {key for key in self._terms if key[:2] in strays}
            claims = [(key[2], truth) for key, truth in ledger.claims if key in self._doubtful]
            true = {mark for mark, truth in claims if truth}
            lies = tuple(self._lie(mark) for mark in dict.fromkeys(mark for mark, _ in claims) if mark not in true)
            plain = {at: value for at, value in worth.items() if isinstance(value, int)}
            lone = ((key, entry.measured[0]) for key, entry in ledger.entries.items() if len(entry.measured) == 1)
            measured: dict[Hashable, int] = {key: number for key, number in lone if isinstance(number, int)}
            self._reruns[solution] = Rerun(frozenset[Hashable](broken), lies, plain, measured)
        return self._reruns[solution]

    def _lie(self, mark: Drawn) -> Clue:
        form = Likeness(terms.FALSE)
        return Stated(cells=mark.cells, name=mark.name, place=mark.place, form=form, key=None, replay=self._replay)

    def evaluation(self) -> Evaluation:
        world, ledger = self._world, self._ledger
        made: dict[int, list[Clue]] = defaultdict(list)
        for clue, statement in ledger.made.items():
            made[statement].append(clue)
        stated = list(self._clues())
        for one in stated:
            made[one.statement].append(one.clue)
        gathered = gather([*stated, *ready_made(world.sheet.ready())], ledger.lots)
        clues = sorted([*ledger.made, *gathered], key=lambda clue: clue.role != "basic")
        layers = [Helper(layer) if key in world.helpers else layer for key, layer in world.layers.items()]
        view, ground = world.view, world.ground
        assert isinstance(view, Model)
        usual = {("digit", at) for at in world.board.cells}
        variables = tuple(variable for key, variable in view.variables.items() if key not in usual)
        if variables or world.definitions or self._worth:
            definitions = Likeness(terms.all_of(map(as_term, world.definitions)))
            worth = {at: terms.integer(value) for at, value in self._worth.items()}
            layers.insert(0, Groundwork(definitions=definitions, variables=variables, worth=worth, replay=self._replay))
        graph = ClueGraph(
            world.board, tuple(clues), (*ground.layers, *layers), (*ground.unknowns, *world.unknowns.values())
        )
        statements = tuple(self._summaries(made))
        asides = tuple(q for q in ledger.quotes if q.kind == "guess" or self._statements[q.statement][0] is self._genre)
        return Evaluation(
            graph,
            statements,
            tuple(quote for quote in ledger.quotes if quote not in asides),
            frozenset(world.labels_read),
            frozenset(world.in_order),
            self._steps,
            asides,
        )

    def _clues(self) -> Iterator[Made]:
        signs, ledger = Signs(self._ledger.existential), self._ledger
        for fact in self._world.definitions:
            self._depths.check(fact)
        real = {key: entry for key, entry in ledger.entries.items() if entry.truths or entry.cells}
        clues = {key: self._clue(key, entry) for key, entry in real.items()}
        namesakes = Counter(clue.label for clue in clues.values())
        counted = {(mark,) for lot in ledger.lots for mark in lot.marks}
        for key, clue in clues.items():
            entry, own = real[key], key[0] in self._own
            self._depths.check(self._terms[key], entry.spot)
            signs.check(self._terms[key], entry.spot)
            if entry.may_lie and key[2] in counted:
                signs.check(~self._terms[key], entry.spot)
            if namesakes[clue.label] > 1 and not own:
                place = clue.label.removeprefix(clue.name).strip()
                clue = replace(clue, place=f"{place} (line {entry.spot.line})".strip())
            mark = key[2][0] if len(key[2]) == 1 and not entry.granted else None
            yield Made(clue, key[0], mark, entry.may_lie, merges=own)

    def _clue(self, key: Key, entry: Entry) -> Clue:
        earlier = [quote for quote in self._ledger.quotes if quote.statement <= key[0] and quote.kind != "guess"]
        own = earlier and earlier[-1].kind == "rule" and earlier[-1].spot.title == entry.spot.title
        sentence = " ".join(earlier[-1].text.split()) if own else ""
        sentence = self._statements[key[0]][0].sentence or sentence
        form, calls = Likeness(self._terms[key]), tuple(entry.calls)
        clue = Stated(cells=(), sentence=sentence, form=form, key=key, replay=self._replay, calls=calls)
        if (marks := key[2]) and not entry.granted:
            cells = tuple(dict.fromkeys(cell for mark in marks for cell in mark.cells))
            places = [mark.where for mark in marks]
            place = " and ".join([places[0], *(f"{m.name} {p}" for m, p in zip(marks[1:], places[1:], strict=True))])
            name = marks[0].called(entry.name) if entry.name and key[0] in self._own else entry.name or marks[0].name
            return replace(
                clue, cells=cells, name=name, place=place if marks[1:] else marks[0].place, mark=marks[0].group
            )
        words = (
            entry.name
            or (sentence and f'"{_short(sentence)}"')
            or _short(entry.spot.text.strip().removeprefix("assert "))
        )
        cells = tuple(at for at in entry.cells if self._world.has(at))
        return replace(clue, cells=cells, name=words, place="", role="basic" if entry.granted else "rule")

    def _summaries(self, made: dict[int, list[Clue]]) -> Iterator[Statement]:
        ledger, stating = self._ledger, {"unique"}
        checks = {key[0] for key, entry in ledger.entries.items() if entry.is_check}
        quotes = {quote.statement: quote for quote in ledger.quotes if quote.kind != "guess"}
        for index, (source, node) in enumerate(self._statements):
            if index in self._own:
                yield Statement(source.spot(node), tuple(made[index]), (), False, None)
                continue
            asks = any(
                isinstance(n, ast.Assert) or (isinstance(n, ast.Name) and n.id in stating) for n in ast.walk(node)
            )
            if isinstance(node, ast.FunctionDef):
                stating |= {node.name} if asks else set()
            idle = asks and not isinstance(node, ast.FunctionDef) and not made[index] and index not in checks
            quote = quotes.get(index) if isinstance(node, ast.Expr) else None
            yield Statement(source.spot(node), tuple(made[index]), tuple(ledger.examples[index].values()), idle, quote)


def _written(run: Evaluator, node: ast.expr | ast.stmt, scope: Scope) -> str:
    from rulescript.writing import written

    return written(run, node, scope)


def _short(text: str) -> str:
    return text if len(text) <= _NAME_LENGTH else f"{text[: _NAME_LENGTH - 3].rstrip()}..."
