"""Loop genres against every loop of a tiny board. The rules are written out again here, on a list of cells.

Beyond what `sketch` draws, a cell may be `o3` or `*3` a numbered circle, `sun`, `moon`, a dot (`@` in the cell, `@>` or
`@v` on its edge), or a Castle Wall clue: `W`, `B` or `N` for white, black or grey, perhaps with a number and arrow.
"""

from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import pytest

import gridproof
from cluegraph.drawing import BLACK, WHITE, Fill, Line, Shape, Symbol, Text
from cluegraph.geometry import around, border_between, centre
from converters import links
from tests.converters.reading.sheets import ARROWS, entries, sketch


def drawn(title, text, rooms):
    marks = []

    def plain(cell, entry):
        at = centre(cell)
        if entry in ("sun", "moon"):
            marks.append(Symbol(at, "sun_moon", 1 if entry == "sun" else 2))
        elif entry[0] == "@":
            dr, dc = ARROWS.get(entry[-1], (0, 0))
            marks.append(Shape((at[0] + dr / 2, at[1] + dc / 2), 0.286, 0.286, True, BLACK, BLACK, 0.026))
        elif entry[0] in "o*":
            marks.extend([Text(at, entry[1:], 0.7, WHITE if entry[0] == "*" else BLACK)] if entry[1:] else [])
            return entry[0]
        elif entry[0] in "WBN":
            marks.extend(Line(border_between(cell, other), BLACK, 0.079, over=True) for other in around(cell))
            marks.extend([Fill(cell, BLACK if entry[0] == "B" else "#cccccc")] if entry[0] != "W" else [])
            return entry[1:] or "."
        else:
            return entry
        return "."

    rows = (" ".join(plain((r, c), e) for c, e in enumerate(row.split())) for r, row in enumerate(text.split("/")))
    document = sketch("/".join(rows), rooms, rules=f"Standard {title} rules apply.")
    return replace(document, marks=(*document.marks, *marks))


def walks(path, cells):
    yield path
    for cell in around(path[-1]):
        if cell in cells and cell not in path:
            yield from walks([*path, cell], cells)


@cache
def loops(cells):
    paths = (path for start in cells for path in walks([start], {cell for cell in cells if cell > start}))
    return [path for path in paths if len(path) > 3 and path[0] in around(path[-1]) and path[1] < path[-1]]


def steps(loop):
    return list(pairwise([*loop, loop[0]]))


def stretches(loop, key):
    """The loop cut wherever the key changes, as each key with its part."""
    cut = next((n for n in range(len(loop)) if key(loop[n]) != key(loop[n - 1])), 0)
    return [(name, list(part)) for name, part in groupby(loop[cut:] + loop[:cut], key)]


def straights(loop):
    parts = stretches(steps(loop), lambda step: step[0][0] == step[1][0])
    return [[part[0][0], *(b for _, b in part)] for _, part in parts]


def balance(loop, clues, room):
    def fits(cell, clue):
        lines = [line for line in straights(loop) if cell in line]
        a, b = (n for line in lines for n in (line.index(cell), line[::-1].index(cell)) if n)
        return (a == b) == (clue[0] == "o") and clue[1:] in ("", str(a + b))

    return all(cell in loop and fits(cell, clue) for cell, clue in clues.items())


def castle(loop, clues, room):
    def fits(r, c, clue):
        inside = sum({a[0], b[0]} == {r, r + 1} and a[1] < c for a, b in steps(loop)) % 2
        dr, dc = ARROWS.get(clue[-1], (0, 0))
        ahead = {(r + n * dr, c + n * dc) for n in range(9)}
        count = sum(a in ahead and b in ahead for a, b in steps(loop))
        return clue[0] != "WB"[inside] and clue[1:-1] in ("", str(count))

    return all(cell not in loop and fits(*cell, clue) for cell, clue in clues.items())


def each_room_once(loop, room):
    return sorted(name for name, _ in stretches(loop, room.get)) == sorted(set(room.values()))


def country(loop, clues, room):
    unused = room.keys() - set(loop)
    return (
        each_room_once(loop, room)
        and all(room[a] == room[b] for a in unused for b in around(a) if b in unused)
        and all(sum(room[c] == room[cell] for c in loop) == int(clue) for cell, clue in clues.items())
    )


def detour(loop, clues, room):
    turns = [room[line[0]] for line in straights(loop)]
    return len(loop) == len(room) and all(turns.count(room[cell]) == int(clue) for cell, clue in clues.items())


def geradeweg(loop, clues, room):
    lengths = {cell: {str(len(line) - 1) for line in straights(loop) if cell in line} for cell in clues}
    return all(len(lengths[cell]) == 1 and clue in {"?", *lengths[cell]} for cell, clue in clues.items())


def haisu(path, clues, room):
    visits = {cell: [name for name, _ in groupby(path[: n + 1], room.get)] for n, cell in enumerate(path)}
    return (len(path), clues.get(path[-1])) == (len(room), "G") and all(
        visits[cell].count(room[cell]) == int(clue) for cell, clue in clues.items() if clue.isdigit()
    )


def maxi(loop, clues, room):
    return len(loop) == len(room) and all(
        max(len(part) for name, part in stretches(loop, room.get) if name == room[cell]) == int(clue)
        for cell, clue in clues.items()
    )


