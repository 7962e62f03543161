"""Kakuro: a grid of words between clue cells, and loose tiles that bring more clue cells."""

from __future__ import annotations

from collections.abc import Sequence

from cluegraph.geometry import Cell, around, cell_name, components
from converters.reading.binding.catalogue.boards import digits
from converters.reading.binding.composing import say
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does
from converters.reading.binding.use import Use
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule
from converters.reading.marks.crossword.blocks import DASH
from converters.reading.marks.crossword.layout import DIRECTIONS, Layout, find_layout, stretches
from converters.reading.marks.crossword.pieces import bounds
from converters.reading.marks.feature import Feature

CLUE_COLOURS = ("", "grey", "black", "shaded", "light grey", "dark grey")
"""What the rules may call the clue cells, whatever their paint."""
_LAYING = ("kakuro", "word sums", "word digits", "word repeats", "tiles")
_ABOUT_CLUE_CELLS = ("word sums", "tiles", "clue cells", "off by", "loop")


@does(*_LAYING, at="board")
def lay_out(draft: Draft, rule: Rule) -> None:
    subject = rule.subject
    if subject and (subject.colour not in CLUE_COLOURS or (subject.noun == "LINE" and subject.colour + subject.name)):
        raise NotUnderstood(f"the {subject} are not the clue cells")
    if not draft.layout:
        draft.lay_out(_find(draft))
    digits(draft, rule)
    if rule.relation == "tiles" and draft.layout:
        _tiles(draft, rule, draft.layout)


def _find(draft: Draft) -> Layout:
    loose = bool(draft.says("tiles"))
    layout = find_layout(draft.document, loose)
    blocks = [*layout.blocks.values(), *(b for t in layout.tiles for b in t.blocks.values())] if layout else []
    if draft.board.cells or layout is None or not layout.board.cells or not any(b.across or b.down for b in blocks):
        raise NotUnderstood("the drawing has no kakuro clue cells")
    covered = _covered(draft, layout) if loose else set()
    shading = [rule for rule in draft.rules if rule.subject and rule.subject.noun == "SHADED"]
    claimed = any(rule.relation not in _ABOUT_CLUE_CELLS and not rule.relation.startswith(ABOUT) for rule in shading)
    white = {cell for cell in layout.doubtful - covered if claimed and 0 not in cell}
    return (find_layout(draft.document, loose, white, covered) if white or covered else None) or layout


def _inner_plain(layout: Layout) -> list[Cell]:
    return [cell for cell, block in layout.blocks.items() if not block.split and 0 not in cell]


def _covered(draft: Draft, layout: Layout) -> set[Cell]:
    """The cells that rules list as clue cells, or else the plain ones that are not in the clue row or column."""
    listed = ((rule.subject and rule.subject.cells) or _inner_plain(layout) for rule in draft.says("clue cells"))
    return {cell for cells in listed for cell in cells}


def _tiles(draft: Draft, rule: Rule, layout: Layout) -> None:
    if not layout.tiles:
        raise NotUnderstood("no loose tiles are drawn beside the grid")
    for size in rule.values("SIZE"):
        if any(sorted(bounds(t.cells)[1:]) != sorted(size) or len(t.cells) != size[0] * size[1] for t in layout.tiles):
            raise NotUnderstood(f"not all the loose tiles are {size[0]}x{size[1]}")
    said = {token.symbol for other in draft.says("tiles") for token in other.args}
    if "ONCE" not in said:
        draft.assume("Each tile is placed once.")
    if {"ROTATE", "AS_DRAWN"} <= said:
        raise NotUnderstood("the rules disagree about turning the tiles")
    if "ROTATE" in said:
        draft.assume("Tiles are not mirrored. On a tile that is turned, a sum across is still a sum across.")
    elif "AS_DRAWN" not in said:
        draft.assume("Tiles are not turned or mirrored.")
    draft.assume("A tile lies on no printed clue cell and on no other tile, and its white cells stay white.")
    draft.explain("tiles", *(feature for feature in draft.features if feature.kind == "tile"))
    draft.placed["placed"] = (
        f'placed = tiles(marks("loose tiles"){", turn=True" * ("ROTATE" in said)})\n'
        'granted(all(c.empty == placed.printed[c] for c in cells), "clue cells come from the tiles")'
    )


def in_each_word(draft: Draft, rule: Rule, truth: str, name: str) -> None:
    """State a rule of the grid for each `word`, which clue cells of tiles may still cut."""
    for way, step in DIRECTIONS.items():
        draft.state(rule, f'for word in stretches{step}:\n    granted({truth}, f"{name} {way} from {{word[0]}}")')


