"""Terms to clauses. A Boolean gets only the direction that is used; a number is always exact."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence

from cluegraph import terms
from cluegraph.terms import Bool, Int
from z3model.sat import relations
from z3model.sat.cnf import NO, YES, Cnf, Unless
from z3model.sat.connect import Network
from z3model.sat.facts import Facts
from z3model.sat.numbers import Mapped, Number, OneHot, tabulated
from z3model.sat.sums import Adder


class Encoder:
    def __init__(self, cnf: Cnf, known: Mapping[terms.Term, Collection[int]]) -> None:
        """`known` narrows variables to what the asserted terms leave them."""
        self.cnf = cnf
        self.adder = Adder(cnf)
        self.facts = Facts()
        self.networks: list[tuple[Network, Unless]] = []
        """The graphs that must be connected, which the clauses do not yet enforce in full."""
        self._known = known
        self._numbers: dict[Int, Number] = {}
        self._literals: dict[tuple[Bool, bool], int] = {}
        self._atoms: dict[Hashable, int] = {}

    def require(self, term: Bool, unless: Unless = (), wanted: bool = True) -> None:
        """Makes the term true, or false if it is not `wanted`."""
        cnf = self.cnf
        match term:
            case terms.Not():
                self.require(term.part, unless, not wanted)
            case terms.And() | terms.Or() if isinstance(term, terms.And) == wanted:
                for part in term.parts:
                    self.require(part, unless, wanted)
            case terms.Or(parts=(condition, terms.And() | terms.Distinct() as then)) if not unless:
                if (off := self.literal(condition, True)) != YES:
                    self.require(then, (off,) * (off != NO))
            case terms.And() | terms.Or():
                sign = 1 if wanted else -1
                cnf.add(*unless, *[sign * self.literal(part, wanted) for part in term.parts])
            case terms.Member():
                self.restrict(term.item, term.values if wanted else set(term.item.domain) - term.values, unless)
            case terms.Pair():
                cnf.deadline.check()
                relations.relate(self.number(term.first), self.number(term.second), term.test, wanted, unless)
            case terms.Distinct() if wanted:
                self._keep_apart(term.items, term.ignore, unless)
            case terms.Distinct():
                relations.repeat(cnf, [self.number(item) for item in term.items], term.ignore, unless)
            case terms.DigitSet() if wanted:
                numbers = self._keep_apart(term.items, None, unless)
                self.facts.sets.append(numbers)
                relations.fill_set(cnf, relations.used(cnf, numbers), term.sets, unless, one_size=True)
            case terms.DigitSet():
                used = relations.used(cnf, [self.number(item) for item in term.items])
                for option in term.sets:
                    cnf.add(*unless, *(-used.get(value, NO) for value in option))
            case terms.Connected():
                links = [(a, b, self.exact(link)) for a, b, link in term.links]
                network = Network(cnf, [self.exact(node) for node in term.nodes], links)
                if wanted:
                    self.networks.append((network, unless))
                else:
                    network.split(unless)
            case _:
                cnf.add(*unless, self.exact(term) if wanted else -self.exact(term))

    def _keep_apart(self, items: Sequence[Int], ignore: int | None, unless: Unless) -> list[Number]:
        self.cnf.deadline.check()
        numbers = [self.number(item) for item in items]
        relations.keep_apart(self.cnf, numbers, ignore, unless)
        self.facts.distinct.append((numbers, ignore, unless))
        return numbers

    def exact(self, term: Bool) -> int:
        """A literal that is true exactly when the term is."""
        self.literal(term, False)
        return self.literal(term, True)

    def literal(self, term: Bool, wanted: bool) -> int:
        """A literal such that, when it has the value `wanted`, so has the term. It is the same for both values."""
        key = (term, wanted)
        if key not in self._literals:
            self._literals[key] = self._literal(term, wanted)
        return self._literals[key]

    def _literal(self, term: Bool, wanted: bool) -> int:
        key: Hashable = term
        match term:
            case terms.Truth():
                return YES if term.value else NO
            case terms.Not():
                return -self.literal(term.part, not wanted)
            case terms.And():
                return self.cnf.conjunction([self.literal(part, wanted) for part in term.parts], wanted)
            case terms.Or():
                return -self.cnf.conjunction([-self.literal(part, wanted) for part in term.parts], not wanted)
            case terms.Flag():
                if term in self._known:
                    return YES if 1 in self._known[term] else NO
                return self._atom(term)
            case terms.Member() if not isinstance(term.item, terms.Sum):
                if term not in self._atoms:  # `among` may spell it another way once the number has order literals.
                    self._atoms[term] = self.number(term.item).among(term.values)
                return self._atoms[term]
            case terms.Pair():
                first, second = self.number(term.first), self.number(term.second)
                for outcome, constant in ((True, NO), (False, YES)):
                    if not any(relations.supports(term.test, outcome, first.values, second.values)[0]):
                        return constant
                key = (first, second, term.test)
                if term.test is int.__ne__:
                    return -self.literal(terms.Pair(term.first, term.second, int.__eq__), not wanted)
                key = frozenset((first, second)) if term.test is int.__eq__ else key
        literal = self._atom(key)
        meant = literal if wanted else -literal
        if self.cnf.first_use(meant):
            self.require(term, (-meant,), wanted)
        return literal

    def _atom(self, key: Hashable) -> int:
        return self._atoms.get(key) or self._atoms.setdefault(key, self.cnf.fresh())

    def restrict(self, item: Int, allowed: Collection[int], unless: Unless) -> None:
        if not isinstance(item, terms.Sum):
            self.number(item).restrict(allowed, unless)
            return
        parts, offset = self._addends(item)
        if all(len(part.values) == 2 and part.values[1] - part.values[0] == 1 for part in parts):
            least = offset + sum(part.values[0] for part in parts)
            literals = [part.ge(part.values[1]) for part in parts]
            if relations.count_directly(self.cnf, literals, {value - least for value in allowed}, unless):
                return
        totals = {value - offset for value in allowed}
        total = self.adder.balance(parts)
        total.restrict(totals, unless)
        if len(totals) == 1 or len(totals) < len(item.domain) - 2:
            self.facts.sums.append((parts, totals, unless))

    def number(self, term: Int) -> Number:
        if term not in self._numbers:
            self._numbers[term] = self._number(term)
        return self._numbers[term]

    def _number(self, term: Int) -> Number:
        match term:
            case terms.Sum():
                parts, offset = self._addends(term)
                total = self.adder.balance(parts)
                self.facts.totals.append((parts, total))
                return self.adder.scaled(total, 1, offset)
            case terms.Choice():
                condition = self.exact(term.condition)
                if abs(condition) == YES:
                    return self.number(term.then if condition == YES else term.otherwise)
                return self.adder.chosen(condition, self.number(term.then), self.number(term.otherwise))
            case terms.Apply():
                return self._applied(term)
            case terms.Var():
                return OneHot(self.cnf, self._known.get(term, term.domain))
        return self.adder.constant(term.domain[0])

    def _applied(self, term: terms.Apply) -> Number:
        first, *others = map(self.number, term.arguments)
        if not others:
            return Mapped(first, {a: term.table[a,] for a in first.values})
        second = others[0]
        if len(first.values) == 1:
            return Mapped(second, {b: term.table[first.values[0], b] for b in second.values})
        if len(second.values) == 1:
            return Mapped(first, {a: term.table[a, second.values[0]] for a in first.values})
        return tabulated(first, second, term.table)

    def _addends(self, term: terms.Sum) -> tuple[list[Number], int]:
        """The parts that can still vary, and the sum of the rest."""
        parts = [self.adder.scaled(self.number(part), factor) for factor, part in term.parts]
        offset = term.offset + sum(part.values[0] for part in parts if len(part.values) == 1)
        return [part for part in parts if len(part.values) > 1], offset
