"""One clue written out with cell names, by which a setter checks a rule."""

from __future__ import annotations

import ast
import copy
import re

from cluegraph.errors import InputError
from rulescript.context import Scope
from rulescript.errors import Missing, Mistake
from rulescript.expressions import Expressions
from rulescript.values import Function, Place, Sparse, Value

_MOST_CELLS, _LONGEST = 12, 300
_HARMLESS = "cell neighbours around moves ray reversed steps pairs windows len range zip".split()  # noqa: SIM905
"""Functions that can be called again with no effect."""


def written(run: Expressions, node: ast.expr | ast.stmt, scope: Scope) -> str:
    touched, read, claims = run.world.touched, set(run.world.labels_read), len(run.ledger.claims)
    run.world.touched = {}
    parts = [*run.conditions, (node.test if isinstance(node, ast.Assert) else node, scope)]
    *tests, text = (ast.unparse(_Writer(run, Scope(own, own.source)).visit(copy.deepcopy(part))) for part, own in parts)
    labels = (" ".join(mark.drawn.label.split())[:20] for mark in run.marks())
    unsaid = [f'with the label "{label}"' for label in labels if label and label not in re.findall(r"\w+", text)]
    unsaid += ["if the loop comes to that"] * (len(run.guards) > len(tests))
    text = "".join(f"if {test}: " for test in tests) + ", ".join([text, *unsaid])
    run.world.touched, run.world.labels_read = touched, read
    del run.ledger.claims[claims:]
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."


def _shown(value: Value, depth: int = 0) -> ast.expr | None:
    if isinstance(value, Place):
        return ast.Name(str(value))
    if isinstance(value, Function) and " " not in value.name:
        return ast.Name(value.name)
    if value is None or isinstance(value, int | str):
        return ast.Constant(value)
    if (
        isinstance(value, Sparse)
        and not value.ranks
        and (possible := _shown([item for _, item in value.members], depth))
    ):
        return ast.Call(ast.Name("some_of"), [possible], [])
    if not isinstance(value, list | tuple) or depth > 1:
        return None
    most = _MOST_CELLS if depth or all(isinstance(item, Place | int) for item in value[:1]) else 3
    parts = [_shown(item, depth + 1) for item in value[:most]] + [ast.Constant(...)] * (len(value) > most)
    if None in parts:
        return None
    return (ast.Tuple if isinstance(value, tuple) else ast.List)([part for part in parts if part])


class _Writer(ast.NodeTransformer):
    """Puts what is known in place of its name. The scope has the comprehensions' own names as mistakes."""

    def __init__(self, run: Expressions, scope: Scope) -> None:
        self._run, self._scope = run, scope

    def _known(self, node: ast.expr) -> tuple[Value] | None:
        for part in ast.walk(node):
            harmless = isinstance(part, ast.Call) and isinstance(part.func, ast.Name) and part.func.id in _HARMLESS
            own = harmless and part.func.id in self._scope.source.defined  # type: ignore[attr-defined]
            if own or (isinstance(part, ast.Call | ast.Lambda | ast.comprehension | ast.Compare) and not harmless):
                return None
        try:
            return (self._run.value(node, self._scope),)
        except (InputError, Missing):
            return None

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.BinOp | ast.Call):
            whole_grid = isinstance(node, ast.Name) and node.id not in self._scope.source.defined
            placing = isinstance(node, ast.Attribute) and node.attr in ("row", "col", "box")
            if not whole_grid and not placing and (found := self._known(node)) and (shown := _shown(found[0])):
                return shown
        if isinstance(node, ast.Lambda | ast.GeneratorExp | ast.ListComp | ast.DictComp):
            return self._with_own_names(node)
        match node:
            case ast.Call(ast.Name(name), [argument], []) if written := self._spelled_out(name, argument):
                return written
        result: ast.AST = self.generic_visit(node)
        return result

    def _with_own_names(self, node: ast.expr) -> ast.AST:
        names = [part.arg for part in ast.walk(node) if isinstance(part, ast.arg)]
        names += [part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)]
        inner = Scope(self._scope, self._scope.source)
        inner.update(dict.fromkeys(names, Mistake("")))
        return _Writer(self._run, inner).generic_visit(node)

    def _spelled_out(self, function: str, argument: ast.expr) -> ast.expr | None:
        """`sum` of a few cells with plus signs, and `all` or `any` as its first case."""
        if function in self._scope.source.defined:
            return None
        found = self._known(argument) if function == "sum" else None
        added = found[0] if found and isinstance(found[0], list) else []
        if 1 < len(added) <= _MOST_CELLS and all(isinstance(item, Place) for item in added):
            return ast.parse(" + ".join(map(str, added)), mode="eval").body
        if function in ("all", "any") and isinstance(argument, ast.GeneratorExp) and len(argument.generators) == 1:
            loop, inner = argument.generators[0], Scope(self._scope, self._scope.source)
            if not loop.ifs and (found := self._known(loop.iter)) and isinstance(found[0], list) and found[0]:
                self._run.bind(loop.target, found[0][0], inner)
                first = _Writer(self._run, inner).visit(argument.elt)
                more = [ast.Name(f"{len(found[0]) - 1} more like it")] * (len(found[0]) > 1)
                assert isinstance(first, ast.expr)
                return ast.BoolOp(ast.And() if function == "all" else ast.Or(), [first, *more]) if more else first
        return None
