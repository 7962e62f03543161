"""Doublers and other special cells: where they stand, and what they are worth."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from cluegraph.graph import Unknown
from cluegraph.targets import Fixed, Within, exactly
from converters.reading.binding import spelling
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does
from converters.reading.binding.selection import select
from converters.reading.binding.sides import sides
from converters.reading.binding.spelling import quoted
from converters.reading.binding.use import GRID, Use, hole
from converters.reading.binding.views import VALUING, marks_of, parts_of
from converters.reading.calls.rule import NotUnderstood, Rule, Subject
from converters.reading.calls.worth import OWN, Worth
from converters.reading.marks.feature import Feature

_USUAL = {
    "doubler": Worth(2),
    "tripler": Worth(3),
    "halver": Worth(Fraction(1, 2)),
    "negator": Worth(-1),
    "nullifier": Worth(0),
    "hot cell": Worth(1, 1),
    "cold cell": Worth(1, -1),
}
_HOUSES = {"ROW": "rows", "COLUMN": "cols", "BOX": "$boxes"}


def placed_kinds(draft: Draft) -> tuple[str, ...]:
    """The kinds of special cell that the solver places."""
    rules = draft.says("modifiers")
    named = tuple(dict.fromkeys(kind for rule in rules for kind in rule.values("MODIFIER")))
    return named or (("modifier",) if rules and draft.says("worth") else ())


def _variable(kind: str) -> str:
    return spelling.unknown(f"{kind} ").replace("the_", "is_", 1)


@hole
def _special(use: Use, kind: str, cell: str) -> str:
    if _variable(kind) not in use.draft.placed:
        raise NotUnderstood("it does not say which cells it is about, or no rule places them")
    return f"{_variable(kind)}[{cell}]"


@hole
def _wild(use: Use, *numbers: str) -> str:
    """A number of the solver's choice for each cell."""
    use.draft.assume("A wild cell has one value for all its clues.")
    name = "_".join(["wild", *numbers]).replace("-", "m")
    use.draft.placed[name] = f"{name} = labels({f'[{_listed(numbers)}]' if numbers else 'digits'}, answer=False)"
    return name


def _listed(texts: Iterable[str]) -> str:
    return ", ".join(texts)


def _formula(rule: Rule) -> Worth | None:
    return next(iter(rule.values("FORMULA")), None)


def worths(draft: Draft) -> list[Worth]:
    stated_ = (worth for rule in draft.says("worth") for worth in rule.values("FORMULA"))
    named = (_USUAL.get(kind) for rule in draft.says(*VALUING) for kind in rule.values("MODIFIER"))
    return [worth for worth in (*stated_, *named) if worth]


@does("modifiers", at="setup")
def declare(draft: Draft, rule: Rule) -> None:
    if not (kinds := placed_kinds(draft)) or not draft.sudoku:
        raise NotUnderstood("no rule names the cells that it is about")
    statement = f"{_listed(map(_variable, kinds))} = objects({_listed(map(quoted, kinds))})"
    draft.placed |= dict.fromkeys(map(_variable, kinds), statement)


@does("modifiers", at="grid")
def place(draft: Draft, rule: Rule) -> None:
    for kind in placed_kinds(draft):
        rules = [other for other in draft.says("modifiers") if kind in (other.values("MODIFIER") or [kind])]
        copies = any(other.values("SAME") for other in rules) and len(placed_kinds(draft)) == 2
        if rule == rules[0]:
            _place(Use(draft, rule), kind, draft.says("modifiers") if copies else rules)


