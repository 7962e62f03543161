"""Statements, and the functions that a script defines."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

from cluegraph.errors import InputError
from cluegraph.terms import Bool
from rulescript import lists, operators
from rulescript.clues import Call
from rulescript.context import Scope
from rulescript.errors import Missing, Mistake
from rulescript.expressions import Expressions, located
from rulescript.meter import spend
from rulescript.syntax import SIGNS
from rulescript.truths import negate
from rulescript.values import (
    Either,
    Function,
    Mark,
    Thing,
    Value,
    as_text,
    is_number,
    kind,
    truthy,
)

MOST_DEPTH = 100
MOST_RECURSION = 50_000
"""Calls of functions from within themselves or from deeper than `_SHALLOW`, in all: no loop forecasts those."""
_SHALLOW = 8
_STALE = Mistake("This was set in a loop over members that the solver has yet to find: use sum, any or all instead.")


@dataclass(frozen=True)
class Leaving:
    """A `return`, `break` or `continue` on its way out."""

    node: ast.stmt
    value: Value = None


class Defined(Function):
    def __init__(self, run: Evaluator, node: ast.Lambda | ast.FunctionDef, scope: Scope) -> None:
        self.run, self.node, self.scope = run, node, scope
        self.name = node.name if isinstance(node, ast.FunctionDef) else "the lambda"
        self.parameters = [argument.arg for argument in node.args.args]
        defaults = [run.value(default, scope) for default in node.args.defaults]
        self._defaults = dict(zip(self.parameters[::-1], defaults[::-1], strict=False))
        self._running = 0

    def __call__(self, /, *given: Value, **named: Value) -> Value:
        run, scope = self.run, self._arguments(given, named)
        arguments = dict(scope)
        run.recursions += bool(self._running) or run.depth > _SHALLOW
        if run.depth >= MOST_DEPTH or run.recursions > MOST_RECURSION:
            raise Mistake(f"This calls itself too often: calls may nest {MOST_DEPTH} deep, and recur 50,000 times.")
        spend(4)
        run.depth, self._running, claims = run.depth + 1, self._running + 1, len(run.ledger.claims)
        try:
            result = self._result(scope)
        except Mistake as mistake:
            if mistake.spot is None and not scope.source.title and not self._running > 1:
                mistake.sentence = f"{mistake.sentence.split(' (in ')[0].rstrip('.')} (in {self.name})."
            raise
        finally:
            run.depth, self._running = run.depth - 1, self._running - 1
        if isinstance(result, Bool) and not scope.source.title and not run.guards:
            run.ledger.calls.append(Call(self.name, arguments, result))
        judges = given and isinstance(given[0], Mark) and isinstance(result, bool | Bool) and run.calls
        if judges and (len(run.ledger.claims) == claims or not self._denies()):  # Its verdict is for the whole mark.
            del run.ledger.claims[claims:]
            run.ledger.claim(run.calls[-1], given[0], result)
        return result

    def _denies(self) -> bool:
        """Whether it only turns a claim round, as `return not whisper(line)` does."""
        last = self.node.body if isinstance(self.node, ast.Lambda) else getattr(self.node.body[-1], "value", None)
        match last:
            case ast.UnaryOp(ast.Not()) | ast.Compare(ops=[ast.NotEq()]):
                return bool(self.scope.source.title)
        return False

    def _result(self, scope: Scope) -> Value:
        if isinstance(self.node, ast.Lambda):
            return self.run.value(self.node.body, scope)
        leaving = self.run.block(self.node.body, scope)
        return leaving and leaving.value

    def _arguments(self, given: Sequence[Value], named: dict[str, Value]) -> Scope:
        scope, rest = Scope(self.scope, self.scope.source), self.node.args.vararg
        scope.update(zip(self.parameters, given, strict=False))
        fits = bool(rest or len(given) <= len(self.parameters))
        if len(given) < len(self.parameters) or named:
            fits = fits and all(name in self.parameters[len(given) :] for name in named)
            scope.update(self._defaults | scope | named)
        if not fits or len(scope) < len(self.parameters):
            raise Mistake(f"The arguments do not fit: {self.name} takes ({ast.unparse(self.node.args)[:80]}).")
        if rest:
            scope[rest.arg] = list(given[len(self.parameters) :])
        return scope


class Evaluator(Expressions):
    depth = recursions = 0

    def function(self, node: ast.Lambda | ast.FunctionDef, scope: Scope) -> Value:
        return Defined(self, node, scope)

    def block(self, statements: Sequence[ast.stmt], scope: Scope, unsure: bool = False) -> Leaving | None:
        """It is `unsure` inside an `if` on the solution."""
        for statement in statements:
            try:
                if unsure and not isinstance(statement, ast.Assert | ast.For | ast.If | ast.Expr | ast.Pass):
                    raise Mistake("An if on the solution may hold only assert, for and if: use `a if test else b`.")
                if leaving := self._execute(statement, scope, unsure):
                    return leaving
            except Missing as missing:
                raise located(Mistake(str(missing)), statement, scope) from None
            except InputError as error:
                raise located(error, statement, scope) from None
        return None

    def _execute(self, node: ast.stmt, scope: Scope, unsure: bool) -> Leaving | None:
        spend(1)
        match node:
            case ast.Assert():
                self._assert(node, scope)
            case ast.For():
                return self._for(node, scope, unsure)
            case ast.If():
                return self._if(node, scope, unsure)
            case ast.Assign():
                value = self.value(node.value, scope)
                for target in node.targets:
                    self.bind(target, value, scope)
            case ast.AugAssign():
                old, more = self.value(node.target, scope), self.value(node.value, scope)
                self.bind(node.target, self.new(operators.binary(SIGNS[type(node.op)], old, more)), scope)
            case ast.FunctionDef():
                scope[node.name] = self.function(node, scope)
            case ast.Expr():
                self._alone(node.value, scope)
            case ast.Return():
                return Leaving(node, node.value and self.value(node.value, scope))
            case ast.Break() | ast.Continue():
                return Leaving(node)
        return None

    def _assert(self, node: ast.Assert, scope: Scope) -> None:
        if self.rehearsing:
            return
        self.world.touched, self.ledger.calls, self.ledger.measured = {}, [], []
        value = self.value(node.test, scope)
        if not (self.plain or is_number(value) or isinstance(value, Either) or isinstance(node.test, ast.BoolOp)):
            hint = "; it gives nothing, so call it without assert" if value is None else "; use all(...) on a list"
            raise Mistake(f"An assert needs a truth, but this is {kind(value)}{hint}.")
        self.state(truthy(value), node, scope, as_text(self.value(node.msg, scope)) if node.msg else "")

    def _alone(self, node: ast.expr, scope: Scope) -> None:
        stated, value = self.ledger.stated, self.value(node, scope)
        idle = self.ledger.stated == stated and not (self.plain or self.rehearsing)
        if idle and not (value is None or isinstance(value, str | dict | Thing)):
            raise Mistake("This gives a value that nothing uses: to make it a rule, put assert before it.")

    def _if(self, node: ast.If, scope: Scope, unsure: bool) -> Leaving | None:
        claims, condition = len(self.ledger.claims), truthy(self.value(node.test, scope))
        del self.ledger.claims[claims:]
        if isinstance(condition, bool):
            return self.block(node.body if condition else node.orelse, scope, unsure)
        denial = ast.UnaryOp(ast.Not(), node.test)
        for guard, test, body in ((condition, node.test, node.body), (negate(condition), denial, node.orelse)):
            self.conditions.append((test, scope))
            with self.under(guard):
                self.block(body, scope, unsure=True)
            self.conditions.pop()
        self._forget(node, scope)
        return None

    def _for(self, node: ast.For, scope: Scope, unsure: bool) -> Leaving | None:
        items = self.iterable(node.iter, scope)
        in_order, doubtful = lists.ranks_of(items) is None, False
        with closing(self.each(lists.members(items))) as turns:
            for there, item in turns:
                self.bind(node.target, item, scope)
                leaving = self.block(node.body, scope, unsure)
                doubtful = there is not True or not in_order
                if leaving and not isinstance(leaving.node, ast.Continue):
                    if doubtful:
                        why = "Whether this is reached depends on the solution: use any, all or until instead."
                        raise located(Mistake(why), leaving.node, scope)
                    return leaving if isinstance(leaving.node, ast.Return) else None
                if doubtful:
                    self._forget(node, scope)
        return None

    def _forget(self, node: ast.stmt, scope: Scope) -> None:
        """What was assigned under a condition on the solution may not be read outside it."""
        scope.update(dict.fromkeys(scope.source.assigned(node), _STALE))
