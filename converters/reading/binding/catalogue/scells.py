"""S-cells, which hold more than one digit."""

from __future__ import annotations

from dataclasses import replace

from converters.reading.binding import spelling
from converters.reading.binding.amounts import stated
from converters.reading.binding.catalogue.boards import digits
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import does
from converters.reading.calls.rule import NotUnderstood, Rule

_DECLARING = ("s-cells", "s-cells per house", "s-cells per word")
_WORTHS = {
    "SUM": "",
    "PRODUCT": "product(c.digits)",
    "DIFFER": "max(c.digits) - min(c.digits) if c.several else c",
    "MORE": "max(c.digits, default=0)",
    "LESS": "min(c.digits, default=0)",
    "AVERAGE": "c if c.several else 2 * c",
}
_COUNTS = {2: "two", 3: "three"}


@does(*_DECLARING, at="setup")
def declare(draft: Draft, rule: Rule) -> None:
    digits(draft, rule._replace(args=tuple(token for token in rule.args if token.symbol == "RANGE")))
    sizes = {size for other in draft.says(*_DECLARING[:2]) for size in other.numbers} or {2}
    if len(sizes) > 1 or not sizes <= _COUNTS.keys():
        raise NotUnderstood("an S-cell must hold two digits, or three")
    if not (
        draft.layout
        if rule.relation == _DECLARING[2]
        else draft.sudoku or (draft.layout and rule.relation == "s-cells")
    ):
        raise NotUnderstood("it is not known for this kind of puzzle")
    draft.held = min(sizes)
    if draft.sudoku and not any(other.values("RANGE", "SET") for other in draft.rules if other.subject is None):
        most = draft.board.rows + draft.held - 2
        draft.board = replace(draft.board, digits=tuple(range(most + 1)))
        draft.assume(f"The digits are 0 to {most}.")
    draft.answer_note = f"For the answer check, enter the {_COUNTS[draft.held]} digits of a cell in ascending order."


@does(*_DECLARING, at="grid")
def count(draft: Draft, rule: Rule) -> None:
    board = draft.board
    if draft.given:
        draft.assume("A given digit is the only digit in its cell.")
    if rule.relation == "s-cells per word":
        _per_word(draft, rule)
    elif draft.sudoku and rule == draft.says(*_DECLARING)[0]:
        if draft.empty or {board.rows, board.cols, *map(len, board.boxes)} != {len(board.digits) + 1 - draft.held}:
            raise NotUnderstood(f"one S-cell in each row, column and box does not make {len(board.digits)} digits")
        if not draft.says("s-cells per house"):
            draft.assume("Each row, column and box has one S-cell.")
        truth = "all(sum(c.several for c in house) == 1 for house in rows + cols + boxes)"
        draft.state(rule, f'granted({truth}, "one S-cell in each row, column and box")')


def _per_word(draft: Draft, rule: Rule) -> None:
    from converters.reading.binding.catalogue.kakuro import in_each_word

    target, longest = stated(rule), max(draft.board.rows, draft.board.cols)
    if [n for n in range(longest + 1) if target.allows(n)] == [0, 1]:
        truth = "once_a_word(word, lambda c: c.several)"
    else:
        parts = "[part for part in runs(word, lambda a, b: full([a, b])) if not part[0].empty]"
        truth = f"all({spelling.meeting(target, 'sum(c.several for c in part)')} for part in {parts})"
    in_each_word(draft, rule, truth, "S-cells")


@does("s-cell value", at="found")
def value(draft: Draft, rule: Rule) -> None:
    if draft.held == 1:
        raise NotUnderstood("no rule says that there are S-cells")
    said = {symbol for other in draft.says(rule.relation) for symbol in _WORTHS if other.values(symbol)}
    if len(said) != 1 or (said & {"DIFFER", "AVERAGE"} and draft.held > 2):
        raise NotUnderstood("the rules must give S-cells one value")
    if worth := _WORTHS[min(said)]:
        draft.placed["values"] = f"values(lambda c: {'0 if c.empty else ' * draft.empty}{worth})"
