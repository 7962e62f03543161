"""Tiny boards for scripts, and a comparison of the solver's terms with runs on plain numbers."""

import random
from itertools import islice, product

from cluegraph.deadline import Deadline
from cluegraph.document import Document
from cluegraph.drawing import Cage, Fill
from cluegraph.geometry import rectangle
from cluegraph.solution import Solution
from cluegraph.terms import Flag, all_of
from converters.reading.scripting.reader import read_script
from tests.converters.reading.drawings import disc, dot, letter, line
from z3model.session import Session


def tiny(rows=2, cols=2, *marks, **more):
    """The last cell is one box, and the rest are another."""
    boxes = (rectangle(rows, cols)[:-1], rectangle(rows, cols)[-1:])
    return Document(rows, cols, regions=boxes, marks=marks, **more)


def six(*marks, **more):
    boxes = tuple(rectangle(2, 3, r, c) for r in (0, 2, 4) for c in (0, 3))
    return Document(6, 6, regions=boxes, marks=marks, **more)


SAMPLER = six(
    line("11 22 23 34"),
    dot("51 52"),
    letter("61 62", "X"),
    disc("45", "#cccccc"),
    Fill((5, 5), "#ffee66"),
    Cage(((3, 0), (3, 1)), "7"),
)
"""What the examples of the reference are run on."""


def read(script, document=None, added=(), named=(), ignore=()):
    return read_script(document or tiny(), script, added, named, ignore, Deadline())


def unread(script, document, **options):
    return [note.text for note in read(script, document, **options).unread]


_OF_LAYERS = ("step", "together", "joined", "path", "placed", "region", "fence", "extra digit")


def _is(variable, value):
    return (variable if value else ~variable) if isinstance(variable, Flag) else variable == value


def _fillings(session, most, seed):
    """Every filling, or so many. Where there are layers, the solver lists the well-formed ones with the clues off."""
    variables = [v for key, v in session.model.variables.items() if key[0] != "helper"]
    domains = [(0, 1) if isinstance(v, Flag) else v.domain for v in variables]
    chance = random.Random(seed)
    if not any(key[0] in _OF_LAYERS for key in session.model.variables):
        rows = list(islice(product(*domains), most + 1))
        rows = rows if len(rows) <= most else [tuple(map(chance.choice, domains)) for _ in range(most)]
        return variables, rows
    rows = []
    seeking = session.model.flag("seeking")
    for _ in range(most):
        pins = [session.literal(_is(v, chance.choice(d))) for v, d in zip(variables, domains, strict=True)]
        chance.shuffle(pins)
        while not (found := session.find([session.literal(seeking), *pins])) and pins:
            pins.remove(next((pin for pin in session.core() if pin in pins), pins[0]))
        if not found:
            break
        rows.append(tuple(found.values[v.key] for v in variables))
        session.require(seeking.implies(session.differs(found, variables)))
    return variables, rows


def agreement(script, document=None, most=300, encoding="sat", seed=0):
    """Asserts that in each filling the solver can make the script true, or false, just as plain numbers say.
    Returns the number of fillings that pass and the number that fail."""
    graph = read(script, document).graph
    passed = failed = 0
    with Session(graph, encoding) as session:
        variables, rows = _fillings(session, most, seed)
        whole = session.literal(all_of(clue.truth(session.model) for clue in graph.clues))
        literals = [{n: session.literal(_is(v, n)) for n in {row[i] for row in rows}} for i, v in enumerate(variables)]
        for row in rows:
            values = {v.key: n for v, n in zip(variables, row, strict=True)}
            pins = [own[n] for own, n in zip(literals, row, strict=True)]
            holds = not Solution(graph, values).broken()
            can = (session.possible([*pins, whole]), session.possible([*pins, -whole]))
            assert can == (holds, not holds), f"{script}\nplain: {holds}; solver: {can}; {values}"
            passed, failed = passed + holds, failed + (not holds)
    return passed, failed
