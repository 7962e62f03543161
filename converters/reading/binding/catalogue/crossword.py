"""Kakuro: a grid of words between clue cells, and loose tiles that bring more clue cells."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from cluegraph.clues.sets import Marked
from cluegraph.clues.traits import Filled
from cluegraph.clues.words import WordsDistinct
from cluegraph.geometry import Cell, around, cell_name, components
from cluegraph.layers.tiles import Tiles
from converters.reading.binding.catalogue.basics import digits
from converters.reading.binding.catalogue.entry import whole_grid
from converters.reading.binding.draft import Draft
from converters.reading.binding.ground import later
from converters.reading.binding.word_sums import add_sums
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule
from converters.reading.marks.crossword.blocks import DASH
from converters.reading.marks.crossword.layout import DIRECTIONS, Layout, find_layout, stretches
from converters.reading.marks.crossword.pieces import bounds
from converters.reading.marks.places import shifted

CLUE_COLOURS = ("", "grey", "black", "shaded", "light grey", "dark grey")
"""What the rules may call the clue cells, whatever their paint."""
WORDS_TURN = -2
"""The words and their sums are made before any step that looks at other clues."""
_ABOUT_CLUE_CELLS = ("word sums", "tiles", "clue cells", "off by", "loop")


def layout_of(draft: Draft) -> Layout:
    """The layout, for a rule that means nothing without one."""
    if "layout" not in draft.facts:
        raise NotUnderstood("it is about a kakuro, and there is none")
    layout: Layout = draft.facts["layout"]
    return layout


def _lay_out(draft: Draft, rule: Rule) -> Layout:
    """Settle the grid, if no other rule has."""
    subject = rule.subject
    if subject and (subject.colour not in CLUE_COLOURS or (subject.noun == "LINE" and subject.colour + subject.name)):
        raise NotUnderstood(f"the {subject} are not the clue cells")
    if "layout" not in draft.facts:
        layout = draft.facts["layout"] = _find(draft)
        least, most = draft.document.digits or (1, 9)
        draft.place(replace(layout.board, digits=tuple(range(least, most + 1))))
        draft.marks = [shifted(mark, (-layout.board.origin[0], -layout.board.origin[1])) for mark in layout.rest]
        draft.sudoku = False
        if layout.tiles:
            turning = any(other.values("ROTATE") for other in draft.says("tiles"))
            draft.layers.append(Tiles(tuple(loose.tile for loose in layout.tiles), 4 if turning else 1))
        later(draft, rule, WORDS_TURN, partial(_add_words, draft, Rule("kakuro", sentence=rule.sentence)))
    digits(draft, rule)
    return layout_of(draft)


def _find(draft: Draft) -> Layout:
    loose = bool(draft.says("tiles"))
    layout = find_layout(draft.document, loose)
    blocks = [*layout.blocks.values(), *(b for t in layout.tiles for b in t.blocks.values())] if layout else []
    if draft.board.cells or layout is None or not layout.board.cells or not any(b.across or b.down for b in blocks):
        raise NotUnderstood("the drawing has no kakuro clue cells")
    covered = {cell for rule in draft.says("clue cells") if loose for cell in _named(rule, layout)}
    shading = [rule for rule in draft.rules if rule.subject and rule.subject.noun == "SHADED"]
    claimed = any(rule.relation not in _ABOUT_CLUE_CELLS and not rule.relation.startswith(ABOUT) for rule in shading)
    white = {cell for cell in layout.doubtful - covered if claimed and 0 not in cell}
    draft.facts["covered"] = covered
    return (find_layout(draft.document, loose, white, covered) if white or covered else None) or layout


def _inner_plain(layout: Layout) -> list[Cell]:
    return [cell for cell, block in layout.blocks.items() if not block.split and 0 not in cell]


def _named(rule: Rule, layout: Layout) -> tuple[Cell, ...]:
    """The cells that a rule lists, or else the plain clue cells that are not in the clue row or column."""
    return rule.subject.cells if rule.subject and rule.subject.cells else tuple(_inner_plain(layout))


def _add_words(draft: Draft, rule: Rule) -> None:
    layout, board = layout_of(draft), draft.board
    if not draft.says("kakuro", "word sums"):
        draft.assume("A number in a clue cell is the sum of the word to its right or below it, as in kakuro.")
    add_sums(draft, next(iter(draft.says("word sums")), rule)._replace(relation="kakuro"), layout)
    stated = {bool(rule.values("NOT")) for rule in draft.says("word repeats")}
    if stated != {False}:
        for direction in DIRECTIONS:
            for cells in stretches(board, direction):
                name = f"no repeats {direction} from {cell_name(cells[0])}"
                draft.add(rule, WordsDistinct(cells=cells, name=name, place="", role="basic"))
    if not stated and not draft.says("kakuro"):
        draft.assume("Digits do not repeat in a word.")
    if len(stated) > 1 or (not stated and any(not other.subject for other in draft.says("may repeat"))):
        draft.unread("the words", "the rules leave open whether digits may repeat in them")
    if "digits" not in draft.facts:
        draft.assume(f"The digits are {board.digits[0]} to {board.digits[-1]}.")
    if draft.says("sudoku", "rows and columns"):
        draft.unread("the grid", "it is a kakuro, but the rules speak of whole rows and columns")
    if len(components([*board.cells, *layout.blocks], around)) > 1:
        draft.unread("the loose pieces of grid", "no rule says that they are tiles to be placed")
    if plain := [cell for cell in _inner_plain(layout) if layout.tiles or cell in layout.doubtful]:
        draft.assume(f"The plain grey cells ({', '.join(map(cell_name, plain))}) are printed clue cells with no sums.")


@whole_grid("kakuro", "board")
def kakuro(draft: Draft, rule: Rule) -> None:
    """Each word, a run of white cells, adds up to its clue without repeats. Digits are 1-9, or: `kakuro 0-9`."""
    _lay_out(draft, rule)


@whole_grid("word sums", "board")
def word_sums(draft: Draft, rule: Rule) -> None:
    """In a kakuro, a clue above the diagonal is the sum of the word to its right, and one below of the word below."""
    _lay_out(draft, rule)


@whole_grid("word digits", "board")
def word_digits(draft: Draft, rule: Rule) -> None:
    """The digits for the white cells of a kakuro: `word digits 0-9`."""
    _lay_out(draft, rule)


@whole_grid("word repeats", "board")
def word_repeats(draft: Draft, rule: Rule) -> None:
    """Digits may repeat in the words of a kakuro, or with `word repeats not` they may not."""
    _lay_out(draft, rule)


@whole_grid("zero sums")
def zero_sums(draft: Draft, rule: Rule) -> None:
    """A sum of 0 is a word of one 0, and never an empty word. This holds anyway."""
    layout_of(draft)
    if any(rule.numbers):
        raise NotUnderstood("it is about a sum other than 0")


@whole_grid("tiles", "board")
def tiles(draft: Draft, rule: Rule) -> None:
    """Each loose tile is placed once on the white cells of a kakuro, bringing its clue cells: `tiles 2x2 rotate`."""
    layout = _lay_out(draft, rule)
    if not layout.tiles:
        raise NotUnderstood("no loose tiles are drawn beside the grid")
    for size in rule.values("SIZE"):
        if any(sorted(bounds(t.cells)[1:]) != sorted(size) or len(t.cells) != size[0] * size[1] for t in layout.tiles):
            raise NotUnderstood(f"not all the loose tiles are {size[0]}x{size[1]}")
    if not any(other.values("ONCE") for other in draft.says("tiles")):
        draft.assume("Each tile is placed once.")
    said = {token.symbol for other in draft.says("tiles") for token in other.args}
    if {"ROTATE", "AS_DRAWN"} <= said:
        raise NotUnderstood("the rules disagree about turning the tiles")
    if "ROTATE" in said:
        draft.assume("Tiles are not mirrored. On a tile that is turned, a sum across is still a sum across.")
    elif "AS_DRAWN" not in said:
        draft.assume("Tiles are not turned or mirrored.")
    draft.assume("A tile lies on no printed clue cell and on no other tile, and its white cells stay white.")


@whole_grid("border tiles")
def border_tiles(draft: Draft, rule: Rule) -> None:
    """A dash on a tile faces the border: across in the last column, down in the last row."""
    found = sum(any(DASH in (b.across, b.down) for b in loose.blocks.values()) for loose in layout_of(draft).tiles)
    if not found or any(number != found for number in rule.numbers):
        draft.warnings.append(f"The rules speak of border tiles, and {found} of the tiles show a dash.")


def _in_grid(draft: Draft, cells: tuple[Cell, ...]) -> None:
    if not cells or not all(cell in draft.board or cell in layout_of(draft).blocks for cell in cells):
        raise NotUnderstood("it names a cell that is not in the grid")


@whole_grid("white cells")
def white_cells(draft: Draft, rule: Rule) -> None:
    """These cells of a kakuro stay white, whatever tiles are placed: `r5c8: white cells`."""
    layout_of(draft)
    if rule.subject is None or set(rule.values("COLOUR")) - {"white"}:
        raise NotUnderstood("it does not say which cells are white")
    cages = [feature for feature in draft.features if feature.kind == "cage" and not feature.label]
    cells = rule.subject.cells or tuple(cell for cage in cages for cell in cage.cells)
    _in_grid(draft, cells)
    if not all(cell in draft.board for cell in cells):
        raise NotUnderstood("it names a cell that is drawn as a clue cell")
    draft.explain(rule.relation, *(cage for cage in cages if set(cage.cells) <= set(cells)))
    _pin(draft, rule, cells, white=True)


@whole_grid("clue cells")
def clue_cells(draft: Draft, rule: Rule) -> None:
    """A clue cell of some tile lands on each of these cells: `r8c7: clue cells`."""
    layout = layout_of(draft)
    if rule.subject is None or rule.subject.colour not in CLUE_COLOURS:
        raise NotUnderstood("it does not say which cells are clue cells")
    cells = rule.subject.cells or tuple(sorted(draft.facts["covered"]))
    _in_grid(draft, cells)
    if any((cell in draft.board) != bool(layout.tiles) for cell in cells):
        raise NotUnderstood("no tile can bring a clue cell there")
    _pin(draft, rule, tuple(cell for cell in cells if cell in draft.board), white=False)


def _pin(draft: Draft, rule: Rule, cells: tuple[Cell, ...], white: bool) -> None:
    pinned = draft.facts.setdefault("pinned", set())
    for cell in cells:
        if (cell, white) not in pinned:
            pinned.add((cell, white))
            name, trait = ("white cell", Filled()) if white else ("clue cell", ~Filled())
            draft.add(rule, Marked(cells=(cell,), trait=trait, name=name, sentence=rule.sentence))
