"""Cells, marks, numbers and targets as they are written in the rule language."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable, Sequence

from cluegraph.geometry import Cell, cell_name
from cluegraph.targets import ANY, Among, Beside, Except, Family, Halves, Polynomial, Remainder, Spelled, Target, Within
from converters.reading.binding.draft import Draft
from converters.reading.calls.rule import NotUnderstood
from converters.reading.marks.feature import Feature

_VARIABLES = {"edge": "dot", "outside": "clue", "slant": "clue", "word": "clue", "thermo": "line", "arrow": "line"}
_VARIABLES |= {kind: kind for kind in ("line", "cage", "sign", "corner", "diagonal")}
_FAMILIES = {"prime": "prime({})", "square": "square({})", "triangular": "square(8 * {} + 1)"}


def quoted(text: str) -> str:
    plain = "".join(sign if sign.isprintable() else " " for sign in text)
    return json.dumps(plain, ensure_ascii=False)


def cell(at: Cell) -> str:
    return cell_name(at) if min(at) >= 0 else f"cell({at[0] + 1}, {at[1] + 1})"


def cells(own: Iterable[Cell]) -> str:
    return f"[{', '.join(map(cell, own))}]"


def lists(groups: Iterable[Iterable[Cell]]) -> str:
    return f"[{', '.join(map(cells, groups))}]"


def numbers(values: Iterable[int]) -> str:
    own = sorted(set(values))
    return f"range({own[0]}, {own[-1] + 1})" if own[3:] and own[-1] - own[0] < len(own) else str(own)


def variable(feature: Feature) -> str:
    """What a loop over such marks calls each."""
    return _VARIABLES.get(feature.kind, "mark")


def unknown(name: str) -> str:
    return name if re.fullmatch("[A-Z]", name) else "the_" + re.sub(r"\W+", "_", name, flags=re.A).strip("_")


def operand(text: str) -> str:
    """In brackets, unless it is plainly one thing."""
    outer, count = text, 1
    while count:
        outer, count = re.subn(r"\([^()]*\)|\[[^][]*\]", "", outer)
    return f"({text})" if " " in outer else text


def both(truths: Iterable[str]) -> str:
    own = list(dict.fromkeys(truths))
    return own[0] if len(own) == 1 else " and ".join(map(operand, own)) or "True"


def is_drawn(draft: Draft, feature: Feature) -> bool:
    """Whether a script can ask for it by the name of its group."""
    return feature.drawn and feature in draft.features


def marks(draft: Draft, features: Collection[Feature]) -> str:
    """A list of just these marks: by group, by label, or else by their places in the group or by their cells."""
    names, others = [], []
    for group in dict.fromkeys(feature.group for feature in features if is_drawn(draft, feature)):
        whole = [f for f in draft.features if f.drawn and group.lower() in (f.group.lower(), f.also.lower())]
        own = [feature for feature in whole if feature in features and feature.group == group]
        labels = dict.fromkeys(feature.label for feature in own)
        if len(own) == len(whole):
            names.append(group)
        elif sum(f.label in labels for f in whole) == len(own) and not labels.keys() & {""} and _are_plain(labels):
            names += [f'{group} "{label}"' for label in labels]
        else:
            others.append(f"[marks({quoted(group)})[n] for n in {list(map(whole.index, own))}]")
    names += [" ".join(map(cell_name, f.cells)) for f in features if not is_drawn(draft, f)]
    return " + ".join([f"marks({', '.join(map(quoted, names))})"] * bool(names) + others) or "[]"


def _are_plain(labels: Collection[str]) -> bool:
    return len(labels) < 4 and all(re.fullmatch(r"[\w?<>=]+", label) for label in labels)


def wanted(target: Target, factor: int = 1, shown: tuple[int, str] | None = None) -> str:
    """The target as `meets` takes it, for numbers that are counted in so many parts. `shown` is a number with the
    expression that gives it."""
    if isinstance(target, Among):
        own = [_number(value, factor, shown) for value in sorted(target.values)]
        return own[0] if len(own) == 1 else f"[{', '.join(own)}]"
    if isinstance(target, Beside) and isinstance(target.printed, Among):
        sides = [(_number(value, factor, shown), sign) for value in sorted(target.printed.values) for sign in "-+"]
        return f"[{', '.join(f'{middle} {sign} {target.gap * factor}' for middle, sign in sides)}]"
    if isinstance(target, Spelled) and not target.places[1:] and factor == 1:
        return _spelled(target.places)
    return f"lambda n: {meeting(target, 'n', factor)}"


def _number(value: int, factor: int, shown: tuple[int, str] | None) -> str:
    if shown and shown[0] == value:
        return shown[1] if factor == 1 else f"{factor} * {shown[1]}"
    return str(value * factor)


def _spelled(places: Sequence[int | str]) -> str:
    own = [unknown(place) if isinstance(place, str) else str(place) for place in places]
    return own[0] if len(own) == 1 else f"number([{', '.join(own)}])"


def meeting(target: Target, x: str, factor: int = 1) -> str:
    """Whether a number meets the target."""
    times = f"{factor} * " * (factor > 1)
    match target:
        case _ if target == ANY:
            return "True"
        case Among(values):
            own = sorted(value * factor for value in values)
            return f"{x} == {own[0]}" if len(own) == 1 else f"{x} in {own}"
        case Within(least, most):
            ends = [f"{least * factor} <= "] if least is not None else []
            return "".join([*ends, x, *([f" <= {most * factor}"] if most is not None else [])])
        case Except(barred):
            return f"not {meeting(barred, x, factor)}"
        case Halves(count) if factor % 2 == 0:
            return f"{x} == {count * factor // 2}"
        case Beside(printed, gap):
            return " or ".join(operand(meeting(printed, f"({x} {sign} {gap * factor})", factor)) for sign in "-+")
        case Spelled(places):
            return f"{x} == {times}{_spelled(places)}" + f" and {_spelled(places[:1])} != 0" * bool(places[1:])
        case Polynomial(terms):
            products = (" * ".join([str(n * factor), *map(unknown, names)]) for n, names in terms)
            return f"{x} == {' + '.join(products)}"
        case Remainder(divisor, remainder) if factor == 1:
            return f"{x} % {divisor} == {remainder}"
        case Family(name) if factor == 1:
            return _FAMILIES[name].format(x)
    raise NotUnderstood("it is not known for values with fractions" if factor > 1 else "no cells can make a half")
