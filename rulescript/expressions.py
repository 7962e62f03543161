"""The value of each kind of expression."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any

from cluegraph.errors import InputError
from cluegraph.terms import Bool, Int
from rulescript import lists, numbers, operators, subscripts
from rulescript.attributes import attribute
from rulescript.context import Context, Scope, site
from rulescript.errors import NEGATED, Missing, Mistake, Nothing
from rulescript.meter import MOST_MEMBERS, bounded, sized
from rulescript.names import lookup
from rulescript.syntax import SIGNS
from rulescript.truths import Truth, both, either, every, negate, some
from rulescript.values import (
    UNDEFINED,
    Either,
    Mark,
    Member,
    Place,
    Sparse,
    Value,
    as_function,
    lift,
    listed,
    merge,
    partial,
    truthy,
    whole_number,
)

_TESTS = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_EQUALITIES = (ast.Eq, ast.NotEq)
Comprehension = ast.ListComp | ast.GeneratorExp | ast.DictComp


class Expressions(Context):
    def value(self, node: ast.expr, scope: Scope) -> Value:
        meter = self.meter
        meter.spent += 1
        try:
            if meter.spent > meter.next_look:
                meter.look()
            return _RULES[type(node)](self, node, scope)
        except Missing as missing:
            if self.plain or (self.guards and not isinstance(missing, Nothing)):
                return UNDEFINED
            raise located(Mistake(str(missing)), node, scope) from None
        except InputError as error:
            raise located(error, node, scope) from None

    def function(self, node: ast.Lambda | ast.FunctionDef, scope: Scope) -> Value:
        raise NotImplementedError

    def _name(self, node: ast.Name, scope: Scope) -> Value:
        holder: Scope | None = scope
        while holder is not None:
            if node.id in holder:
                if isinstance(found := holder[node.id], Mistake):
                    raise Mistake(found.sentence)
                return found
            holder = holder.outer
        return lookup(node.id, self, scope)

    def _several(self, nodes: Sequence[ast.expr], scope: Scope) -> list[Value]:
        found: list[Value] = []
        for node in nodes:
            if isinstance(node, ast.Starred):
                found += lists.known_list(self.value(node.value, scope))
                sized(len(found))
            else:
                found.append(self.value(node, scope))
        return found

    def _dict(self, node: ast.Dict, scope: Scope) -> Value:
        keys = [operators.as_key(self.value(key, scope)) for key in node.keys if key]
        return self.new(dict(zip(keys, self._several(node.values, scope), strict=True)))

    def _text(self, node: ast.JoinedStr, scope: Scope) -> str:
        parts = [
            self.value(part.value if isinstance(part, ast.FormattedValue) else part, scope) for part in node.values
        ]
        texts = [str(part if isinstance(part, str | Place) else whole_number(part)) for part in parts]
        sized(sum(map(len, texts)))
        return "".join(texts)

    def _unary(self, node: ast.UnaryOp, scope: Scope) -> Value:
        made, operand = self.made, self.value(node.operand, scope)
        if not isinstance(node.op, ast.Not):
            return operators.binary("-" if isinstance(node.op, ast.USub) else "+", 0, operand)
        if self.made > made:
            raise Mistake(NEGATED)
        return negate(truthy(operand))

    def _binary(self, node: ast.BinOp, scope: Scope) -> Value:
        result = operators.binary(SIGNS[type(node.op)], self.value(node.left, scope), self.value(node.right, scope))
        return self.new(result) if type(result) is list else result

    def _logic(self, node: ast.BoolOp, scope: Scope) -> Value:
        conjunction, depth = isinstance(node.op, ast.And), len(self.guards)
        open_ends: list[tuple[Truth, Value]] = []
        try:
            for part in node.values:
                result = self.value(part, scope)
                goes_on = truthy(result) if conjunction else negate(truthy(result))
                if goes_on is False or part is node.values[-1]:
                    break
                if goes_on is not True:
                    open_ends.append((goes_on, result))
                    self.guards.append(goes_on)
        finally:
            del self.guards[depth:]
        for goes_on, earlier in reversed(open_ends):
            if isinstance(earlier, Bool) and isinstance(result, bool | Bool):
                table = numbers.one_table(operator.and_ if conjunction else operator.or_, earlier, result)
                result = (both if conjunction else either)(earlier, result) if table is None else table
            else:
                result = merge([(goes_on, result), (negate(goes_on), earlier)], whole=True)
        return result

    def _conditional(self, node: ast.IfExp, scope: Scope) -> Value:
        condition = truthy(self.value(node.test, scope))
        if isinstance(condition, bool):
            return self.value(node.body if condition else node.orelse, scope)
        options = []
        for guard, branch in ((condition, node.body), (negate(condition), node.orelse)):
            with self.under(guard):
                options.append((guard, self.value(branch, scope)))
        return merge(options, whole=True)

    def _comparison(self, node: ast.Compare, scope: Scope) -> Value:
        made, truths = self.made, []
        left, a = node.left, self.value(node.left, scope)
        for sign, right in zip(node.ops, node.comparators, strict=True):
            b = self.value(right, scope)
            truths.append(self._compared(sign, a, b))
            if type(sign) in _EQUALITIES:
                self._check_number(left, a, b, scope, truths[-1], sign)
                self._check_number(right, b, a, scope, truths[-1], sign)
            if truths[-1] is False:
                break
            left, a = right, b
        return self.resting_on_new(every(truths), made, node, scope)

    def _compared(self, sign: ast.cmpop, a: Value, b: Value) -> Truth:
        try:
            if test := _TESTS.get(type(sign)):
                return operators.compare(test, a, b)
            found = operators.identical(a, b) if isinstance(sign, ast.Is | ast.IsNot) else operators.contains(b, a)
        except Missing:
            if self.plain:
                return False
            raise
        if isinstance(sign, ast.Is | ast.In):
            return found
        return every((operators.is_defined(a), operators.is_defined(b), negate(found)))

    def _check_number(self, node: ast.expr, own: Value, other: Value, scope: Scope, so: Truth, sign: ast.cmpop) -> None:
        """A mark's number is a claim that may be a lie, and a mark that has none must not pass for one."""
        if own is None and (bare := self.world.lacked_number) and not self.plain and isinstance(other, Int | Place):
            if not isinstance(node, ast.Constant | ast.Call):
                raise Mistake(f"The {bare.name} {bare.where} has no number: test for `None` first, or read its label.")
        elif isinstance(node, ast.Attribute) and node.attr == "number" and isinstance(node.value, ast.Name):
            mark = self._name(node.value, scope)
            if isinstance(mark, Mark):
                self.ledger.claim(site(node), mark, so if isinstance(sign, ast.Eq) else negate(so))

    def _call(self, node: ast.Call, scope: Scope) -> Value:
        function, given = self.value(node.func, scope), self._several(node.args, scope)
        named = {word.arg or "": self.value(word.value, scope) for word in node.keywords} if node.keywords else {}
        made, self.at = self.made, (node, scope)
        self.calls.append(site(node))
        try:
            if not isinstance(function, Either):
                return self.resting_on_new(as_function(function)(*given, **named), made, node, scope)
            return lift(lambda one: self.callback(one)(*given, **named), function)
        finally:
            self.calls.pop()

    def callback(self, function: Value) -> Callable[..., Value]:
        """A function for a built-in one to call. It is called for members that may be absent, so it states nothing."""
        checked = as_function(function)

        def call(*given: Value, **named: Value) -> Value:
            self.callbacks += 1
            try:
                return checked(*given, **named)
            finally:
                self.callbacks -= 1

        return call

    def test(self, function: Value) -> Callable[..., Truth]:
        call = self.callback(function)
        return lambda *given: truthy(call(*given))

    def bind(self, target: ast.expr, value: Value, scope: Scope) -> None:
        if isinstance(target, ast.Name):
            scope[target.id] = value
        elif isinstance(target, ast.Subscript):
            subscripts.store(self, self.value(target.value, scope), self.value(target.slice, scope), value)
        elif isinstance(target, ast.Tuple | ast.List):
            for part, item in zip(target.elts, _unpacked(target.elts, value), strict=True):
                self.bind(part.value if isinstance(part, ast.Starred) else part, item, scope)

    def _comprehension(self, node: Comprehension, scope: Scope) -> Value:
        found: list[Member] = []
        sources: list[int] = []
        lacks: list[Truth] = []
        ranks: list[Any] = []
        inner = Scope(scope, scope.source)
        parts = (node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,)

        def gather(level: int, so_far: Truth, outer: int) -> None:
            if level == len(node.generators):
                claims, made = len(self.ledger.claims), [self.value(part, inner) for part in parts]
                if isinstance(mark := self.meter.turns[-1].item, Mark) and _is_a_claim(parts[-1]):
                    del self.ledger.claims[claims:]
                    self.ledger.claim(site(parts[-1]), mark, truthy(made[-1]))
                found.append((so_far, tuple(made) if len(made) > 1 else made[0]))
                sources.append(outer)
                return
            loop = node.generators[level]
            items = self.iterable(loop.iter, inner)
            lacks.append(both(so_far, negate(operators.is_defined(items))))
            ranks.extend(filter(None, [lists.ranks_of(items)]))
            with closing(self.each(lists.members(items))) as turns:
                for there, item in turns:
                    self.bind(loop.target, item, inner)
                    for test in loop.ifs:
                        passed = truthy(self.value(test, inner))
                        if (there := both(there, passed)) is False:
                            break
                        self.guards += [passed] * (passed is not True)
                    else:
                        gather(level + 1, both(so_far, there), self.meter.turns[-1].done)
                    if len(found) > MOST_MEMBERS:
                        sized(len(found))

        gather(0, True, 0)
        order = lists.no_order if node.generators[1:] else lambda: list(map(ranks[0]().__getitem__, sources))
        result = listed(found, order if ranks else None)
        if isinstance(node, ast.DictComp):
            return self.new({operators.as_key(key): value for key, value in lists.known_list(result)})
        return partial(negate(some(lacks)), self.new(result))

    def iterable(self, node: ast.expr, scope: Scope) -> Value:
        try:
            items = self.value(node, scope)
            if isinstance(items, list):
                return items
            return lift(lambda one: list(one) if isinstance(one, dict) else lists.as_list(one), items)
        except (Missing, Mistake) as error:
            if self.plain and isinstance(error, Missing):
                return UNDEFINED
            raise located(error if isinstance(error, Mistake) else Mistake(str(error)), node, scope) from None


