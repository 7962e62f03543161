"""The answer check that a link carries: whether it is right, what it breaks, and whether its app could accept it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from cluegraph.answer import Answer
from cluegraph.geometry import Cell, cell_name
from cluegraph.layers.alphabet import Alphabet
from gridproof.keeping import strays
from gridproof.puzzle import Puzzle
from gridproof.terminal.grid import cell_list, digits_text
from gridproof.verification import answers
from gridproof.verification.report import Item

_LAYER_WORDS = {"shaded": "shading", "marks": "marks", "loop": "line", "edges": "edges", "figures": "figures"}


@dataclass(frozen=True)
class Check:
    """A stored answer in the playing grid's cells, without what the puzzle already prints."""

    puzzle: Puzzle
    answer: Answer
    letters: Mapping[Cell, str]
    printed: Answer

    @classmethod
    def of(cls, puzzle: Puzzle) -> Check | None:
        stored = puzzle.document.stored
        if stored is None:
            return None
        from converters.shown import already_drawn

        board = puzzle.reading.graph.board
        top, left = board.origin
        answer = stored.answer.shifted((-top, -left))
        letters = {at: text for (r, c), text in stored.letters.items() if (at := (r - top, c - left)) in board}
        digits = {cell: _as_held(puzzle, cell, held) for cell, held in (answer.digits or {}).items() if cell in board}
        alphabet = "".join(one.letters.lower() for one in puzzle.reading.graph.layers if isinstance(one, Alphabet))
        if all(len(text) == 1 and text.lower() in alphabet for text in letters.values()):
            digits, letters = digits | {at: (1 + alphabet.index(text.lower()),) for at, text in letters.items()}, {}
        kept = digits if board.digits and (any(digits.values()) or letters) else None
        return cls(puzzle, replace(answer, digits=kept), letters, already_drawn(puzzle.document).shifted((-top, -left)))

    def aligned(self, like: Answer) -> Answer:
        """The layers that the puzzle's answer has too. Shading may be stored as marks, and marks as shading."""
        own = self.answer
        cells = own.shaded if own.shaded is not None else own.marks
        shaded = None if like.shaded is None else own.shaded if like.marks is not None else cells
        marks = None if like.marks is None else own.marks if like.shaded is not None or own.marks else cells
        loop, edges = None if like.loop is None else own.loop, None if like.edges is None else own.edges
        figures = (own.figures or ()) if like.figures is not None and (own.figures or loop) else None
        return Answer(digits=own.digits, shaded=shaded, marks=marks, loop=loop, edges=edges, figures=figures)

    def to_pin(self, like: Answer) -> Answer:
        """What a solution must have in order to be this answer. A blank where a digit must stand pins nothing."""
        may_empty = self.puzzle.reading.graph.may_empty
        digits = self.answer.digits and {c: held for c, held in self.answer.digits.items() if held or c in may_empty}
        return replace(self.aligned(like), digits=digits)

    def faults(self, solution: Answer) -> list[Item]:
        """Each place where the check wants something other than this solution."""
        own, board = self.aligned(solution), self.puzzle.reading.graph.board
        found = self._digit_faults(solution.digits or {}) if own.digits is not None else []
        found += [Item(f"the check also demands {text} outside the grid") for text in strays(self.puzzle).values()]
        plain = replace(solution, directed=False)
        for layer in [name for name in answers.present(own) if name != "digits"]:
            changed = (answers.parts(own, layer) ^ answers.parts(plain, layer)) - answers.parts(self.printed, layer)
            if cells := tuple(sorted(answers.cells_of(board, layer, changed))):
                found.append(Item(f"the stored {_LAYER_WORDS[layer]}: wrong at {cell_list(cells)}", cells))
        return found

    def _digit_faults(self, right: Mapping[Cell, tuple[int, ...]]) -> list[Item]:
        stored = self.answer.digits or {}
        wrong = {
            cell: digits_text(held) or "nothing"
            for cell, held in stored.items()
            if held != right[cell] and (held or self._typable(right[cell]))
        }
        # A letter stands for whatever most of its cells hold, unless a number or another letter stands for that.
        taken = {right[cell] for cell, held in stored.items() if held and cell not in self._givens()}
        meaning: dict[str, tuple[int, ...]] = {}
        for (letter, held), _ in Counter((text.lower(), right[c]) for c, text in self.letters.items()).most_common():
            if letter not in meaning and held not in taken and held not in meaning.values():
                meaning[letter] = held
        wrong |= {cell: text for cell, text in self.letters.items() if meaning.get(text.lower()) != right[cell]}
        return [
            Item(f"{cell_name(cell)}: stored {text}, solution {digits_text(right[cell]) or 'nothing'}", (cell,))
            for cell, text in sorted(wrong.items())
        ]

    def _typable(self, held: tuple[int, ...]) -> bool:
        """Only Penpa+ can check a cell with two digits, so elsewhere such a cell is rightly stored as blank."""
        return len(held) == 1 or self.puzzle.document.format == "penpa"

    def _givens(self) -> set[Cell]:
        top, left = self.puzzle.reading.graph.board.origin
        return {(r - top, c - left) for r, c in self.puzzle.document.givens}


def _as_held(puzzle: Puzzle, cell: Cell, stored: tuple[int, ...]) -> tuple[int, ...]:
    """A stored entry as a cell's digits: the text `35` is one number or two digits, and `0` may stand for none."""
    digits = puzzle.reading.graph.board.digits
    text = "".join(map(str, stored))
    if not text.isdigit():
        return stored
    if int(text) in digits and str(int(text)) == text:
        return (int(text),)
    if cell in puzzle.reading.graph.may_empty and int(text) == (puzzle.reading.empty_as or 0):
        return ()
    return tuple(sorted(map(int, text))) if digits and digits[-1] < 10 else stored
