"""Pencil genres, and the rules that vary them."""

from __future__ import annotations

from cluegraph.targets import ANY, Target, exactly
from converters.reading.binding import spelling
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does, refines
from converters.reading.binding.labels import gap_of, label_target, moved_target
from converters.reading.binding.pencil.laying import lay_genre
from converters.reading.binding.use import Use, hole
from converters.reading.calls.genres import GENRES
from converters.reading.calls.rule import NotUnderstood, Rule
from rulescript.library.genres import index, plain

_SETTINGS = {"stars": "stars", "mines": "mines", "heights to": "tallest"}
_ANIMALS = {"sheep inside": ("sheep",), "wolves outside": ("wolves",), "sheep and wolves": ("sheep", "wolves")}
_CHANGING = ("off by", "liars", "letters", "elimination")


@does("genre", at="board")
def lay_out(draft: Draft, rule: Rule) -> None:
    title = GENRES[rule.relation].title
    genre = index()[plain("Regional Yajilin" if draft.says("regional") and title == "Yajilin" else title)]
    if draft.board.cells:
        raise NotUnderstood("the puzzle is already of another kind")
    lay_genre(draft, genre, (group for other in draft.says(*_ANIMALS) for group in _ANIMALS[other.relation]))
    if not draft.board.cells:
        return
    draft.placed |= dict.fromkeys({"dark"} & genre.names_lent, "")
    draft.state(rule, f"genre({spelling.quoted(genre.title)})")
    cues = {cue for other in draft.says(rule.relation) for cue in other.cues}
    settings = {"least": 0} if "zero" in cues else {}
    settings |= {"by_rooms": True} if "by rooms" in cues else {}
    settings |= {"filled": True} if draft.says("every cell visited") else {}
    settings |= {"most": 10**6} if draft.says(*_CHANGING) else {}
    for name in settings.keys() & genre.names_lent:
        draft.placed[name] = f"{name} = {settings[name]}"


@does("genre", at="marks")
def read_numbers(draft: Draft, rule: Rule) -> None:
    """Say what each label stands for, where that is not just its number."""
    if not draft.genre or not draft.units or draft.units[0].rule.relation != rule.relation:
        return
    draft.explain(rule.relation, *draft.taken)
    draft.labels_read.update(draft.taken)
    if not (draft.genre.has_numbers or GENRES[rule.relation].needs):
        return
    clues = [f for f in draft.taken if not f.group.endswith(("counts", "captions", "symbols"))]
    clues = [f for f in clues if f.label or (f.group in ("circles", "given steps") and not draft.genre.has_numbers)]
    clues = [f for n, f in enumerate(clues) if f.group != "path ends" or all(o.label != f.label for o in clues[:n])]
    draft.units += [Unit(rule, (feature,), "True", form="implied") for feature in clues]
    if draft.says("liars"):
        draft.assume("A clue that lies is false only in what it shows: its cell is still a clue's cell.")
    table: dict[str, Target] = {"": ANY}
    for feature in clues if draft.genre.has_numbers else ():
        draft.numbers_read.add(feature)
        for label in feature.label.split():
            table[label] = moved_target(label_target(draft, label), gap_of(draft, feature))
    if any(target != (exactly(int(label)) if label.isdecimal() else ANY) for label, target in table.items()):
        entries = ", ".join(f"{spelling.quoted(label)}: {spelling.wanted(own)}" for label, own in table.items())
        draft.placed["fits"] = f"meaning = {{{entries}}}\nfits = lambda n, label: meets(n, meaning[label])"


def _require(draft: Draft, name: str, what: str) -> None:
    if not draft.genre or name not in draft.genre.names_lent:
        raise NotUnderstood(f"this is no pencil puzzle with {what}")


@hole
def _free(use: Use) -> str:
    """The cells that are no blocks."""
    return "free" if use.draft.genre and "free" in use.draft.genre.names_lent else "cells"


@refines("one shaded group", "one unshaded group", "no shaded 2x2", "no unshaded 2x2", "shaded cells apart")
def with_shading(use: Use) -> None:
    _require(use.draft, "dark", "shaded cells")


@refines("every cell visited")
def with_a_line(use: Use) -> str | None:
    """A fence misses a dot just when the cells round it are all on one side."""
    _require(use.draft, "loop", "visited cells")
    if "dark" in use.draft.placed:
        raise NotUnderstood("it does not say what becomes of the shaded cells")
    corners = "[[cell(r + dr, c + dc) for dr in [0, 1] for dc in [0, 1]] for r in range(len(rows) + 1) for c in range(len(cols) + 1)]"  # noqa: E501
    by_dots = f"not any(same([loop.inside.get(c, False) for c in four]) for four in {corners})"
    return by_dots if use.draft.says("slitherlink") else None


@does(*_ANIMALS, at="grid")
def animals(draft: Draft, rule: Rule) -> None:
    for group in _ANIMALS[rule.relation]:
        for one in (feature for feature in draft.taken if feature.group == group):
            truth, name = (
                ("loop.inside[mark[0]]", "sheep") if group == "sheep" else ("not loop.inside[mark[0]]", "wolf")
            )
            draft.keep(Unit(rule, (one,), truth, name))


@does("elimination", at="setup")
def elimination(draft: Draft, rule: Rule) -> None:
    draft.placed["spare"] = "spare = 1"


@does(*_SETTINGS, at="setup")
def setting(draft: Draft, rule: Rule) -> None:
    name, numbers = _SETTINGS[rule.relation], {n for other in draft.says(rule.relation) for n in other.numbers}
    if len(numbers) != 1:
        raise NotUnderstood("it takes one number")
    draft.placed[name] = f"{name} = {min(numbers)}"