def _is_a_claim(node: ast.expr) -> bool:
    """Whether it says all that is asked of a mark, as `full(dot) and ratio(dot)` or `sum(cage) == n` does."""
    match node:
        case ast.BoolOp(ast.And(), parts):
            return not any(isinstance(part, ast.UnaryOp) and isinstance(part.operand, ast.Call) for part in parts)
        case ast.Compare(ast.Call(), [ast.Eq()], [ast.Name()]):
            return True
    return False


def _unpacked(targets: Sequence[ast.expr], value: Value) -> Sequence[Value]:
    if isinstance(value, Either):
        whole = lift(lambda option: tuple(_unpacked(targets, option)), value)
        return [lift(operator.itemgetter(n), whole) for n in range(len(targets))]
    if isinstance(value, Sparse):
        raise Mistake("A list that the solver has yet to find cannot be unpacked: take its members by index.")
    items = list(lists.known_list(value))
    star = next((n for n, target in enumerate(targets) if isinstance(target, ast.Starred)), None)
    if star is not None and len(items) >= len(targets) - 1:
        end = len(items) - (len(targets) - 1 - star)
        return [*items[:star], items[star:end], *items[end:]]
    if len(items) != len(targets):
        raise Mistake(f"This unpacks a list of {len(items)} into {len(targets)} names.")
    return items


