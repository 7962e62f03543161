"""A script's text to a tree, with everything refused that the language does not have."""

from __future__ import annotations

import ast
import re
import textwrap
import warnings
from collections.abc import Iterator
from functools import cache

from rulescript.errors import Mistake, Spot

MOST_CHARACTERS = 50_000
MOST_NESTING = 100

_ALLOWED = (
    *(ast.Module, ast.Assert, ast.Assign, ast.AugAssign, ast.Expr, ast.For, ast.If, ast.FunctionDef, ast.Return),
    *(ast.Pass, ast.Break, ast.Continue, ast.arguments, ast.arg, ast.keyword, ast.comprehension, ast.expr_context),
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.Call, ast.Lambda, ast.IfExp, ast.Starred),
    *(ast.List, ast.Tuple, ast.Dict, ast.ListComp, ast.DictComp, ast.GeneratorExp, ast.JoinedStr, ast.FormattedValue),
    *(ast.BoolOp, ast.boolop, ast.Compare, ast.cmpop, ast.UnaryOp, ast.Not, ast.USub, ast.UAdd, ast.BinOp),
)
SIGNS: dict[type[ast.operator], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
}
_NO_SETS = "A script has no sets: use a list, and different(...) to drop repeats."
_REFUSALS: dict[type[ast.AST], str] = {
    ast.Import: "A script cannot import anything.",
    ast.ImportFrom: "A script cannot import anything.",
    ast.While: "A script has no while: use for.",
    ast.Div: "A script has only whole numbers: use //, or multiply the other side.",
    ast.Invert: "A script has no ~: use not.",
    ast.Set: _NO_SETS,
    ast.SetComp: _NO_SETS,
}
_FENCE = re.compile(r"(?ms)^[ \t]*(?P<fence>`{3,}+)[\w-]*+[ \t]*+$(?P<body>.*?)(?:^[ \t]*(?P=fence)[ \t]*$|\Z)")


class Source:
    """A script that has passed the checks that need no puzzle."""

    def __init__(self, text: str, title: str = "the script", sentence: str = "", own: bool = False) -> None:
        """One with no title is part of the library, and is never pointed at. `sentence` is what all of it states.

        One that is the program's `own` has no limits, is not written out again, and makes one clue for each mark."""
        self.sentence, self.own = sentence, own
        if len(text) > MOST_CHARACTERS and not own:
            raise Mistake(f"This is too long: a script may have {MOST_CHARACTERS:,} characters at most.")
        text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")).replace("\xa0", " ")
        self.text, self.title = textwrap.dedent(_unfenced(text)), title
        self.lines = self.text.split("\n")
        self.body = self._parsed().body
        nodes = [node for statement in self.body for node in ast.walk(statement)]
        self.mentioned = {node.id for node in nodes if isinstance(node, ast.Name)}
        self.defined = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        self.defined |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        self.defined |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self.assigned = cache(lambda node: tuple(_assigned(node)))
        """The names that a statement may give values to."""

    def spot(self, node: ast.AST) -> Spot:
        line, offset = getattr(node, "lineno", 1), getattr(node, "col_offset", 0)
        text = self.lines[min(line, len(self.lines)) - 1]
        return Spot(self.title, line, len(text.encode()[:offset].decode(errors="ignore")), text)

    def _parsed(self) -> ast.Module:
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(self.text)
        except SyntaxError as error:
            line = min(max(error.lineno or 1, 1), len(self.lines))
            spot = Spot(self.title, line, max((error.offset or 1) - 1, 0), self.lines[line - 1])
            raise Mistake(f"This is not well formed ({error.msg[:120].rstrip('.')}).", spot) from None
        except ValueError:
            raise Mistake("It has a character that no text has.") from None
        except (RecursionError, MemoryError):
            line = max(range(len(self.lines)), key=lambda number: len(self.lines[number]))
            raise Mistake("This is nested too deeply.", Spot(self.title, line + 1, 0, self.lines[line])) from None
        self._check(tree)
        return tree

    def _check(self, tree: ast.Module) -> None:
        pending: list[tuple[ast.AST, ast.AST, int, str]] = [(tree, tree, 0, "")]
        while pending:
            node, around, depth, inside = pending.pop()
            around = node if hasattr(node, "lineno") else around
            if why := "This is nested too deeply." if depth > MOST_NESTING else _refusal(node, inside):
                raise Mistake(why, self.spot(around))
            if isinstance(node, ast.Compare) and isinstance(node.ops[-1], ast.In | ast.NotIn):
                last = node.comparators[-1]  # Here a set is as good as a list.
                node.comparators[-1] = ast.copy_location(ast.List(last.elts), last) if type(last) is ast.Set else last
            inside = "def" if isinstance(node, ast.FunctionDef) else inside + " for" * isinstance(node, ast.For)
            children = reversed(list(ast.iter_child_nodes(node)))
            pending += [(child, around, depth + 1, inside) for child in children]


def _unfenced(text: str) -> str:
    """Of an assistant's reply, the last block of code that is no mere snippet, on the lines where it stood."""
    blocks = list(_FENCE.finditer(text))
    if not blocks or re.search(r"(?m)^(rule|remark|todo)\([\"']{3}", text[: blocks[0].start()]):
        return text
    longest = max(len(block["body"]) for block in blocks)
    block = [block for block in blocks if 2 * len(block["body"]) >= longest][-1]
    return "\n" * text.count("\n", 0, block.start("body")) + block["body"]


def _refusal(node: ast.AST, inside: str) -> str:
    if not isinstance(node, _ALLOWED) and type(node) not in SIGNS:
        return _REFUSALS.get(type(node), "This is Python that rule scripts do not have.")
    match node:
        case ast.Attribute(attr=name) | ast.Name(id=name) if name.startswith("__"):
            return f"A script cannot use a name such as {name[:40]}."
        case ast.Attribute(ctx=ast.Store()):
            return "An attribute cannot be changed."
        case ast.Constant(value=value) if not (value is None or isinstance(value, int | str)):
            return "A script has only whole numbers, texts, True, False and None."
        case ast.Return() if not inside.startswith("def"):
            return "A return must be inside a def."
        case ast.Break() | ast.Continue() if not inside.endswith("for"):
            return "This must be inside a for."
        case ast.For(orelse=[_, *_]):
            return "A for has no else."
        case ast.FunctionDef(decorator_list=[_, *_]) | ast.comprehension(is_async=1) | ast.keyword(arg=None):
            return "This is Python that rule scripts do not have."
        case ast.arguments() if node.kwarg or node.kwonlyargs or node.posonlyargs:
            return "A function may have plain parameters, defaults and one *list."
        case ast.Dict(keys=keys) if None in keys:
            return "A dictionary cannot be spread with **."
        case ast.FormattedValue() if node.format_spec or node.conversion != -1:
            return "A text may have a value in braces, but no format."
    return ""


def _assigned(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif isinstance(node, ast.FunctionDef):
        yield node.name
    elif not isinstance(node, ast.Lambda | ast.ListComp | ast.GeneratorExp | ast.DictComp):
        for child in ast.iter_child_nodes(node):
            yield from _assigned(child)
