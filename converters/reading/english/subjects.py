"""Which marks a clause may be about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from converters.reading.calls.rule import Subject, Token
from converters.reading.english.context import Context
from converters.reading.english.vocabulary import NOUNS

_DEFINITE = ("the", "this", "these", "that", "those", "such", "same")
SUBJECT = Token("subject")


def candidates(tokens: Sequence[Token], context: Context) -> Iterator[tuple[tuple[Subject, ...], list[Token]]]:
    """Each way of taking the clause's subject, likeliest first, with the tokens that remain."""
    words = {token.symbol for token in tokens}
    nouns = list(dict.fromkeys(token.symbol for token in tokens if token.symbol in NOUNS))
    parts = [token.value for token in tokens if token.symbol in NOUNS]
    if (
        context.close
        and parts
        and {s.noun for s in context.subjects} == {"ARROW"}
        and set(parts) == {Subject("CIRCLE")}
    ):
        yield context.subjects, list(tokens)
    for group in [[noun] for noun in nouns] + ([nouns] if len(nouns) > 1 else []):
        places = [n for n, token in enumerate(tokens) if token.symbol in group]
        definite = context.close or any(
            token.text in _DEFINITE for token in tokens[max(0, places[0] - 2) : places[0]] if token.symbol.islower()
        )
        subjects = merged_subjects(
            [tokens[n].value for n in places], context if definite else Context(), _says_all(tokens, places[0])
        )
        if len(subjects) == 1 or _listed(tokens, places):
            yield subjects, [SUBJECT if n in places else token for n, token in enumerate(tokens)]
    inherited = [context.subjects] if context.subjects else []
    if not nouns and "BULB" in words and "INCREASE" in words:
        inherited = inherited or [(Subject("THERMO"),)]
    for subjects in [*inherited, ()] if context.close or "it" in words else [(), *inherited]:
        yield subjects, list(tokens)


def _says_all(tokens: Sequence[Token], place: int) -> bool:
    if place and tokens[place - 1].text in ("such", "these", "those"):
        return False
    also = any(token.text in ("also", "additionally", "in addition") for token in tokens)
    return any(
        token.text.startswith("all") or (also and token.symbol == "each")
        for token in tokens[max(0, place - 2) : place]
        if token.symbol.islower()
    )


def _listed(tokens: Sequence[Token], places: Sequence[int]) -> bool:
    """Whether several descriptions stand side by side, as in "cages and green lines"."""
    between = {token.symbol for token in tokens[places[0] : places[-1]]}
    if tokens[places[0]].symbol == "OUTSIDE" and between.isdisjoint(("and", "comma", "slash", "OR")):
        return False  # "Outside a cage".
    return between <= {"and", "comma", "slash", "the", "all", "each", "by", "marked", "OR", *NOUNS}


def merged_subjects(described: Sequence[Subject], context: Context, general: bool) -> tuple[Subject, ...]:
    """Descriptions of one noun as one, where they do not disagree: "the grey line is a palindrome line"."""
    merged: list[Subject] = []
    for noun in dict.fromkeys(subject.noun for subject in described):
        own = [subject for subject in described if subject.noun == noun]
        earlier = [subject for subject in context.subjects if subject.noun == noun]
        bare = not any(s.colour or s.name or s.cells or s.place or s.fitted for s in own)
        if not general and not context.rivalled and bare and earlier:
            own = earlier
        elif context.close and len(earlier) == 1 and not earlier[0].name and not any(s.colour for s in own):
            own = [subject._replace(colour=earlier[0].colour) for subject in own]
        elif context.close and len(earlier) == 1 and not earlier[0].colour and not any(s.name for s in own):
            own = [subject._replace(name=earlier[0].name) for subject in own]
        colours = list(dict.fromkeys(subject.colour for subject in own if subject.colour)) or [""]
        name = next((subject.name for subject in own if subject.name), "")
        if noun == "CELLS" or (all(s.colour and s.name for s in own) and len(colours) > 1):
            merged += dict.fromkeys(own)
        else:
            merged += [
                own[0]._replace(colour=colour, name=name, every=(general and not described[0].name) or own[0].every)
                for colour in colours
            ]
    return tuple(merged)
