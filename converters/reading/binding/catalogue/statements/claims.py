"""Whole statements: a subject, what is said of it, and for which cells or groups it holds."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations

from converters.reading.binding.catalogue.statements import formula as f
from converters.reading.binding.catalogue.statements.cells import Chosen, chosen, places_in, quantified, refuse_variety
from converters.reading.binding.catalogue.statements.formula import Formula
from converters.reading.binding.catalogue.statements.groups import Groups, stretches
from converters.reading.binding.catalogue.statements.quantities import NUMBERS, measured
from converters.reading.binding.catalogue.statements.scope import (
    BESIDE_THE_GRID,
    DRAWN_THROUGH,
    IN_A_CELL,
    ON_A_BORDER,
    Item,
    Scope,
    items_of,
    means,
    require,
)
from converters.reading.calls.rule import Node

_PHRASES = ("Cells", "Digits")


def _with_afterwords(scope: Scope, node: Node) -> Scope:
    scope = scope._replace(prefaced=scope.prefaced or (node.has("THIS") and scope.kind in ("cage", *DRAWN_THROUGH)))
    for part in node.all("Blocker"):
        require(any(inner.op == "sight" for inner in node.walk()), "nothing looks along a line")
        scope = scope._replace(blocker=part.one(*_PHRASES))
    for part in node.all("Afterword"):
        scope = scope._replace(itself=part.op == "with self")
    for naming in (part for part in node.walk() if part.kind == "Naming" and node.kind == "Statement"):
        what = next(iter(naming.all(*NUMBERS)), Node("Simple", "length" if naming.has("length") else "self"))
        item: Item = scope._replace(itself=None).mean(what)
        scope.findings.needs.append(item.present)
        scope = scope._replace(names={**scope.names, naming.one("VARIABLE").value: item._replace(present=f.YES)})
    return scope


def _claims(scope: Scope, node: Node) -> list[Formula]:
    return [(scope.mean if node.op == "one of" else scope.if_numbered)(claim) for claim in node.all("Claim")]


@means("Statement", "plain", "one of")
def _plain(scope: Scope, node: Node) -> Formula:
    houses = [part for part in node.walk() if part.kind == "Where" and part.op == "each"]
    if houses and not scope.narrowed:  # "The digit in the centre of each box is odd" holds within each box.
        require(
            len(houses) == 1 and houses[0] in node.one("Claim").parts[0].walk(), 'it is unclear how far "each" goes'
        )
        return _within(scope, node._replace(parts=(houses[0]._replace(kind="Groups", op="houses"), *node.parts)))
    turns = (False, True) if any(part.op == "one end" for part in node.walk()) else (False,)
    scopes = (_with_afterwords(scope._replace(flipped=turn), node) for turn in turns)
    return f.any_true((f.all_true if node.op == "plain" else f.any_true)(_claims(inner, node)) for inner in scopes)


@means("Statement", "if")
def _if(scope: Scope, node: Node) -> Formula:
    """The condition is about this mark or about certain cells, so that nothing after it depends on a choice of cell."""
    condition, outcome = node.all("Claim")
    require(condition.has(*_PHRASES), "it does not say what the condition is about")
    phrase, found = _subject(scope, condition)
    own = scope.here is not None and [item.cells for item in found.items] == [scope.here.cells]
    if not own and not _is_the_mark(phrase):
        require(
            found.quantifier.op == "the" and (found.single or len(found.items) == 1), "it may be about any one digit"
        )
        require(not any(part.kind == "they" or part.op == "self" for part in outcome.walk()), '"it" may be the digit')
    require(not any(part.op in ("other", "one end", "other end") for part in node.walk()), '"other" is unclear there')
    return f.implies(scope.mean(condition), scope.mean(outcome))


@means("Statement", "within")
def _within(scope: Scope, node: Node) -> Formula:
    groups = node.one("Groups")
    require(not any(part.op == "no" for part in groups.all("GroupQuantifier")), 'it is unclear how far "no" goes')
    require(scope.kind not in IN_A_CELL + BESIDE_THE_GRID + ON_A_BORDER, "it is about several marks at once")
    parts = []
    for items in scope.mean(groups):
        require(all(item.present == f.YES and len(item.cells) == 1 for item in items), "its groups vary")
        cells = tuple(item.cells[0] for item in items)
        if inside := stretches(scope, cells) if groups.op.startswith("house") else cells:
            parts += _claims(_with_afterwords(scope._replace(group=inside, narrowed=True), node), node)
    return f.all_true(parts)


def _about(scope: Scope, phrase: Node, item: Item) -> Scope:
    names = {called.one("VARIABLE").value: item._replace(present=f.YES) for called in phrase.all("Called")}
    return scope._replace(here=item, anchor=item, names={**scope.names, **names})


def _of_subject(scope: Scope, found: Chosen, truths: Iterable[Formula]) -> Formula:
    how = found.quantifier.op
    return quantified(scope, found, truths, how if how in ("no", "some", "so many") else "every")


def _subject(scope: Scope, node: Node) -> tuple[Node, Chosen]:
    phrase = node.one(*_PHRASES)
    refuse_variety(phrase)
    require(places_in(phrase) or scope.kind not in BESIDE_THE_GRID or phrase.has("Choice", "Cut"), "it names no cells")
    return phrase, chosen(scope._replace(itself=None) if not scope.apart else scope, phrase)


@means("Statement", "for each")
@means("Claim", "says")
def _for_each(scope: Scope, node: Node) -> Formula:
    phrase, found = _subject(scope, node)
    require(not _is_the_mark(phrase) or len(found.items) == 1, "it is about the whole mark")
    scopes = (_with_afterwords(_about(scope, phrase, item), node) for item in found.items)
    require(found.quantifier.op in ("the", "a", "every", "any"), "it does not say for which digits it holds")
    return _of_subject(scope, found, [f.all_true(_claims(inner, node)) for inner in scopes])


def _is_the_mark(phrase: Node) -> bool:
    whole = any(mark.op == "this" and not mark.has("part") for mark in phrase.all("Mark")) or phrase.has("they")
    return whole and not phrase.has("Cut", "tip")


@means("Claim", "each")
def _each(scope: Scope, node: Node) -> Formula:
    said = node.one("Does")
    if not node.has(*_PHRASES):
        item: Item = scope.mean(node.one(*NUMBERS))
        return f.all_true((item.present, scope.mean(said, item, False)))
    phrase = node.one(*_PHRASES)
    if phrase.has("Figure") and len(phrase.parts) == 2 and all(act.op == "appears" for act in _acts(said)):
        figure = phrase.one("Figure")  # "A 5 cannot appear on a line" is about the digit, and not about any cell.
        require(len(figure.parts) == 1 and figure.has("NUMBER", "VARIABLE"), "it is about several digits")
        how = phrase.one("Quantifier").op
        require(how in ("the", "a", "no"), "it is unclear how often the digit appears")
        appears: Formula = scope.mean(said, scope.mean(Node("Amount", parts=figure.parts)), False)
        return f.untrue(appears) if how == "no" else appears
    if phrase.has("Figure"):
        require(any(part.kind in _PHRASES for part in said.walk()), "it is about a number, and not about the grid")
    if _is_the_mark(phrase) and scope.kind not in IN_A_CELL + BESIDE_THE_GRID + ON_A_BORDER:
        if scope.kind == "cage" and any(part.has("shows", "clue") for part in (*said.parts, *phrase.parts)):
            result: Formula = scope.mean(said, scope.mean(Node("Simple", "clue")), False)
            return result
        of_digits = all(any(part.kind in ("only", "plural") for part in deed.walk()) for deed in said.all("Deed"))
        require(of_digits, "it does not say whether it is about the digits or their total")
    phrase, found = _subject(scope, node)
    counts_marks = _is_the_mark(phrase) and scope.kind in IN_A_CELL and found.quantifier.op in ("so many", "some")
    require(not counts_marks, "it is about only some of the marks")
    if found.quantifier.parts[:1] == (Node("NUMBER", value=1),) and any(part.op == "other" for part in said.walk()):
        found = found._replace(quantifier=Node("Quantifier", "some"))  # "One digit is twice the other."
    if scope.kind in IN_A_CELL and scope.here is not None and not found.located:
        require(len(phrase.parts) - phrase.has("Called") == 1, "it does not say which cells are meant")
    inner = [_about(scope, phrase, item) for item in found.items]
    if places_in(phrase) and not any(place.op == "this" for place in places_in(phrase)) and scope.here is not None:
        inner = [own._replace(here=scope.here) for own in inner]
    denied = found.quantifier.op == "no"
    truths = [own.mean(said, item, denied) for own, item in zip(inner, found.items, strict=True)]
    return _of_subject(scope, found, truths)


def _acts(said: Node) -> list[Node]:
    return [deed.one("Act", "Qualities", "Kinship", "Having") for deed in said.all("Deed")]


@means("Claim", "together")
def _together(scope: Scope, node: Node) -> Formula:
    phrase = node.one(*_PHRASES)
    if _is_the_mark(phrase) and scope.kind in ON_A_BORDER:
        require(not any(peer.label.strip("XVxv") for peer in scope.peers), "it may be about the numbers on the marks")
        found = Chosen(items_of(scope.group), Node("Quantifier", "the"))
    else:
        found = _subject(scope, node)[1]
    of_a_mark = _is_the_mark(phrase) and found.quantifier.op in ("a", "no")
    require(found.quantifier.op in ("the", "every") or of_a_mark, "it does not say which digits go together")
    of_a_sort = phrase.has("Sorted", "Listing", "Figure")
    ops = {part.op for part in node.one("Together").walk()}
    require(found.located or not of_a_sort or not ops & {"holding", "all"}, "it is about numbers, and not the grid")
    require(not found.single and (found.located or scope.feature or scope.narrowed or of_a_sort), "it names no group")
    if scope.kind in IN_A_CELL and all(place.op == "this" for place in places_in(phrase)) and not phrase.has("Inner"):
        require(
            not found.quantifier.has("each") and not of_a_mark and len({peer.group for peer in scope.peers}) == 1,
            "the marks are cells",
        )
        require(not any(part.op in ("holding", "all") for part in node.walk()), "the marks are single cells")
        require(scope.peers[1:] or not scope.peers[0].written, "it is about all the marks together")
        require(len(scope.peers) == 2 or not phrase.has("two"), "there are not just two such marks")
        cells = sorted({peer.cells[0] for peer in scope.peers})
        rest = phrase._replace(parts=tuple(part for part in phrase.parts if part.op != "this"))
        found = chosen(scope._replace(anchor=None), rest, items_of(cells))
    denied = found.quantifier.op == "no"
    said: Formula = scope.mean(node.one("Together"), found.items, denied)
    return f.untrue(said) if denied else said


@means("Claim", "joins")
def _joins(scope: Scope, node: Node) -> Formula:
    require(scope.kind == "edge", "the marks are not between two cells")
    said: Formula = scope.mean(node.one("Together", "Shape"), items_of(scope.group), False)
    return said


@means("Claim", "groups", "some group")
def _of_groups(scope: Scope, node: Node) -> Formula:
    phrase = node.one("Groups")
    require(scope.feature is None or not phrase.op.startswith("house"), "it is not about the marks")
    require(node.op == "groups" or not any(part.parts for part in phrase.all("GroupQuantifier")), "it says which twice")
    groups: Groups = scope.mean(phrase)
    require(phrase.has("Totals") or not node.has("totals"), "it is about the sum of each group")
    denied = any(part.op == "no" for part in phrase.all("GroupQuantifier"))
    if node.has("Alike"):
        said = node.one("Alike")
        require(not denied and not phrase.has("Totals"), "it is unclear what is compared")
        numbers = [measured(scope, said.parts[0].kind, items).whole for items in groups]
        if said.op == "same":
            return f.all_true(f.equal(numbers[0], other) for other in numbers)
        return f.all_true(f.untrue(f.equal(a, b)) for a, b in combinations(numbers, 2))
    parts = []
    for items in groups:
        inner = scope._replace(narrowed=True, group=tuple(cell for item in items for cell in item.cells))
        whole = [item._replace(present=f.YES) for item in items]
        holds: Formula = inner.mean(node.one("Together"), whole, denied)
        present = f.all_true(item.present for item in items)
        some = denied or node.op == "some group"
        parts.append(f.all_true((present, holds)) if some else f.implies(present, holds))
    return f.untrue(f.any_true(parts)) if denied else (f.any_true if node.op == "some group" else f.all_true)(parts)


@means("Claim", "measure")
def _measure_of_groups(scope: Scope, node: Node) -> Formula:
    phrase, parts = node.one("Groups"), []
    require(not any(part.op == "no" for part in phrase.all("GroupQuantifier")), 'it is unclear how far "no" goes')
    require(scope.feature is None or not phrase.op.startswith("house"), "it is not about the marks")
    for items in scope.mean(phrase):
        number = measured(scope, node.parts[0].kind, [item._replace(present=f.YES) for item in items])
        said = scope._replace(here=number, anchor=None).mean(node.one("Does"), number, False)
        parts.append(f.implies(f.all_true(item.present for item in items), said))
    return f.all_true(parts)


@means("Claim", "exists")
def _exists(scope: Scope, node: Node) -> Formula:
    phrase, found = _subject(scope, node)
    how = found.quantifier.op
    require(found.located or scope.feature or scope.narrowed, "it does not say where")
    require(how in ("a", "some", "no", "so many") and len(phrase.parts) > 2 - scope.narrowed, "it asks for nothing")
    said = quantified(scope, found, [f.YES] * len(found.items), "some" if how == "a" else how)
    return f.untrue(said) if node.has("not") else said
