"""The clue types by name: those of the library, those that a place before a name makes of them, and plug-ins."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from converters.reading.calls.rule import Rule
from converters.reading.marks.feature import Feature
from rulescript.library import types

if TYPE_CHECKING:
    from converters.reading.binding.draft import Draft
    from converters.reading.binding.use import Use

Stage = Literal["board", "setup", "found", "marks", "grid", "choices", "last"]
"""In order: settle the playing grid; digits and what the solver places; the same once the marks are known; clues on
marks; rules about the whole grid; rules about the marks that have clues by then; and those that need all the rest."""
Step = Callable[["Draft", Rule, Sequence[Feature]], None]
Function = TypeVar("Function", bound=Callable[..., object])

PLACES = {
    "loop": "The loop or path follows a rule for lines or cages, or each `segment` of it does: `loop whisper 4`.",
    "area": "Each area follows a rule for cages: `area renban`, `area sum shaded 12`.",
    "neighbours": "Two cells of a colour, or of an area, that share an edge follow a rule for lines: "
    "`neighbours whisper shaded 5`.",
    "each run": "Each longest run of `shaded`, of `unshaded` or of either cells along a line follows a rule for lines. "
    "With `other colour`, each two neighbours of different colours do: `each run renban shaded`.",
}
"""What may stand before the name of any rule about one list of cells, and gives that rule its list."""


class Entry(NamedTuple):
    """docs/architecture.md says what the fields of the library's entries mean."""

    name: str
    help: str
    kinds: tuple[str, ...] = ()
    says: str = ""
    valued: str = ""
    only: str = ""
    solid: str = ""
    called: str = ""
    traits: frozenset[str] = frozenset()
    family: str = ""
    usual: int | None = None
    needs: str = ""
    over: str = ""
    topic: str = ""
    base: str = ""
    """The name without its place."""
    steps: Mapping[Stage, Step] = {}
    """What Python does for it, and when."""

    def __contains__(self, trait: object) -> bool:
        return trait in self.traits


PLUGGED: dict[tuple[str, bool], Entry] = {}
"""By name, and by whether it is about marks."""
REFINED: dict[str, Callable[[Use], str | None]] = {}
_STEPS: dict[str, dict[Stage, Step]] = {}


def does(*names: str, at: Stage) -> Callable[[Function], Function]:
    """Declare what Python does for entries of the library, in place of their `says`: a function of the draft and the
    rule, and of the features too if the entry is about marks."""

    def declare(function: Function) -> Function:
        def step(draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
            function(*(draft, rule, features)[: function.__code__.co_argcount])

        for name in names:
            _STEPS.setdefault(name, {})[at] = step
        return function

    return declare


def refines(*names: str) -> Callable[[Callable[[Use], str | None]], Callable[[Use], str | None]]:
    """Declare a look at one use of an entry. It may refuse it, or give another `says`; an empty one asks nothing."""

    def declare(function: Callable[[Use], str | None]) -> Callable[[Use], str | None]:
        REFINED.update(dict.fromkeys(names, function))
        return function

    return declare


@cache
def _of_library(key: str) -> Entry:
    fields, name = types.fields(key), key.rstrip("*")
    if like := fields.pop("like", None):
        return _placed(like)._replace(name=name, help=fields["help"])  # type: ignore[union-attr]
    if module := fields.pop("code", None):
        import_module(f"converters.reading.binding.catalogue.{module}")
    kinds, traits = (fields.pop(word, "").split() for word in ("on", "is"))
    fields.setdefault("family", name)
    return Entry(name, kinds=tuple(kinds), traits=frozenset(traits), base=name, steps=_STEPS.get(key, {}), **fields)


@cache
def _placed(name: str) -> Entry | None:
    place = next((place for place in PLACES if name.startswith(f"{place} ")), "")
    if not place or (rest := name.removeprefix(f"{place} ")) not in types.index():
        return None
    base = _of_library(rest)
    listed = {"line", "thermo", "cage"}.intersection(base.kinds) and base.says.count("$it")
    in_order = base.traits & {"ordered", "open", "walks", "directed", "pieces"}
    if (
        not listed
        or "together" in base
        or (place == "area" and in_order)
        or (place == "neighbours" and "steps" not in base)
    ):
        return None
    kinds, traits = ("line",) * (place == "each run"), base.traits - {"anywhere", "diagonals"} | {"aside"}
    family = f"{place} {'sets in turn' if rest == 'parity' else base.family}"
    return base._replace(name=name, kinds=kinds, traits=traits, family=family, over=place, called="", steps={})


@cache
def _of_genre(name: str) -> Entry | None:
    from rulescript.library.genres import by_rule_name

    if genre := by_rule_name().get(name):
        import_module("converters.reading.binding.catalogue.pencil")
        return Entry(name, genre.help, family=name, topic="genres", base=name, steps=_STEPS["genre"])
    return None


def lookup(name: str, about_marks: bool) -> Entry | None:
    """An entry about the whole grid serves for a rule with marks too."""
    if plugged := PLUGGED.get((name, about_marks)) or PLUGGED.get((name, False)):
        return plugged
    if not about_marks and f"{name}*" in types.index():
        return _of_library(f"{name}*")
    entry = _of_library(name) if name in types.index() else _placed(name) or _of_genre(name)
    if entry and entry.kinds and not about_marks:
        return entry._replace(kinds=(), over="grid", called="") if "anywhere" in entry else None
    return entry


def listing() -> list[Entry]:
    found = {(entry.name, bool(entry.kinds)): entry for entry in map(_of_library, types.index())} | PLUGGED
    places = (Entry(f"{place} ...", about, ("line",) * (place == "each run")) for place, about in PLACES.items())
    return sorted([*found.values(), *places], key=lambda entry: (entry.name, bool(entry.kinds)))
