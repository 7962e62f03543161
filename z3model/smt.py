"""The `int` lowering: Z3 integers and Booleans, as one would write them by hand. It is also the SMT-LIB export."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import combinations, groupby

from cluegraph import terms
from cluegraph.deadline import Deadline
from cluegraph.graph import ClueGraph
from cluegraph.model import Model
from cluegraph.terms import Bool, Flag, Int, Term, Var
from z3model.lowering import Lowering
from z3model.native import Solver

_COMPARISONS = {
    int.__eq__: "=",
    int.__ne__: "distinct",
    int.__lt__: "<",
    int.__le__: "<=",
    int.__gt__: ">",
    int.__ge__: ">=",
}


def _numeral(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


def _joined(operator: str, neutral: str, parts: Iterable[str]) -> str:
    kept = [part for part in parts if part != neutral]
    return neutral if not kept else kept[0] if len(kept) == 1 else f"({operator} {' '.join(kept)})"


def _all(parts: Iterable[str]) -> str:
    return _joined("and", "true", parts)


def _any(parts: Iterable[str]) -> str:
    return _joined("or", "false", parts)


def _within(name: str, allowed: Collection[int], possible: Iterable[int]) -> str:
    runs = [list(run) for inside, run in groupby(possible, allowed.__contains__) if inside]
    return _any(
        f"(<= {_numeral(run[0])} {name} {_numeral(run[-1])})" if run[1:] else f"(= {name} {_numeral(run[0])})"
        for run in runs
    )


def _words(key: Hashable) -> str:
    """A variable's key as part of a name. Keys can hold text from a link, so only letters and digits are kept."""
    if isinstance(key, tuple):
        if len(key) == 2 and all(isinstance(part, int) and part >= 0 for part in key):
            return f"r{key[0] + 1}c{key[1] + 1}"
        return "_".join(map(_words, key))
    return "".join(letter if letter.isascii() and letter.isalnum() else "_" for letter in str(key))[:40]


class Writer:
    """Writes terms as SMT-LIB, adding to `lines` the declarations and definitions that they need."""

    def __init__(self, deadline: Deadline) -> None:
        self.lines: list[str] = []
        self._deadline = deadline
        self._texts: dict[Term, str] = {}
        self._names: set[str] = set()

    def __call__(self, term: Term) -> str:
        if term not in self._texts:
            self._deadline.check()
            text = self._integer(term) if isinstance(term, Int) else self._boolean(term)
            if len(text) > 60 and not isinstance(term, Var | Flag):
                name = f"term{len(self._texts)}"
                self.lines.append(f"(define-fun {name} () {'Int' if isinstance(term, Int) else 'Bool'} {text})")
                text = name
            self._texts[term] = text
        return self._texts[term]

    def _declare(self, key: Hashable, sort: str) -> str:
        name = _words(key)
        name = name if name[:1].isalpha() and "_" in name else f"var_{name}"
        if name in self._names:
            name = f"{name}.{len(self._names)}"
        self._names.add(name)
        self.lines.append(f"(declare-const {name} {sort})")
        return name

    def _integer(self, term: Int) -> str:
        match term:
            case Var():
                name = self._declare(term.key, "Int")
                span = range(term.domain[0], term.domain[-1] + 1)
                self.lines.append(f"(assert {_within(name, set(term.domain), span)})")
                return name
            case terms.Sum():
                parts = [self(part) if by == 1 else f"(* {_numeral(by)} {self(part)})" for by, part in term.parts]
                return _joined("+", "0", [*parts, _numeral(term.offset)])
            case terms.Choice():
                return f"(ite {self(term.condition)} {self(term.then)} {self(term.otherwise)})"
            case terms.Apply():
                name = self._declare(("table", len(self._texts)), "Int")
                arguments = list(map(self, term.arguments))
                for row, value in term.table.items():
                    here = _all(f"(= {item} {_numeral(n)})" for item, n in zip(arguments, row, strict=True))
                    self.lines.append(f"(assert (=> {here} (= {name} {_numeral(value)})))")
                return name
        return _numeral(term.domain[0])

    def _boolean(self, term: Term) -> str:
        match term:
            case terms.Truth():
                return "true" if term.value else "false"
            case Flag():
                return self._declare(term.key, "Bool")
            case terms.Not():
                return f"(not {self(term.part)})"
            case terms.And():
                return _all([self(part) for part in term.parts])
            case terms.Or():
                return _any([self(part) for part in term.parts])
            case terms.Member():
                return _within(self(term.item), term.values, term.item.domain)
            case terms.Pair():
                return self._pair(term)
            case terms.Distinct():
                return self._distinct(term.items, term.ignore)
            case terms.DigitSet():
                fits = (_all(_within(self(item), option, item.domain) for item in term.items) for option in term.sets)
                return _all([self._distinct(term.items, None), _any(fits)])
            case terms.Connected():
                return self._connected(term)
        raise TypeError(f"{type(term).__name__} is not a kind of term")

    def _pair(self, term: terms.Pair) -> str:
        first, second = self(term.first), self(term.second)
        for test, operator in _COMPARISONS.items():
            if term.test is test:
                return f"({operator} {first} {second})"
        rows = ((a, {b for b in term.second.domain if term.test(a, b)}) for a in term.first.domain)
        return _any(f"(and (= {first} {_numeral(a)}) {_within(second, row, term.second.domain)})" for a, row in rows)

    def _distinct(self, items: Sequence[Int], ignore: int | None) -> str:
        names = list(map(self, items))
        if ignore is None or all(ignore not in item.domain for item in items):
            return f"(distinct {' '.join(names)})" if names[1:] else "true"
        return _all(f"(or (distinct {a} {b}) (= {a} {_numeral(ignore)}))" for a, b in combinations(names, 2))

    def _connected(self, term: terms.Connected) -> str:
        """Each piece is labelled by its first node, which all its other nodes reach by steps of falling depth."""
        nodes, links = list(map(self, term.nodes)), [(a, b, self(link)) for a, b, link in term.links]
        serial = len(self._names)
        labels, depths = ([self._declare((kind, serial, n), "Int") for n in range(len(nodes))] for kind in "pd")
        steps: list[list[str]] = [[] for _ in nodes]
        for a, b, link in links:
            joined = _all([nodes[a], nodes[b], link])
            self.lines.append(f"(assert (=> {joined} (= {labels[a]} {labels[b]})))")
            steps[a].append(f"(and {joined} (< {depths[b]} {depths[a]}))")
            steps[b].append(f"(and {joined} (< {depths[a]} {depths[b]}))")
        roots = []
        for index, (node, label) in enumerate(zip(nodes, labels, strict=True)):
            reached = _any([f"(= {label} {index})", *steps[index]])
            self.lines.append(f"(assert (=> {node} (and (<= {label} {index}) {reached})))")
            roots.append(f"(ite (and {node} (= {label} {index})) 1 0)")
        return f"(<= {_joined('+', '0', roots)} 1)"