def _place(use: Use, kind: str, rules: Sequence[Rule]) -> None:
    draft, board, own = use.draft, use.draft.board, f"{_variable(kind)}[c]"
    usual = any(rule.values("NORMAL") for rule in rules)
    limits: dict[str, Fixed] = dict.fromkeys(_HOUSES, exactly(1)) if usual else {}
    for rule in sorted(rules, key=lambda rule: not rule.values("BOUND")):
        limits |= {word: _amount(rule) for word in _HOUSES if rule.values(word)}
    counts = {"ROW": board.rows, "COLUMN": board.cols, "BOX": len(board.boxes)}
    totals = {number for rule in rules if not rule.values(*_HOUSES) for number in rule.numbers}
    totals |= {n * counts[word] for word in limits for n in (1, 2) if limits[word] == exactly(n) and counts[word]}
    once = usual or any(rule.values("ONCE") for rule in rules)
    totals |= {len(board.digits)} if once and not totals else set()
    if len(totals) > 1 or not (totals or limits):
        raise NotUnderstood(f"the rules give no one number of {kind}s")
    if any(digits != board.digits for rule in rules for digits in rule.values("RANGE")):
        raise NotUnderstood(f"the {kind}s have other digits than the grid")
    if once and totals != {len(board.digits)} and draft.held == 1:
        raise NotUnderstood(f"there are not as many {kind}s as digits")
    limits = {w: exactly(1) if n == Within(None, 1) and totals == {counts[w]} else n for w, n in limits.items()}
    houses = defaultdict(list)
    for word, limit in limits.items():
        houses[spelling.meeting(limit, f"sum({own} for c in house)")].append(_HOUSES[word])
    parts = [f"all({test} for house in {' + '.join(lists)})" for test, lists in houses.items()]
    if totals and not {exactly(1), exactly(2)}.intersection(limits.values()):
        parts.append(f"sum({own} for c in cells) == {min(totals)}")
    everywhere = list(limits.values()) == [exactly(1)] * 3
    _ask(use, " and ".join(parts), f"one {kind} in each row, column and box" if everywhere else f"number of {kind}s")
    if once or any(rule.values("DIFFERENT") for rule in rules):
        sign = "==" if once or totals == {len(board.digits)} else "<="
        truth = f"all(sum({own} and d in c.digits for c in cells) {sign} 1 for d in digits)"
        _ask(use, truth, f"each digit in one {kind}")
    if len(placed_kinds(draft)) > 1 and not draft.says("about modifiers"):
        draft.assume("No cell is a modifier of two kinds.")


def _ask(use: Use, truth: str, name: str) -> None:
    """It is about where cells stand, and reads no values."""
    whole = use.feature is GRID
    use.draft.keep(Unit(use.rule, () if whole else use.features, use.fill(truth), name, "whole" if whole else "mark"))


def _amount(rule: Rule) -> Fixed:
    return rule.target or (Within(1) if rule.values("SOME") else exactly(1))


def _marks_named(draft: Draft, rule: Rule) -> list[Feature]:
    kinds = ("cell", "fill", "cage", "line", "thermo", "arrow", "diagonal")
    found = select(draft, (rule.subject or Subject("SHADED"))._replace(every=True), kinds)
    if not found:
        raise NotUnderstood("it finds no such marks")
    if any(feature.kind == "arrow" for feature in found):
        raise NotUnderstood("it does not say whether the circle of an arrow is meant")
    return found


def _chosen_by(draft: Draft, rule: Rule) -> str:
    """A test of the cell `c`: by a rule's marks, or by the shading, loop or digits in its arguments."""
    printed = rule.values("SHADED_ADJECTIVE") and any(feature.kind == "fill" for feature in draft.features)
    if sides(rule) and not (printed and not draft.placed.keys() & {"dark", "loop"}):
        return Use(draft, rule).fill("$side(c)")
    if rule.subject or printed:
        features = _marks_named(draft, rule)
        draft.explain(rule.relation, *(feature for feature in features if feature.kind in ("cell", "fill")))
        return Use(draft, rule, *features).fill("c in $cells")
    if rule.values("SECRET_DIGIT"):
        return _secret(draft, rule, "secret digit")
    if rule.values("LEVEL") or not rule.target:
        raise NotUnderstood("it does not say which cells it is about")
    return spelling.meeting(rule.target, "c.digit")


