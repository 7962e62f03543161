"""The genres by name, with the facts that a rules text must state to spell each one out.

A shape of facts is written as a subject, a verb and other words in any order. `a|b` is either word, `a?` may be
left out, and `;` parts shapes that do as well as each other.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulescript.library.genres import by_rule_name


class Fact(NamedTuple):
    subject: str
    verb: str
    words: frozenset[str]

    def fits(self, shapes: str) -> bool:
        return any(self._fits(*shape.split()) for shape in shapes.split(";") if shape)

    def _fits(self, subject: str, verb: str, *others: str) -> bool:
        if self.subject not in subject.split("|") or self.verb not in verb.split("|"):
            return False
        words = {"NUMBER" if word.isdecimal() else word for word in self.words}
        options = [(set(other.rstrip("?").split("|")), other.endswith("?")) for other in others]
        covered = all(any(word in own for own, _ in options) for word in words)
        return covered and all(len(own & words) == 1 or (optional and not own & words) for own, optional in options)


class Genre(NamedTuple):
    title: str
    phrases: str
    """Its names and tags, in lower case, with `|` between them."""
    needs: Mapping[str, str]
    """Each of its rules in words, with the shapes of the facts that state it."""
    allows: str
    """The shapes of what else its rules may say."""
    takes: Mapping[str, str]
    """The entries of the catalogue that may be added to it as variants, with their shapes."""

    def goes_by(self, name: str) -> bool:
        return name.replace("-", " ") in self.phrases.split("|")

    @property
    def usual_rules(self) -> str:
        """What is reported if a text leaves some of them out."""
        return f"the usual rules of {self.title}"

    def has(self, fact: Fact) -> bool:
        return any(map(fact.fits, (*self.needs.values(), self.allows)))


_LINE = "loop|path|line"
_DARK = "shaded|tetromino"
_OPEN = "rest|empty|unshaded"


def _visited(cells: str) -> str:
    return f"{_LINE} visit_every {cells}; {cells} visited; {cells} not_not_visited"


def _unvisited(cells: str) -> str:
    return f"{_LINE} not_visit|not_have {cells}; {cells} not_visited"


SOME_LOOP = "there is one loop"
"""Any fact about a loop says so."""
_A_LOOP = {SOME_LOOP: "loop exist"}
_NO_CROSSING = f"{_LINE}|cell|dot not_cross"
_LOOP = f"line exist; {_NO_CROSSING} touch?"
_SKIPPING = f"cell|dot|empty may_not_visited; {_LINE} may_not_visit_every cell|dot"
_STEPS = f"{_LINE} run side? centres?"
_SOME_STEPS = f"{_STEPS} some?"
_FENCE = f"{_LOOP}; {_LINE} run side?; {_LINE} not_touch|not_touch_self king?"
_SHADE = "shaded|wall|island exist; rest shaded; _ by_sides"
_CLEAR = (
    "clue|circle not_shaded; clue|circle unshaded; clue|circle not_have shaded; shaded not_in|not_visit clue|circle"
    "; unshaded|island visit_every clue; shaded placed"
)
_CORNERS = "shaded|island|tetromino|region may_touch corner; _ corners"
_FREE = "empty|empty_region any_count|may_any_count|unknown side? touching|around|beside? shaded|line|lamp|edge?"

_SHADINGS = {
    "one shaded group": f"{_DARK} connected",
    "one unshaded group": "unshaded|rest connected; unshaded not_not_connected; shaded not_split",
    "no shaded 2x2": f"{_DARK} not_pool",
    "no unshaded 2x2": "unshaded not_pool",
    "shaded cells apart": "shaded not_touch side?; shaded not_link_by_side",
}
_SHADED_JOINED = {"the shaded cells are connected": _SHADINGS["one shaded group"]}
_NO_POOL = {"no 2x2 square is all shaded": _SHADINGS["no shaded 2x2"]}
_SHADED_APART = {"shaded cells share no side": _SHADINGS["shaded cells apart"]}
_FULL = {"every cell visited": _visited("cell|empty|unshaded")}
_SIGHT = "clue count cell|unshaded seen side|lines? straight? in_loop? stopped?"
_DIVIDE = "region|line exist; region connected; line run|exist grid_lines; cell|clue in region"


def _sized(area: str) -> dict[str, str]:
    counted = f"clue count cell|unshaded joined? inside itself? {area}?; clue count unshaded joined"
    return {"a number is the size of its region": f"clue|{area} size {area}?; {area} count cell; {counted}"}


def _one_clue(area: str) -> dict[str, str]:
    return {"each region has one clue": f"{area} one_clue clue {area}?"}


def _apart(thing: str) -> dict[str, str]:
    return {f"{thing}s do not touch, even at a corner": f"{thing} not_touch king?"}


def _placed(thing: str) -> str:
    return f"{thing} exist|placed|may_placed; cell holds_one {thing}?"


_SPELLED_OUT: dict[str, tuple[dict[str, str], str, dict[str, str]]] = {
    "slitherlink": (
        _A_LOOP
        | {
            "the loop runs along the grid lines": f"{_LINE} run|exist grid_lines side?",
            "a number counts the sides of its cell on the loop": "clue count edge drawn around|touching? side?"
            "; clue count edge|line around|touching side?",
        },
        f"{_FENCE}; {_SKIPPING}; {_FREE}",
        {
            "sheep inside": "sheep inside; loop visit_every sheep",
            "wolves outside": "wolf outside|not_inside",
            "every cell visited": _visited("dot"),
        },
    ),
    "masyu": (
        _A_LOOP
        | {
            "the loop visits every circle": _visited("circle"),
            "the loop turns on a black circle": f"{_LINE}|black turn black",
            "the loop goes straight before and after a black circle": f"{_LINE}|black straight black both_flanks"
            f"; {_LINE}|black not_turn black one_flank|both_flanks",
            "the loop goes straight through a white circle": f"{_LINE}|white straight|not_turn white",
            "the loop turns just before or after a white circle": f"{_LINE}|white turn white one_flank",
        },
        f"{_LOOP}; {_SOME_STEPS}; {_SKIPPING}",
        _FULL,
    ),
    "yajilin": (
        _A_LOOP
        | _SHADED_APART
        | {
            "the loop visits every empty cell": f"{_visited('rest|unshaded')}; missed shaded; empty shaded_or_visited",
            "a number counts the shaded cells ahead of its arrow": "clue count shaded cell? pointed a_line?"
            " straight?; clue count shaded seen",
        },
        f"{_LOOP}; {_SOME_STEPS}; {_SHADE}; {_CLEAR}; {_CORNERS}; {_unvisited('clue|grey|shaded')}"
        "; grey exist|not_shaded; shaded may_be_unseen",
        _SHADINGS,
    ),
    "simple loop": (
        _A_LOOP | {"the loop visits every empty cell": _visited(f"cell|{_OPEN}")},
        f"{_LOOP}; {_STEPS}; {_unvisited('shaded|grey')}",
        {},
    ),
    "numberlink": (
        {"paths join the equal clues": "clue link"},
        f"path|line exist; clue twice; {_NO_CROSSING}; {_SOME_STEPS}; path|line may_run; {_SKIPPING}"
        f"; {_unvisited('clue')}",
        _FULL,
    ),
    "nurikabe": (
        _one_clue("region|island") | _sized("region|island") | _SHADED_JOINED | _NO_POOL,
        f"{_SHADE}; {_CLEAR}; {_CORNERS}; island|region not_touch side?; unshaded|rest|clue in|have island"
        "; shaded split_islands island",
        _SHADINGS | {"islands apart": "island not_touch king"},
    ),
    "heyawake": (
        _SHADED_APART
        | {
            "the unshaded cells are connected": _SHADINGS["one unshaded group"],
            "a number counts the shaded cells of its room": "clue count shaded cell? inside rectangle?"
            "; clued_region count shaded cell? inside?",
            "no straight run of unshaded cells crosses two borders": "run not_cross_borders|not_span_rooms",
        },
        f"{_SHADE}; {_CORNERS}; {_FREE}; region|rectangle exist; clue may_shaded|may_not_shaded",
        _SHADINGS,
    ),
    "cave": (
        {
            "the unshaded cells are connected": f"{_SHADINGS['one unshaded group']}; loop|line run|exist grid_lines",
            "all shaded cells connect to the edge of the grid": "shaded|wall reach_edge; wall touch_edge"
            "; shaded not_enclosed; clue inside; loop visit_every clue",
            "a number counts the cells that it sees": f"{_SIGHT} itself?",
            "a number counts its own cell": f"{_SIGHT} itself; clue count_itself",
        },
        f"{_SHADE}; {_CLEAR}; {_FENCE}; loop exist; shaded|loop stop_sight",
        _SHADINGS,
    ),
    "tapa": (
        _SHADED_JOINED
        | _NO_POOL
        | {
            "numbers are the runs of shaded cells round them": "clue count runs around|beside king?"
            "; clue count runs touching king"
        },
        f"{_SHADE}; {_CLEAR}; wall kept_apart; clue|wall in_any_order|may_in_any_order",
        _SHADINGS | {"elimination": "clue eliminated"},
    ),
    "lits": (
        {"each region has one tetromino": "tetromino each"}
        | _SHADED_JOINED
        | _NO_POOL
        | {"equal tetrominoes share no side": "equal_tetromino not_touch side?; tetrominoes differ_in shape"},
        f"shaded|region|tetromino exist; {_CORNERS}; tetromino alike_turned",
        _SHADINGS,
    ),
    "kurotto": (
        {
            "a number is the total size of the shaded groups beside it": "clue count wall total touching"
            " side? joined?; clue count shaded joined touching side?"
        },
        f"{_SHADE}; {_CLEAR}; {_FREE}; wall defined",
        _SHADINGS,
    ),
    "yin-yang": (
        {
            "the shaded cells are connected": "shaded|black connected; _ halves",
            "the unshaded cells are connected": "unshaded|white connected; _ halves",
            "no 2x2 square is all shaded": "shaded|black|region not_pool",
            "no 2x2 square is all unshaded": "unshaded|white|region not_pool",
        },
        "shaded exist; _ halved; cell either_colour; black shaded; white unshaded",
        {},
    ),
    "star battle": (
        {"each row, column and region has its stars": "star in_houses NUMBER?"} | _apart("star"),
        f"{_placed('star')}; star number NUMBER?; region exist",
        {},
    ),
    "akari": (
        {
            "every white cell is lit": f"cell|{_OPEN} lit",
            "no lamp lights another": "lamp not_light_lamp",
            "a number counts the lamps beside it": "clue count lamp cell? touching|beside side?"
            "; clue count lamp cell? around side",
        },
        f"{_placed('lamp')}; lamp shine side|lines? straight? seen? stopped?; shaded stop_sight; {_FREE}"
        "; lamp stopped; lamp not_visit shaded",
        {},
    ),
    "tents": (
        {
            "tents and trees pair off": "tent|tree paired touching? side?",
            "a tent shares a side with its tree": "tent|tree paired touching side?",
            "an outside number counts the tents of its row or column": "outside_clue count tent lines|a_line?"
            "; clue count tent lines|a_line",
        }
        | _apart("tent"),
        _placed("tent"),
        {},
    ),
    "minesweeper": (
        {
            "a number counts the mines round it": "clue count mine cell? touching|around|beside king?"
            "; clue count mine king"
        },
        f"{_placed('mine')}; mine number NUMBER; clue not_have mine; mine not_in clue; mine may_touch",
        {},
    ),
    "fillomino": (
        _sized("region|equal_digits")
        | {
            "regions of one size share no side": "equal_region not_touch side?; equal_digits count|size cell?"
            "; neighbours differ_in size"
        },
        f"{_DIVIDE}; region may_any_clues; region may_not_have clue; cell numbered; clue exist; {_CORNERS}",
        {},
    ),
    "shikaku": (
        {"the regions are rectangles": "rectangle exist; region rectangular"}
        | _one_clue("region|rectangle")
        | _sized("region|rectangle"),
        f"{_DIVIDE}; rectangle|region not_cross; rectangle|region visit_every cell; rectangle of_squares"
        "; cell visited; cell|clue in rectangle",
        {},
    ),
    "skyscrapers": (
        {
            "no number repeats in a row or column": "cell latin NUMBER?",
            "an outside number counts the buildings seen from it": "outside_clue|clue count building seen lines|a_line?"
            " pointed?",
        },
        "cell numbered NUMBER?; clue height; building hide_shorter",
        {},
    ),
}
"""For the genres whose rules are read when they are written out, the fields of `Genre` from `needs` on."""


def _phrases(names: Sequence[str]) -> str:
    spaced = [" ".join(re.findall(r"[^\W_]+", name.lower())) for name in names]
    return "|".join(dict.fromkeys([*spaced, *(name.replace(" ", "") for name in spaced)]))


GENRES = {
    key: Genre(genre.title, _phrases(genre.names), *_SPELLED_OUT.get(key, ({}, "", _SHADINGS)))
    for key, genre in by_rule_name().items()
}
"""By what `--rule` calls each."""

VARIANTS = {
    "every cell visited": "full",
    "regional": "regional",
    "sheep and wolves": "sheep and wolves|wolves and sheep|sheep & wolves|wolves & sheep",
    "elimination": "elimination",
}
"""The names of variants, by their entries in the catalogue."""
