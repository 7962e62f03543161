"""Random scripts that are well typed. Each capital word of a pattern is replaced by another pattern of that kind."""

import re

PATTERNS = {
    "NUMBER": (
        ["0", "1", "2", "3", "CELL", "CELL", "CELL.digit", "NAMED"],
        [
            *["(NUMBER + NUMBER)", "(NUMBER - NUMBER)", "(NUMBER * NUMBER)", "(NUMBER // NUMBER)", "(NUMBER % NUMBER)"],
            *["(CELL ** (NUMBER % 4 - 1))", "(-NUMBER)", "abs(NUMBER)", "gcd(NUMBER, NUMBER)", "(TRUTH + NUMBER)"],
            *[
                "sum(LIST)",
                "len(LIST)",
                "min(LIST)",
                "max(LIST)",
                "product(CELLS)",
                "number(CELLS)",
                "max(NUMBER, NUMBER)",
            ],
            *["(NUMBER if TRUTH else NUMBER)", "(TRUTH and NUMBER)", "(NUMBER or NUMBER)", "LIST[INDEX]", "PLACE.row"],
            *[
                "at(INDEX, INDEX)",
                "len(LISTS)",
                "min(LIST, default=NUMBER)",
                "LIST.count(NUMBER)",
                "LIST.index(NUMBER)",
            ],
            *[
                "{1: 5, 2: NUMBER}[CELL]",
                "{1: 5, 3: 0}.get(NUMBER, 7)",
                "table(lambda a, b: a * 7 // b % 3, NUMBER, NUMBER)",
            ],
            *["(number(CELLS) * 997 % 7)", "PLACE", "[4, 0, 2][INDEX]", "max(CELLS, key=lambda X: X % 2).col"],
        ],
    ),
    "INDEX": (["CELL", "CELL - 1", "CELL.value - 2", "-CELL"], ["CELL + NUMBER"]),
    "TRUTH": (
        ["CELL.empty", "(CELL < CELL)", "(CELL == 2)", "(CELL % 2 == 1)", "MARKED"],
        [
            *["(NUMBER == NUMBER)", "(NUMBER != NUMBER)", "(NUMBER < NUMBER)", "(NUMBER <= NUMBER < NUMBER)"],
            *[
                "(NUMBER > 1)",
                "(not TRUTH)",
                "(TRUTH and TRUTH)",
                "(TRUTH or TRUTH)",
                "(TRUTH == TRUTH)",
                "prime(NUMBER)",
            ],
            *[
                "distinct(LIST)",
                "same(LIST)",
                "consecutive(LIST)",
                "anagram(LIST, LIST)",
                "(LIST == LIST)",
                "(LIST < LIST)",
            ],
            *["(NUMBER in LIST)", "(NUMBER not in LIST)", "(PLACE in CELLS)", "(PLACE is PLACE)", "(PLACE is None)"],
            *["all(X > NUMBER for X in LIST)", "any(X == NUMBER for X in LIST)", "all(sum(X) > NUMBER for X in LISTS)"],
            *[
                "same(sum(X) for X in LISTS)",
                "any(X[0] > X[-1] for X in LISTS if X)",
                "(number(CELLS) * 999 > number(CELLS) * 998)",
            ],
            *[
                "connected(CELLS)",
                "connected(CELLS, joined=lambda a, b: a != b)",
                "symmetric(CELLS)",
                "congruent(CELLS, CELLS, turn=True)",
            ],
            *[
                "splits(LIST, lambda X: sum(X) == 3)",
                "bool(LIST)",
                "(TRUTH if TRUTH else TRUTH)",
                "((PLACE, PLACE) in dominoes)",
            ],
        ],
    ),
    "CELL": (["r1c1", "r1c2", "r2c1", "r2c2"], []),
    "PLACE": (["CELL"], ["CELLS[INDEX]", "cell(INDEX, 1)", "(CELL if TRUTH else CELL)"]),
    "CELLS": (
        ["cells", "rows[0]", "cols[1]", "[CELL, CELL, CELL]", "OWN"],
        [
            *["[X for X in CELLS if X > NUMBER]", "[X for X in CELLS if not X.empty]", "[X for X in CELLS if X % 2]"],
            *[
                "CELLS[:INDEX]",
                "CELLS[INDEX:]",
                "CELLS[1:-1]",
                "CELLS[1:]",
                "CELLS[::-1]",
                "CELLS[::2]",
                "(CELLS + CELLS)",
            ],
            *["until(CELLS, lambda X: X == NUMBER)", "rows[INDEX]", "(CELLS if TRUTH else CELLS)", "neighbours(PLACE)"],
            *["area(CELL, lambda a, b: a <= b)", "area(PLACE, lambda a, b: a % 2 == b % 2)", "sandwiched(CELLS, 1, 3)"],
            *["reversed(CELLS)", "different(CELLS)", "sorted(CELLS, key=lambda X: -X)", "list(CELLS)"],
        ],
    ),
    "LIST": (
        ["CELLS", "[NUMBER, NUMBER]"],
        [
            *[
                "CELLS",
                "CELLS",
                "[X + NUMBER for X in LIST]",
                "range(CELL, NUMBER)",
                "sorted(LIST)",
                "[len(X) for X in LISTS]",
            ],
            *[
                "[X * Y for X, Y in enumerate(LIST)]",
                "[X - Y for X, Y in zip(LIST, LIST)]",
                "[X - Y for X, Y in steps(LIST)]",
            ],
            *["[X + Y for X in rows[0] for Y in cols[0] if X != Y]", "LISTS[INDEX]", "PLACE.digits"],
        ],
    ),
    "LISTS": (
        ["rows", "steps(CELLS)"],
        [
            "runs(LIST, lambda a, b: a < b)",
            "windows(LIST, 3)",
            "pairs(LIST)",
            "steps(LIST)",
            "segments(CELLS)",
            "areas(CELLS)",
        ],
    ),
    "STATEMENT": (
        ["assert TRUTH"],
        [
            *[
                "assert TRUTH",
                "assert TRUTH",
                "assert not TRUTH",
                "if TRUTH:\n    assert TRUTH\nelse:\n    assert TRUTH",
            ],
            *[
                "for X in LIST:\n    twice = 2 * X\n    assert twice != NUMBER",
                "for X in LISTS:\n    assert sum(X) != NUMBER",
            ],
            *["unique(CELLS)", "for X in CELLS:\n    if X > 1:\n        assert X == unknown([2, 3]) or TRUTH"],
        ],
    ),
}
SETTINGS = [
    ("", {"NAMED": ["CELL"], "MARKED": ["(CELL > 1)"], "OWN": ["cells"]}),
    ("n = unknown([0, 2])\nf = flag()", {"NAMED": ["n"], "MARKED": ["f"], "OWN": ["diagonals[0]"]}),
    (
        "dark = shading()\nvalues(lambda c: 2 * c if dark[c] else c - 1)",
        {"NAMED": ["CELL"], "MARKED": ["dark[PLACE]"], "OWN": ["[X for X in cells if dark[X]]"]},
    ),
    (
        "p = path(diagonal=True)",
        {"NAMED": ["p.position[CELL]", "p.length"], "MARKED": ["p.end[CELL]"], "OWN": ["p", "p.cells"] * 4},
    ),
    (
        "p = path(True, True)",
        {"NAMED": ["p.position[CELL]"], "MARKED": ["p.step(CELL, CELL)"], "OWN": ["p", "p.cells"] * 4},
    ),
]


def script(chance, empty, depth=3):
    opening, own = chance.choice(SETTINGS)
    names = iter(f"v{n}" for n in range(10_000))

    def made(kind, depth):
        leaves, others = PATTERNS.get(kind) or (own[kind], [])
        if kind == "CELLS" and own["OWN"][0] == "p" and chance.random() < 0.4:
            return chance.choice(own["OWN"])
        pattern = chance.choice(others if others and depth > 0 and chance.random() < 0.85 else leaves)
        fresh = {"X": next(names), "Y": next(names)}
        pattern = re.sub(r"\b[XY]\b", lambda name: fresh[name[0]], pattern)
        return re.sub(r"\b[A-Z]{3,}\b", lambda word: made(word[0], depth - 1), pattern)

    return f"grid(digits=range(1, 4), empty={empty})\n{opening}\n{made('STATEMENT', depth + 1)}"