def _secret(draft: Draft, rule: Rule, name: str) -> str:
    draft.unknowns[name] = Unknown(name, tuple(next(iter(rule.values("RANGE")), draft.board.digits)))
    return f"c.digit == {spelling.unknown(name)}"


def _define(draft: Draft, kind: str, test: str) -> None:
    statement = f"{_variable(kind)} = {{c: {test} for c in cells}}"
    if draft.placed.setdefault(_variable(kind), statement) != statement:
        raise NotUnderstood(f"another rule says which cells are {kind}s")


@does("secret digit", at="found")
def secret_digit(draft: Draft, rule: Rule) -> None:
    for kind in rule.values("MODIFIER"):
        _define(draft, kind, _secret(draft, rule, kind))


@does("modifier cells", at="marks")
def modifier_cells(draft: Draft, rule: Rule) -> None:
    where, kinds = _chosen_by(draft, rule), rule.values("MODIFIER")
    if len(kinds) != 1:
        raise NotUnderstood("it does not say of which kind the cells are")
    if kinds[0] in placed_kinds(draft):
        _ask(Use(draft, rule), f"all({_variable(kinds[0])}[c] for c in cells if {where})", f"given {kinds[0]}s")
    else:
        _define(draft, kinds[0], where)


@does("modifiers on", at="grid")
def modifiers_on(draft: Draft, rule: Rule) -> None:
    counted = rule.target or rule.values("SOME")
    for kind in rule.values("MODIFIER") or placed_kinds(draft) or [""]:
        own = Use(draft, rule).fill(f"$special({kind}, c)")
        if rule.subject and counted:
            for feature in _marks_named(draft, rule):
                truth = spelling.meeting(_amount(rule), f"sum({own} for c in $mark)")
                _ask(Use(draft, rule, feature), truth, f"{kind}s of the {feature.kind}")
        elif counted and rule.target != exactly(0):
            raise NotUnderstood("it does not say where the cells are counted")
        else:
            picks = rule._replace(args=tuple(token for token in rule.args if token.text != "0"))
            where = f"c in {spelling.cells(draft.given)}" if rule.values("GIVEN") else _chosen_by(draft, picks)
            truth = f"{'not any' if counted else 'all'}({where} for c in cells if {own})"
            _ask(Use(draft, rule), truth, f"places of the {kind}s")


@does("modifiers apart", at="grid")
def modifiers_apart(draft: Draft, rule: Rule) -> None:
    if len(kinds := rule.values("MODIFIER") or placed_kinds(draft)) != 1:
        raise NotUnderstood("it does not say which of the kinds keep apart")
    near = "dominoes" + " + leaps(1, 1)" * bool(rule.values("DIAGONALLY"))
    truth = f"not any($special({kinds[0]}, a) and $special({kinds[0]}, b) for a, b in {near})"
    _ask(Use(draft, rule), truth, f"{kinds[0]}s apart")


def _picks_cells(draft: Draft, rule: Rule) -> bool:
    """Whether a rule on values says itself which cells have them."""
    kinds = any(name.startswith("is_") for name in draft.placed)
    unnamed = rule.args[1:] and not rule.values("MODIFIER")
    return bool(sides(rule) or unnamed or not kinds)


@does("worth", at="marks")
def name_cells(draft: Draft, rule: Rule) -> None:
    if rule.values("OTHER") and _formula(rule) != OWN:
        raise NotUnderstood("it gives a value to the cells that are not modified")
    if _formula(rule) is None and rule.values("MODIFIER") and _picks_cells(draft, rule):
        modifier_cells(draft, rule)


