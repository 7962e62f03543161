"""The rules that a piece of a sentence stands for."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile

from converters.reading.calls.rule import ABOUT, Rule, Subject, Token
from converters.reading.english.clauses import arguments
from converters.reading.english.paths.along import along
from converters.reading.english.paths.facts import NOUN_PHRASE
from converters.reading.english.paths.tokens import as_amount, is_plural

_COMPASS = {"north": "up", "south": "down", "west": "left", "east": "right", "sideway": "left right"}
_REFUSED = [Token("UNKNOWN")]


def rules_of(meaning: str, span: Sequence[Token], opener: Sequence[Token]) -> list[Rule] | None:
    """Nothing if the marks are not named as the meaning needs."""
    found: list[Rule] = []
    for said in filter(None, meaning.split("; ")):
        rules = _described(span) if said == NOUN_PHRASE else _stated(said, [*opener, *span])
        if rules is None:
            return None
        found += rules
    return found


def _ways(tokens: Sequence[Token]) -> list[Token]:
    """The directions before any "not"."""
    named = takewhile(lambda token: token.symbol != "NOT", tokens)
    words = (
        _COMPASS.get(word := token.text.split()[-1].removesuffix("s").removesuffix("ward"), word)
        for token in named
        if token.symbol == "WAY"
    )
    return list(arguments(" ".join(words)))


def _side(tokens: Sequence[Token]) -> list[Token]:
    """`not` for marks off the line, if the same marks on the same side are named both times."""
    sides = {token.symbol for token in tokens} & {"ON", "OFF"}
    if len(sides) > 1 or len({token.value for token in tokens if token.symbol == "MARK"}) > 1:
        return _REFUSED
    return list(arguments("not" * ("OFF" in sides)))


def _range(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.symbol == "RANGE"]


_OWN_ARGUMENTS = {
    "loop only moves": _ways,
    "loop never moves": _ways,
    "loop counting marks": _side,
    "loop each digit once": _range,
}


def _stated(said: str, tokens: Sequence[Token]) -> list[Rule] | None:
    if said.startswith(ABOUT):
        return [Rule(said)]
    head, _, words = said.partition(": ")
    place, _, relation = head.partition(" ") if head.startswith("@") else ("", "", head)
    words, numbered, which = words.partition("#")
    amounts = [amount for token in tokens if numbered and (amount := as_amount(token))]
    if relation in _OWN_ARGUMENTS and (amounts := _OWN_ARGUMENTS[relation](tokens)) == _REFUSED:
        return None
    if which and len(amounts) != 2:
        return None
    args = (*arguments(words), *(amounts[int(which) - 1 : int(which)] if which else amounts))
    if relation in ("loop passes", "loop covers") and any(token.symbol == "BULB" for token in tokens):
        args += arguments("bulb") if "bulb" not in words else ()
    if not place:
        return [Rule(relation, args=args)]
    subjects, symbols = _subjects(place[1:], tokens), {token.symbol for token in tokens}
    if relation == "loop passes" and any(a.text == "the" and b.text == "digit" for a, b in pairwise(tokens)):
        return None
    if relation == "loop meets" and words.strip() == "1" and {s.noun for s in subjects} & {"CAGE", "LINE", "SHADED"}:
        return None
    if "OR" in symbols and "not" not in words and relation != "loop all or none":
        return None
    if words == "not" and symbols & {"CROSS", "THROUGH"} and [subject.noun for subject in subjects] == ["LINE"]:
        return [Rule("loop walls", args=arguments(subjects[0].colour))]
    if words == "belong" and any(token.text in ("entirely", "fully", "completely") for token in tokens):
        relation, args = "loop covers", ()
    elif words == "belong" and {subject.noun for subject in subjects} <= {"CIRCLE", "SQUARE", "DIAMOND"}:
        relation, args = "all cells", arguments("loop")
    if relation.startswith("snake") and not any(t.symbol == "MARK" and is_plural(t) for t in tokens):
        args += arguments("some") if any(token.text in ("a", "an") for token in tokens) else ()
    return [Rule(relation, subject, args) for subject in subjects] or None


def _subjects(which: str, tokens: Sequence[Token]) -> list[Subject]:
    """Those of all the places, or of the one with this number. With `all`, the text must mean every such mark."""
    places = _places(tokens)
    if not places and any(token.symbol == "BULB" for token in tokens):
        return [Subject("THERMO")] if which in ("", "all") else []
    if which == "0":
        return [Subject("PICTURE")]
    if which.isdigit():
        return list(places[int(which) - 1]) if len(places) >= int(which) else []
    if which == "all" and not _means_all(tokens):
        return []
    return [subject for place in places for subject in place]


def _places(tokens: Sequence[Token]) -> list[tuple[Subject, ...]]:
    """Marks, and things that go by a word of their own, unless a cell is named for them."""
    places = []
    for place, token in enumerate(tokens):
        after = [other.symbol for other in tokens[place + 1 :] if other.symbol.isupper()]
        glossed = after[:1] in (["UNKNOWN"], ["WORD"]) or after[:2] in (["PAUSE", "MARK"], ["IN", "MARK"])
        if token.symbol == "MARK":
            places.append(token.value)
        elif token.symbol == "GRID_CORNER":
            places.append((Subject("CORNER", label=token.text),))
        elif token.symbol in ("UNKNOWN", "WORD") and not glossed:
            places.append((Subject("PICTURE", label=token.text),))
    return places


def _means_all(tokens: Sequence[Token]) -> bool:
    """ "Circles", "each circle" and "the circle" do; "a circle" may not."""
    first = next((n for n, token in enumerate(tokens) if token.symbol == "MARK"), 0)
    return not any(token.text in ("a", "an", "any") for token in tokens[:first]) or any(
        token.symbol in ("EACH", "ALL") or (token.symbol == "CELL" and is_plural(token)) for token in tokens[:first]
    )


def _described(span: Sequence[Token]) -> list[Rule] | None:
    """What a noun phrase such as "one closed, orthogonal loop" says."""
    symbols, rules = {token.symbol for token in span}, []
    span = (
        span[next((n + 1 for n, token in enumerate(span) if token.symbol == "BY"), 0) :]
        if "JOURNEY" in symbols
        else span
    )
    noun = next((token for token in span if token.symbol == "PATH"), None)
    if "CLOSED" in symbols or (noun and noun.text.startswith(("loop", "circuit"))):
        rules.append(Rule("loop", args=arguments("directed" * ("DIRECTED" in symbols))))
    elif noun and "DIRECTED" not in symbols:
        rules.append(Rule("snake"))
    elif "DIRECTED" in symbols:
        return None
    for token in (token for token in span if token.symbol == "MARK" and token.text not in ("line", "lines")):
        if (noun and span.index(token) + 1 == span.index(noun)) or (not noun and "CLOSED" in symbols):
            if not (acts := along([token], "line")):
                return None
            rules += acts
        elif not noun:
            return None
    if any(token.symbol == "WORD" and token.text not in ("string", "sequence", "set", "chain") for token in span):
        return None
    for token in span:
        if token.symbol == "ORTHOGONAL":
            rules.append(Rule("loop moves", args=arguments("orthogonally")))
        elif token.symbol == "UNCROSSED":
            rules.append(Rule("loop crossing", args=arguments("not")))
        elif token.symbol in ("LENGTH", "TWO", "NUMBER") and "pair" not in token.text and (amount := as_amount(token)):
            rules.append(Rule("loop length" if token.symbol == "LENGTH" else "snakes", args=(amount,)))
    return rules
