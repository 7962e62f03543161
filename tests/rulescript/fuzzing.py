"""Scripts that make no sense: any value anywhere, and damaged text."""

import re

from rulescript import attributes, library, reference
from rulescript.names import NAMES

VALUES = [
    *[
        "0",
        "1",
        "-1",
        "3",
        "70",
        "10**17",
        "True",
        "None",
        '"a"',
        '""',
        '"3x3"',
        '"green lines"',
        "[]",
        "[1, 2]",
        "(1, [2])",
    ],
    *[
        "{}",
        "{1: 2}",
        "r1c1",
        "r9c9",
        "r1c1.digit",
        "(r1c1 > 2)",
        "rows",
        "rows[0]",
        "rows[r1c1]",
        "cell(r1c1, 9)",
        "sum",
    ],
    *["[c for c in rows[0] if c > 2]", "(lambda a: a)", "(lambda a, b: a < b)", "(lambda *a: None)", "number(rows[0])"],
    *[
        'marks("cages")[0]',
        'marks("green lines")[0]',
        "{c: c > 2 for c in rows[0]}",
        "(1 // 0)",
        "[None]",
        "[[]]",
        "thing",
    ],
]
THINGS = ["shading()", "fence()", 'tiles("XX")', "path(allowed=rows[0])", "regions()", "flag()", "flag()", "flag()"]
SIGNS = ["+", "-", "*", "//", "%", "**", "==", "!=", "<", "in", "not in", "is", "and", "or", "&"]
TABLES = (
    attributes.OF_CELLS,
    attributes.OF_MARKS,
    attributes.OF_LISTS,
    attributes.OF_DICTIONARIES,
    attributes.OF_TEXTS,
)
ATTRIBUTES = [*(name for table in TABLES for name in table), "on", "of", "same", "where", "position", "steps", "parts"]
KEYWORDS = ["key", "default", "name", "start", "allowed", "digits", "sizes", "count", "joined", "run", "self", "xs"]
STATEMENTS = [
    *[
        "assert V",
        "assert V",
        "assert V, V",
        "x = V",
        "V",
        "a, *b = V",
        "for a, b in V:\n    assert a",
        "x = V\nx[V] = V",
    ],
    *[
        "if V:\n    assert V",
        "x = V\nx += V",
        "for a in V:\n    x = a\nassert x",
        "def f(a=V):\n    return V\nassert f(V)",
    ],
]


def nonsense(chance):
    def value(depth):
        if depth == 0 or chance.random() < 0.3:
            return chance.choice(VALUES)
        given = ", ".join(
            ["V"] * chance.choice([0, 1, 1, 1, 2, 2, 3]) + [f"{chance.choice(KEYWORDS)}=V"] * (chance.random() < 0.2)
        )
        attribute = chance.choice(ATTRIBUTES)
        forms = [
            *[f"{chance.choice(list(NAMES))}({given})"] * 5,
            f"{chance.choice(list(library.index()))}({given})",
            *[f"(V {chance.choice(SIGNS)} V)"] * 3,
            *[
                "(V)[V]",
                "(V)[V:V]",
                "(V)[V::V]",
                f"(V).{attribute}",
                f"(V).{attribute}({given})",
                "(-V)",
                "(V if V else V)",
            ],
            *["[V for a in V if V]", "{V: V}", "[*V]", "{a: V for a in V}", "f'{ V }'", "(V)(V)"],
        ]
        return re.sub(r"\bV\b", lambda _: value(depth - 1), chance.choice(forms))

    body = re.sub(r"\bV\b", lambda _: value(chance.choice([1, 1, 2])), chance.choice(STATEMENTS))
    return f"thing = {chance.choice(THINGS)}\n{body}" if "thing" in body else body


EXAMPLES = [entry.example for entry in reference.entries()]


def damaged(chance):
    text = chance.choice(EXAMPLES)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text) + 1)
        more = chance.choice(
            [*"()[]{},.:=*-'\"\\#\n\t \0é\ud800\x1b\x0c", "lambda", " for ", " in ", "__", "@", ":=", ""]
        )
        text = text[:at] + more + text[at + chance.randint(0, 3) :]
    return text
