"""A stored answer as the entries of a check, and those as a solve link's `a` or an edit link's solver's layer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from cluegraph.document import StoredAnswer
from cluegraph.geometry import Cell, Edge, centre, moved
from converters.penpa import styles, texts
from converters.penpa.checking import LISTS, OR_ORDER, PIECES, Entries, Printed, countable, list_of
from converters.penpa.figures import entry_of
from converters.penpa.lattice import indices, pair_key
from converters.penpa.payload import Json, Payload, compact, empty_layer


@dataclass
class Check:
    entries: Entries = field(default_factory=dict)
    options: list[str] = field(default_factory=list)
    either: bool = False
    """Whether any one of the lists will do."""
    any_case: bool = False
    """Whether the one list is offered in upper and in lower case too."""
    tags: list[str] = field(default_factory=list)
    """What the link must be tagged for the app to count these entries."""
    losses: list[str] = field(default_factory=list)

    def text(self) -> str:
        lists = {name: sorted(entries) for name, entries in self.entries.items()}
        if self.either:
            for option in lists.keys() & PIECES.keys():
                lists[option] = sorted(
                    e.rstrip("G") if option == "math" else e.partition(",")[0] for e in lists[option]
                )
        if self.any_case:
            spellings = (tuple(sorted(map(case, lists["number"]))) for case in (str, str.upper, str.lower))
            return compact(list(dict.fromkeys(spellings)))
        found: dict[str, Sequence[object]] = {**lists}
        if "surface_exact" in self.options:
            found["surface"] = [indices(entry) for entry in lists.get("surface", ())]
        if self.either:
            return compact(
                [found[list_of(name)] for name in OR_ORDER if name in self.options and list_of(name) in found]
            )
        pieces = sorted(entry for option in PIECES for entry in lists.get(option, ()))
        return compact([*(found.get(name, []) for name in LISTS), pieces])

    def layer(self) -> Json:
        """A solver's layer from which the app makes this check."""
        layer = empty_layer()
        for name, entries in self.entries.items():
            for entry in entries:
                key, _, rest = entry.partition(",")
                ends, _, kind = entry.rpartition(",")
                if name == "surface" and "square" in self.options and "surface" not in self.options:
                    layer["symbol"][key] = [2, "square_LL", 2]
                elif name == "surface":
                    colours = indices(rest) or [1]
                    layer["surface"][key] = colours if colours[1:] else colours[0]
                elif name == "number":
                    layer["number"][key] = [rest, 2, styles.NORMAL if len(rest) <= 2 else styles.LARGE]
                elif name == "wall":
                    layer["wall"][entry] = styles.ANSWER_LINE
                elif name in ("loopline", "loopedge"):
                    usual = styles.DOUBLE_LINE if kind == "2" else styles.ANSWER_LINE
                    exact = f"{name}_exact" in self.options and kind.isdecimal()
                    layer["line" if name == "loopline" else "lineE"][ends] = int(kind) if exact else usual
                elif piece := PIECES.get(name):
                    value = int(rest[0]) if rest[:1].isdecimal() and name != "star" else piece.values[0]
                    layer["symbol"][key] = [value, piece.symbol + "+" * rest.endswith("+"), 2]
        return layer


def check_for(stored: StoredAnswer, payload: Payload, step: Cell) -> Check:
    """The check of every layer that players fill in, less what the question prints. The cells move by `step`."""
    answer, lattice, printed = stored.answer.shifted(step), payload.lattice, Printed(payload)
    check = Check()

    def keys(cells: Iterable[Cell]) -> list[str]:
        return [str(index) for cell in cells if (index := lattice.index(centre(cell))) is not None]

    def pairs(steps: Iterable[Edge], offset: float) -> set[str]:
        ends = ([lattice.index((r + offset, c + offset)) for r, c in pair] for pair in steps)
        return {pair_key(a, b) for a, b in ends if a is not None and b is not None}

    if answer.digits is not None or stored.letters:
        typed = {cell: "".join(map(str, sorted(held))) for cell, held in (answer.digits or {}).items()}
        typed |= {moved(cell, step): text for cell, text in stored.letters.items()}
        _add_numbers(check, {key: text for cell, text in typed.items() for key in keys([cell]) if text}, payload)
    if answer.shaded is not None:
        check.options.append("surface")
        check.entries["surface"] = [key for key in keys(answer.shaded) if key not in printed.shaded]
    if answer.loop is not None:
        loop = pairs(answer.loop, 0.5)
        # Given segments are part of the loop if all lie on it. Other lines are clues, which a player draws over.
        given = printed.lines if printed.lines <= loop else set()
        check.options.append("ignoreloopline" if given else "loopline")
        check.entries["loopline"] = [f"{key},1" for key in loop - given]
        if drawn := [key for key in loop - given if key in payload.question["line"]]:
            check.losses.append(
                f"Penpa+ does not count {len(drawn)} printed steps of the loop: they must be traced over."
            )
        if answer.directed:
            check.losses.append("Penpa+ checks the loop but not its direction.")
    for option, entry in filter(None, (entry_of(figure, lattice) for figure in answer.figures or ())):
        check.options += [option] * (option not in check.entries)
        single = f"{entry.removesuffix(',2')},1" if option == "loopline" else ""
        check.entries[option] = [*(own for own in check.entries.get(option, ()) if own != single), entry]
    if answer.edges is not None:
        check.options += ["loopedge", "ignoreborder"]
        check.entries["loopedge"] = [f"{key},1" for key in pairs(answer.edges, 0) - printed.edges]
    if answer.marks is not None:
        option = next((option for option, piece in PIECES.items() if piece.mark_name == (answer.mark_name or "?")), "")
        if piece := PIECES.get(option):
            shown = {key for key, entry in payload.question["symbol"].items() if piece.symbol in entry}
            value = 1 if option == "star" else piece.values[0]
            check.options.append(option)
            check.entries[option] = [f"{key},{value}{piece.letter}" for key in keys(answer.marks) if key not in shown]
        else:
            check.losses.append(f"Penpa+ does not check which cells hold a {answer.mark_name or 'mark'}.")
    if not any(check.entries.values()):
        return Check(losses=check.losses)  # An empty check would pass as soon as the link is opened.
    if "alphabet" not in check.tags and any(text.upper() != text.lower() for text in stored.letters.values()):
        # Among digits the app minds the case of letters. It takes alternatives only for a check of one layer.
        check.either = check.any_case = check.options == ["number"]
        if not check.any_case:
            check.losses.append("Penpa+ accepts the letters of this answer only in the case that they are stored in.")
    return check


def _add_numbers(check: Check, typed: dict[str, str], payload: Payload) -> None:
    given, question = Printed(payload).numbers, payload.question["number"]
    for key in list(typed):
        entry = question.get(key)
        full_size = isinstance(entry, list) and entry[2:3] in ([styles.NORMAL], [styles.LARGE], [styles.CANDIDATES])
        if key in given or (full_size and texts.content(entry).strip() == typed[key]):
            del typed[key]
    if typed and all(text.isascii() and text.isalpha() for text in typed.values()):
        check.tags.append("alphabet")  # The app then takes either case.
        typed = {key: text.lower() for key, text in typed.items()}
    elif not all(countable(text, ()) for text in typed.values()):
        check.tags.append("non-alphanumeric")
    check.options.append("number")
    check.entries["number"] = [f"{key},{text}" for key, text in typed.items()]