@does(*VALUING, at="choices")
def revalue(draft: Draft, rule: Rule) -> None:
    """State `values` for all the rules together."""
    if rule != draft.says(*VALUING)[0]:
        return
    if any("values" in other.cues for other in draft.says("sudoku", "rows and columns")):
        raise NotUnderstood("rows, columns and boxes are only known for digits, and not for their values")
    if any(map(sides, draft.says("worth"))) and any(
        r.relation.startswith("count ") and r.values("HOW_MANY") for r in draft.rules
    ):
        raise NotUnderstood("it may be about the values of cells, or about how often they are counted")
    scopes = [marks_of(draft, other) for other in draft.says("values for") if other.subject]
    if scopes and not any(draft.units_on(*marks) for marks in scopes):
        raise NotUnderstood("no clue would read the values")
    use, cases = Use(draft, rule), _cases(draft)
    picked = [
        test for test in cases if not test.startswith("is_") or test[:-3] not in map(_variable, placed_kinds(draft))
    ]
    if draft.empty or (picked and cases.keys() - picked[:1] and not _are_apart(draft, list(cases))):
        raise NotUnderstood("it does not say how the changes of value combine")
    if (
        any((worth.rest and "cell(" in worth.rest) or "(c)" in worth.rest for worth in cases.values())
        and draft.held > 1
    ):
        raise NotUnderstood("it takes a value from cells that may not hold one digit")
    if (parts := parts_of(draft)) > 24 or "values" in draft.placed:
        raise NotUnderstood("its values are too finely divided, or other rules change them too")
    if picked or any(worth.rest for worth in cases.values()):
        value = "".join(f"{worth.written(parts)} if {test} else " for test, worth in cases.items()) + OWN.written(parts)
    else:  # As the digit plus a change, a sum keeps what is known of its digits.
        changes = (f"{Worth(w.times - 1, w.plus).written(parts)} if {test} else " for test, w in cases.items())
        value = f"{OWN.written(parts)} + ({''.join(changes)}0)"
    statement = f"values(lambda c: {use.fill(value)})"
    draft.placed["values"] = statement


def _cases(draft: Draft) -> dict[str, Worth]:
    """What the cells that pass each test are worth."""
    kinds = [*dict.fromkeys([*placed_kinds(draft), *(k for r in draft.says(*VALUING) for k in r.values("MODIFIER"))])]
    cases: dict[str, Worth] = {}
    for rule in draft.says("worth"):
        worth, named, picks = _formula(rule), rule.values("MODIFIER"), _picks_cells(draft, rule)
        if rule.values("OTHER") or (worth is None and named and picks):
            continue
        own = named[0] if named else "".join(kinds)
        test = _chosen_by(draft, rule) if picks and not named else Use(draft, rule).fill(f"$special({own}, c)")
        if cases.setdefault(test, worth or OWN) != (worth or OWN):
            raise NotUnderstood("it gives those cells a second value")
    for kind in kinds:
        if (test := f"{_variable(kind)}[c]") not in cases:
            if kind not in _USUAL or _variable(kind) not in draft.placed:
                raise NotUnderstood(f"no rule says what a {kind} cell is worth")
            cases[test] = _USUAL[kind]
            draft.assume(f"A {kind} has its usual effect on the value of its digit.")
    return cases


def _are_apart(draft: Draft, tests: Sequence[str]) -> bool:
    """Whether no cell can pass two of the tests: they are a side and its opposite, other digits, or other marks."""
    spelled = [
        draft.placed.get(test[:-3], test).partition("{c: ")[2].removesuffix(" for c in cells}") or test
        for test in tests
    ]
    if len(spelled) == 2 and f"(not {min(spelled, key=len)})" in spelled:
        return True
    if all(test.startswith("c in ") for test in spelled):
        cells = [
            cell for rule in draft.says(*VALUING) if rule.subject for f in _marks_named(draft, rule) for cell in f.cells
        ]
        return len(cells) == len(set(cells))
    sorts = [rule.target for rule in draft.says("worth", "modifier cells") if not rule.subject and rule.target]
    return len(sorts) == len(tests) and all(sum(sort.allows(d) for sort in sorts) < 2 for d in draft.board.digits)