class IntLowering(Lowering):
    def __init__(self, deadline: Deadline) -> None:
        self._write = Writer(deadline)
        self._literals = 0
        self.solver = Solver(clauses=False, options={})

    def start(self, asserted: Sequence[Bool], guarded: Sequence[Bool]) -> list[int]:
        for term in asserted:
            self.require(term)
        return [self._define("=>", term) for term in guarded]

    def declare(self, variable: Var | Flag) -> None:
        self._write(variable)

    def require(self, term: Bool) -> None:
        self._write.lines.append(f"(assert {self._write(term)})")

    def literal(self, term: Bool) -> int:
        return self._define("=", term)

    def _define(self, operator: str, term: Bool) -> int:
        self._literals += 1
        name, text = f"b{self._literals}", self._write(term)
        self._write.lines += [f"(declare-const {name} Bool)", f"(assert ({operator} {name} {text}))"]
        return self._literals

    def check(self, assumptions: Sequence[int], deadline: Deadline) -> bool:
        self.solver.load("\n".join(self._write.lines))
        self._write.lines.clear()
        return bool(self.solver.check(assumptions, deadline))

    def value(self, variable: Var | Flag) -> int:
        return self.solver.constant(self._write(variable), boolean=isinstance(variable, Flag))


def smt2(graph: ClueGraph) -> str:
    """The puzzle as an SMT-LIB script whose models are its solutions. An empty cell's digit is -1."""
    model, write = Model(graph), Writer(Deadline())
    for term in model.answer_terms():
        write(term)
    labelled = [(type(layer).__name__, layer.truth(model)) for layer in graph.layers]
    for label, term in [*labelled, *((clue.label, clue.truth(model)) for clue in graph.clues)]:
        write.lines.append("; " + "".join(letter if " " <= letter <= "~" else "?" for letter in label))
        write.lines.append(f"(assert {write(term)})")
    return "\n".join(
        ["(set-option :produce-models true)", "(set-logic QF_LIA)", *write.lines, "(check-sat)\n(get-model)\n"]
    )