@does(*_LAYING, at="grid")
def add_words(draft: Draft, rule: Rule) -> None:
    layout, board = draft.layout, draft.board
    if rule != draft.says(*_LAYING)[0] or not layout:
        return
    if not draft.says("kakuro", "word sums"):
        draft.assume("A number in a clue cell is the sum of the word to its right or below it, as in kakuro.")
    _add_sums(draft, next(iter(draft.says("word sums")), rule)._replace(relation="kakuro", args=()), layout)
    said = {bool(other.values("NOT")) for other in draft.says("word repeats")}
    if said != {False}:
        cut = "all(once_a_word(word, lambda c: d in c.digits) for d in digits)"
        in_each_word(draft, rule, cut if layout.tiles else "no_repeats(word)", "no repeats")
    if not said and not draft.says("kakuro"):
        draft.assume("Digits do not repeat in a word.")
    if len(said) > 1 or (not said and any(not other.subject for other in draft.says("may repeat"))):
        draft.unread("the words", "the rules leave open whether digits may repeat in them")
    if draft.says("s-cell value") and any("values" in other.cues for other in draft.says("word repeats")):
        draft.unread("the words", "repeats are only known for digits, and not for their values")
    if not draft.stated_digits:
        draft.assume(f"The digits are {board.digits[0]} to {board.digits[-1]}.")
    if draft.says("sudoku", "rows and columns"):
        draft.unread("the grid", "it is a kakuro, but the rules speak of whole rows and columns")
    if len(components([*board.cells, *layout.blocks], around)) > 1:
        draft.unread("the loose pieces of grid", "no rule says that they are tiles to be placed")
    if plain := [cell for cell in _inner_plain(layout) if layout.tiles or cell in layout.doubtful]:
        draft.assume(f"The plain grey cells ({', '.join(map(cell_name, plain))}) are printed clue cells with no sums.")


def _add_sums(draft: Draft, rule: Rule, layout: Layout) -> None:
    board, clued = draft.board, set()
    halves = [feature for feature in draft.features if feature.kind == "word"]
    for half in halves:
        use, on_tile = Use(draft, rule, half), half.beside not in layout.blocks
        if half.label == DASH:
            _dash(use, on_tile)
            continue
        clued.add((half.direction, half.cells))
        if not on_tile and not half.cells:
            draft.unread(f"the clue {half.label[:20]} {half.shape} {half.place}", "no white cell follows it")
        cut = "all(word_sum(ray(c, *clue.direction), $printed) for c in placed.where(clue.cell))"
        try:
            say(use, cut if layout.tiles else "meets(sum(clue), $printed)", f"{half.label} {half.shape}")
        except NotUnderstood as reason:
            draft.unread(f"the clue {half.label[:20]} {half.shape} {half.place}", str(reason))
            draft.explain("kakuro", half)
    reached = {cell for _, word in clued for cell in word}
    if not layout.tiles and (margin := tuple(cell for cell in board.cells if 0 in cell and cell not in reached)):
        draft.unread("the white cells above or left of the clues", "they may be a margin, or part of the grid", margin)
    if layout.tiles or any(
        (step, word) not in clued for way, step in DIRECTIONS.items() for word in stretches(board, way)
    ):
        draft.assume("A blank half of a clue cell gives no sum; a word may still start there.")


def _dash(use: Use, on_tile: bool) -> None:
    draft, half = use.draft, use.feature
    use.label()
    draft.explain("kakuro", half)
    if on_tile and (border := draft.says("border tiles")):
        last = "c.col == len(cols)" if half.shape == "across" else "c.row == len(rows)"
        draft.keep(Unit(border[0], (half,), f"all({last} for c in placed.where(clue.cell))", f"dash {half.shape}"))
    elif on_tile:
        draft.unread("the dashes on the tiles", "no rule says what they mean")
    elif half.cells:
        why = "white cells follow it, and no rule says what it means then"
        draft.unread(f"the dash {half.place}", why, half.cells)


@does("border tiles", at="grid")
def border_tiles(draft: Draft, rule: Rule) -> None:
    assert draft.layout
    found = sum(any(DASH in (b.across, b.down) for b in loose.blocks.values()) for loose in draft.layout.tiles)
    if not found or any(number != found for number in rule.numbers):
        draft.warnings.append(f"The rules speak of border tiles, and {found} of the tiles show a dash.")


@does("white cells", at="grid")
def white_cells(draft: Draft, rule: Rule) -> None:
    if rule.subject is None or set(rule.values("COLOUR")) - {"white"}:
        raise NotUnderstood("it does not say which cells are white")
    cages = [feature for feature in draft.features if feature.kind == "cage" and not feature.label]
    cells = rule.subject.cells or tuple(cell for cage in cages for cell in cage.cells)
    if not cells or not all(cell in draft.board for cell in cells):
        raise NotUnderstood("it names a cell that is not in the grid, or is drawn as a clue cell")
    draft.explain(rule.relation, *(cage for cage in cages if set(cage.cells) <= set(cells)))
    _pin(draft, rule, cells, "not mark[0].empty", "white cell")


@does("clue cells", at="grid")
def clue_cells(draft: Draft, rule: Rule) -> None:
    layout = draft.layout
    if not layout or rule.subject is None or rule.subject.colour not in CLUE_COLOURS:
        raise NotUnderstood("it does not say which cells are clue cells")
    drawn = find_layout(draft.document, bool(layout.tiles))
    cells = rule.subject.cells or sorted(_covered(draft, drawn) if drawn and layout.tiles else ())
    if not cells or not all(cell in draft.board or cell in layout.blocks for cell in cells):
        raise NotUnderstood("it names a cell that is not in the grid")
    if any((cell in draft.board) != bool(layout.tiles) for cell in cells):
        raise NotUnderstood("no tile can bring a clue cell there")
    _pin(draft, rule, [cell for cell in cells if cell in draft.board], "mark[0].empty", "clue cell")


def _pin(draft: Draft, rule: Rule, cells: Sequence[Cell], truth: str, name: str) -> None:
    pinned = {unit.features[0].cells[0] for unit in draft.units if unit.name == name}
    for cell in (cell for cell in cells if cell not in pinned):
        draft.keep(Unit(rule, (Feature("cell", (cell,)),), truth, name))