def midloop(loop, clues, room):
    middles = {(line[0][0] + line[-1][0], line[0][1] + line[-1][1]) for line in straights(loop)}
    return all((2 * r + (clue == "@v"), 2 * c + (clue == "@>")) in middles for (r, c), clue in clues.items())


def moon_or_sun(loop, clues, room):
    kinds = [{clues[cell] for cell in part if cell in clues} for _, part in stretches(loop, room.get)]
    taken = {(room[cell], clue) for cell, clue in clues.items() if cell in loop}
    return (
        each_room_once(loop, room)
        and all(len(a) == 1 and a != b for a, b in steps(kinds))
        and all(cell in loop for cell, clue in clues.items() if (room[cell], clue) in taken)
    )


def tapa_like(loop, clues, room):
    def fits(r, c, signs):
        parts = stretches(loop, lambda cell: max(abs(cell[0] - r), abs(cell[1] - c)) == 1)
        lengths = [str(len(part)) for near, part in parts if near] or ["0"]
        return len(lengths) == len(signs) and all(lengths.count(s) >= signs.count(s) for s in signs if s != "?")

    return all(cell not in loop and fits(*cell, clue.split(",")) for cell, clue in clues.items())


RULES = {
    "Balance Loop": balance,
    "Castle Wall": castle,
    "Country Road": country,
    "Detour": detour,
    "Geradeweg": geradeweg,
    "Haisu": haisu,
    "Maxi Loop": maxi,
    "Mid-loop": midloop,
    "Moon or Sun": moon_or_sun,
    "Tapa-like Loop": tapa_like,
}


def brute_count(title, text, rooms):
    cells = entries(text)
    clues = {cell: entry for cell, entry in cells.items() if entry != "."}
    room = dict(zip(cells, rooms.replace("/", ""), strict=False))
    starts = [cell for cell in clues if clues[cell] == "S"]
    lines = walks(starts, cells) if starts else loops(tuple(cells))
    return sum(RULES[title](line, clues, room) for line in lines)


def solved_count(title, text, rooms):
    return gridproof.verify(links.encode(drawn(title, text, rooms), "json").text).count


CASES = [
    ("Balance Loop", ". . . ./. . . ./. . * ./. . . *3", ""),
    ("Balance Loop", "*3 . . ./. . . ./. . . ./. . . *3", ""),
    ("Castle Wall", "B2v . . ./. . B ./. . . ./. . . .", ""),
    ("Castle Wall", ". . . ./. B1> . ./. . . ./. . . B", ""),
    ("Country Road", ". . . ./. . . ./4 . . ./. . 3 .", "aabb/acbb/accd/ccdd"),
    ("Country Road", ". . . ./. . 3 ./. . . 3/2 . . .", "aabb/aabb/ccdd/ccdd"),
    ("Detour", ". 3 . ./. . . ./3 . . ./. . . .", "aabb/aabb/ccdd/ccdd"),
    ("Detour", "3 . . ./. . . ./. . . ./. . 3 .", "aabb/aabb/ccdd/ccdd"),
    ("Geradeweg", ". 2 . ./. 1 . ./. . . ./. . . .", ""),
    ("Geradeweg", ". . . ./. ? . ./. . 3 ./. . . .", ""),
    ("Haisu", "S . . ./. . G ./2 . . 1/. . . .", "aaab/cabb/ccdb/cddd"),
    ("Haisu", ". . . ./. . . ./. 1 . 2/. S G .", "aaab/cabb/ccdb/cddd"),
    ("Maxi Loop", ". . . ./. . . ./3 . . 3/. . . .", "aaab/cabb/ccdb/cddd"),
    ("Maxi Loop", ". . . ./. . 4 ./4 . . ./. . . .", "aabb/aabb/ccdd/ccdd"),
    ("Mid-loop", "@> . . ./. . . ./@> . . ./. . . .", ""),
    ("Mid-loop", ". @v . ./@> . . ./. . . ./. . @ .", ""),
    ("Moon or Sun", "sun moon . sun/. . . sun/. . sun ./sun moon . .", "aaab/cabb/ccdb/cddd"),
    ("Moon or Sun", "sun . . sun/. . moon ./. moon sun ./sun moon . .", "aaab/cabb/ccdb/cddd"),
    ("Tapa-like Loop", "3 . . ./. . . ./. . 1,? ./. . . .", ""),
    ("Tapa-like Loop", ". . . ./. . . ?/? . . ?/. . . .", ""),
]


@pytest.mark.parametrize(("title", "text", "rooms"), CASES)
def test_it_has_as_many_solutions_as_brute_force_finds(title, text, rooms):
    assert solved_count(title, text, rooms) == brute_count(title, text, rooms) > 1


@pytest.mark.parametrize(
    ("title", "text", "rooms"),
    [
        ("Balance Loop", "o . ./. . 2", ""),
        ("Castle Wall", ". . ./. 1 ./. . .", ""),
        ("Haisu", "S . ./. . 1", "aab/aab"),
        ("Moon or Sun", "sun . ./. . .", "aab/aab"),
        ("Tapa-like Loop", ". . ./. 0,2 ./. . .", ""),
    ],
)
def test_a_clue_with_no_meaning_is_reported(title, text, rooms):
    assert gridproof.inspect(links.encode(drawn(title, text, rooms), "json").text).unread