def located(error: InputError, node: ast.AST, scope: Scope) -> InputError:
    """A mistake is shown at the innermost node of the user's own that led to it."""
    mistake = error if isinstance(error, Mistake) else Mistake(str(error))
    if mistake.spot is None and scope.source.title:
        mistake.spot = scope.source.spot(node)
    return mistake


def _misplaced(run: Expressions, node: ast.expr, scope: Scope) -> Value:
    raise Mistake("This cannot stand here.")


_RULES: dict[type[ast.expr], Callable[[Expressions, Any, Scope], Value]] = {
    ast.Name: Expressions._name,
    ast.Constant: lambda run, node, scope: bounded(node.value) if type(node.value) is int else node.value,
    ast.List: lambda run, node, scope: run.new(run._several(node.elts, scope)),
    ast.Tuple: lambda run, node, scope: tuple(run._several(node.elts, scope)),
    ast.Dict: Expressions._dict,
    ast.JoinedStr: Expressions._text,
    ast.UnaryOp: Expressions._unary,
    ast.BinOp: Expressions._binary,
    ast.BoolOp: Expressions._logic,
    ast.IfExp: Expressions._conditional,
    ast.Compare: Expressions._comparison,
    ast.Call: Expressions._call,
    ast.Lambda: lambda run, node, scope: run.function(node, scope),
    ast.Attribute: lambda run, node, scope: attribute(run, run.value(node.value, scope), node.attr),
    ast.Subscript: subscripts.load,
    ast.ListComp: Expressions._comprehension,
    ast.GeneratorExp: Expressions._comprehension,
    ast.DictComp: Expressions._comprehension,
    ast.Starred: _misplaced,
    ast.Slice: _misplaced,
}
