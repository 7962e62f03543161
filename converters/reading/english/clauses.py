"""Read one clause: by a grammar, or by one phrasing that with its riders accounts for every word."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from converters.reading.calls.rule import ABOUT, HARMLESS, Rule, Subject, Token, asks
from converters.reading.calls.variants import NAMES
from converters.reading.english.chunks import chunk, text_of
from converters.reading.english.context import Clause, Context
from converters.reading.english.cues import heard
from converters.reading.english.focus import focused, goes_astray
from converters.reading.english.lexer import lex
from converters.reading.english.logic import contrasts, dealt_out, denies_sameness, hedges, mixes_amounts
from converters.reading.english.misfits import is_doubtful, picks_some
from converters.reading.english.order import is_misplaced, is_unstatable
from converters.reading.english.pattern import find, spelled
from converters.reading.english.phrasing import GRID, Phrasing
from converters.reading.english.subjects import candidates
from converters.reading.english.vocabulary import ANY_NOUN, NOUNS

_WITH_NAMES = frozenset(
    ["NORMAL", "RULES", "APPLY", "SUDOKU", "CLUE", "GRID", "GIVEN", "SMALL", "SIZE", "TWO", "GROUP"]
)
"""What may stand beside a bare name: "Normal killer sudoku rules apply"."""
_MARKABLE = frozenset(["difference", "ratio", "neighbour sum", "xv", "sum", "each", "consecutive or ratio", "whisper"])
_FACT = "(CONSECUTIVE|DIFFER|SUM|RATIO|DOUBLE|SORT)"
_FIGURE = "(NUMBER|ONE|TWO|RATIO|RATIO_WORD|OTHER|ADJACENT|SET)"
_CONVERSE = (
    f"^ (all|each|IF) (TWO|ADJACENT|ORTHOGONAL|DOMINO|POSSIBLE|ONE|RATIO_WORD)* {_FACT} {_FIGURE}* "
    "(~be (=must)? (=marked|=joined|=GIVEN|=in) ~subject $|comma (=must)? =be =be ~subject)"
    "|subject (=be|=have|=place|=marked|=must|=GIVEN)* (=BETWEEN|=show|=joined) (=all|=each) (TWO|ADJACENT"
    f"|ORTHOGONAL|ONE)* {_FACT}"
)
"""The marks are wherever their fact is: "all pairs that sum to 5 are marked with a V"."""
_IS_A = f"^^ =subject (=in =the =GRID)? (=must)* =be (=must|=all|=the|=BULBLESS)* {ANY_NOUN}+ (=of =OTHER)? $"
_BESIDE_ANY = (HARMLESS, "all given", "with ends", "length", "count")
"""The riders that mean the same whatever the clause is about."""


@cache
def arguments(text: str) -> tuple[Token, ...]:
    return tuple(token for token in chunk(lex(text)) if token.symbol.isupper())


def _riders() -> list[Phrasing]:
    from converters.reading.english.phrasings import RIDERS

    return RIDERS


@cache
def _phrasings_with(nouns: frozenset[str], symbol: str) -> dict[int, Phrasing]:
    """In order, those about such marks that can account for the symbol, if one is given."""
    from converters.reading.english.phrasings import PHRASINGS  # A link with no rules text does without them.

    fitting = _phrasings_with(nouns, "") if symbol else {n: one for n, one in enumerate(PHRASINGS) if nouns <= one.on}
    return {n: one for n, one in fitting.items() if not symbol or one.knows(symbol)}


def _as_drawn(tokens: Sequence[Token]) -> list[Token]:
    """Digits are along a picture that is a line, and across one that is a dot."""
    noun = "DOT" if any(token.symbol in ("joined", "BETWEEN") for token in tokens) else "LINE"
    return [
        Token(noun, t.text, t.value._replace(noun=noun, pictured=True)) if t.symbol == "PICTURE" else t for t in tokens
    ]


def read_clause(tokens: Sequence[Token], context: Context) -> Clause | None:
    """As facts about what the solver places, or else by the common phrasings."""
    text = text_of(tokens) if context.topics else ""
    for topic in context.topics:
        if clause := topic.read(text, context):
            return clause
    clause = None if any(token.symbol == "UNKNOWN" for token in tokens) else _common(tokens, context)
    if clause is None or any(topic.owns(text) for topic in context.topics):
        return None
    if context.focus and context.focus.fresh and goes_astray(tokens, clause.rules, context.focus):
        return None
    return focused(clause)


def _common(tokens: Sequence[Token], context: Context) -> Clause | None:
    """As it stands, or else as a fact about other clues, in plainer words, or as a one-off statement."""
    tokens = _as_drawn(tokens)
    clause = phrased(tokens, context)
    if clause is None or not any(asks(rule.relation) and not rule.implied for rule in clause.rules):
        from converters.reading.english.grammar.clues import read_facts

        clause = read_facts(tokens, context) or clause
    if clause is None:
        from converters.reading.english.paraphrase import plainer

        plain = plainer(tokens, context.subjects)
        clause = phrased(plain, context) if plain != tokens else None
    if clause and not picks_some(tokens, [arg for rule in clause.rules for arg in rule.args]):
        return clause
    return _stated(tokens, context) if context.statements and not is_unstatable(tokens) else None


def _stated(tokens: Sequence[Token], context: Context) -> Clause | None:
    from converters.reading.english.grammar.statements import read_statement

    clause = read_statement(tokens, context)
    strays = clause and context.close and context.subjects and not any(rule.subject for rule in clause.rules)
    return None if strays and is_of_neighbours(tokens) else clause


def is_of_neighbours(tokens: Sequence[Token]) -> bool:
    """Whether it asks something of adjacent digits without saying where, so that it may be along a line."""
    present = {token.symbol for token in tokens}
    places = (*NOUNS, "GRID", "ROW", "COLUMN", "BOX", "ORTHOGONAL", "DIAGONALLY")
    return "ADJACENT" in present and present.isdisjoint((*places, "NOT", "NON_CONSECUTIVE"))


def phrased(tokens: Sequence[Token], context: Context) -> Clause | None:
    words = frozenset(token.symbol for token in tokens)
    for subjects, rest in candidates(tokens, context):
        if subjects and (borrowed := _borrowed(rest, subjects)):
            return Clause(tuple(heard(rule, tokens) for rule in borrowed), subjects)
        found = _predicate(rest, {subject.noun for subject in subjects} or {GRID})
        named = implied_rules(tokens, subjects)
        all_named = {rule.subject.noun for rule in named if rule.subject} >= {subject.noun for subject in subjects}
        if found is None and named and all_named and all(map(_goes_with_names, rest)):
            found = [("sudoku", [t for t in rest if t.symbol == "SIZE"])] if "SUDOKU" in words else []
        if found is not None:
            relations = [relation for relation, _ in found]
            if contrasts(tokens) or hedges(tokens, relations) or is_doubtful(tokens, relations):
                return None
            if not found and find("=all =(DOT|X)", spelled(tokens)) and any(t.text == "full" for t in tokens):
                found = [("all given", [])]
            always = any(token.text == "always" for token in rest) and find(_CONVERSE, "all " + spelled(rest))
            if any(relation in _MARKABLE for relation, _ in found) and (always or find(_CONVERSE, spelled(rest))):
                found.append(("all given", []))
            if rest and is_misplaced(rest, [relation for relation, _ in found]):
                return None
            about: Sequence[Subject | None] = subjects or [None]
            rules = [
                heard(Rule(relation, None if relation == "sudoku" else subject, tuple(args)), tokens)
                for relation, args in found
                for subject in about
            ]
            dealt = dealt_out(rules) if any(token.text == "respectively" for token in tokens) else rules
            return None if dealt is None else _unlabelled(Clause((*dealt, *named), subjects), tokens)
    return None


def _borrowed(rest: Sequence[Token], subjects: Sequence[Subject]) -> tuple[Rule, ...]:
    """The rules of one variant on the marks of another: "cages are clones", "grey lines are thermometers"."""
    others = [token.value for token in rest if token.symbol in NOUNS]
    names = [other.name or ("thermo" if other.noun == "THERMO" else "") for other in others]
    if not others or not all(names) or any(other.colour for other in others) or not find(_IS_A, spelled(rest)):
        return ()
    if any(len(NAMES[name].rules) > 1 for name in names) or subjects[0].noun == "SHADED":
        return ()
    usual = [NAMES[name].rules[0] for name in names]
    rules = [
        Rule(relation, s, arguments(args), implied=noun == "THERMO" and s.noun == "LINE")
        for noun, _, relation, args in usual
        for s in subjects
    ]
    return (*rules, *(Rule("unknown bulb", subjects[0]) for token in rest if token.symbol == "BULBLESS"))


def _unlabelled(clause: Clause, tokens: Sequence[Token]) -> Clause:
    """In "the lines are palindromes", the name says what the lines do, and not which of them are meant."""
    lines = [token.value for token in tokens if token.symbol == "LINE"]
    if any(token.symbol == "OR" for token in tokens):
        return clause
    if len(lines) < 2 or lines[0].name or any(subject.colour or subject.noun != "LINE" for subject in clause.subjects):
        return clause
    rules = (rule._replace(subject=rule.subject and rule.subject._replace(name="")) for rule in clause.rules)
    return Clause(tuple(rules), tuple(subject._replace(name="") for subject in clause.subjects))


def _goes_with_names(token: Token) -> bool:
    if token.symbol == "TWO":
        return token.text.startswith("pair")
    return token.symbol.islower() or token.symbol in ("NAME", *_WITH_NAMES)


def implied_rules(tokens: Sequence[Token], subjects: Sequence[Subject]) -> list[Rule]:
    """The usual rules of each variant that the clause names."""
    rules = []
    for token in tokens:
        name = token.value if token.symbol == "NAME" else token.value.name if token.symbol in NOUNS else ""
        if not name and token.symbol in NOUNS and _bare(tokens) and not _is_nicknamed(token):
            name = NOUNS[token.symbol]
        for noun, colour, relation, args in NAMES[name].rules if name else ():
            own = [s for s in subjects if s.noun == token.symbol and (not colour or s.colour in ("", colour))]
            if token.symbol == "LINE" and token.value.colour:
                own = [s for s in own if s.colour == token.value.colour] or own
            if noun != NAMES[name].noun:
                own = [Subject(noun)]
            about = [s._replace(colour=colour or s.colour, name=name) for s in own] if noun else [None]
            rules += [Rule(relation, subject, arguments(args), implied=True) for subject in about]
    return list(dict.fromkeys(rules))


def on_the_loop(rule: Rule) -> list[Rule]:
    """For `loop as`, the usual rules of the kind of line that the loop acts as. Any other rule stays as it is."""
    marks = rule.subject if rule.relation == "loop as" else None
    name = marks and not marks.colour and (marks.name or "thermo" * (marks.noun == "THERMO"))
    usual = NAMES[name].rules if name else ()
    plain = rule._replace(subject=None, implied=True)
    return [plain._replace(relation=f"loop {it}", args=arguments(args)) for _, _, it, args in usual] or [rule]


def _is_nicknamed(noun: Token) -> bool:
    """The rules of "mystery killer" are not those of killer."""
    return any(word.symbol == "UNKNOWN" for word in lex(noun.text))


def _bare(tokens: Sequence[Token]) -> bool:
    """Whether a noun stands for its variant, as in "Arrow rules apply" or a list of "thermos, arrows"."""
    loud = {token.symbol for token in tokens if token.symbol.isupper()}
    quiet = {token.symbol for token in tokens} - loud
    return loud <= {"NAME", *NOUNS, *_WITH_NAMES} and bool(
        loud & {"RULES", "NORMAL", "SUDOKU"} or quiet <= {"and", "comma"}
    )


def _predicate(clause: list[Token], nouns: set[str]) -> list[tuple[str, list[Token]]] | None:
    tokens, present = clause, frozenset(token.symbol for token in clause)
    if found := _main(clause, tokens, frozenset(nouns), shared=False):
        return [found]
    riders, used = [], []
    for rider in _riders():
        taken = rider.take(tokens, present) if nouns <= rider.on else None
        if taken and rider.keeps_figures(clause, tokens, taken[0]):
            tokens = taken[0]
            present = frozenset(token.symbol for token in tokens)
            riders.append((rider.relation, [*taken[1], *arguments(rider.args)]))
            used.append(rider)
    if not riders:
        return None
    alone = any(relation not in _BESIDE_ANY for relation, _ in riders)
    if found := _main(clause, tokens, frozenset(nouns), shared=alone):
        return None if denies_sameness(clause, tokens) else [found, *riders]
    says = any(relation != HARMLESS for relation, _ in riders)
    covered = any(rider.lets_pass(clause, tokens) for rider in used)
    return riders if covered and (says or "subject" not in present) else None


def _main(
    clause: list[Token], tokens: list[Token], nouns: frozenset[str], shared: bool
) -> tuple[str, list[Token]] | None:
    """The first phrasing that accounts for every word, or failing that all the glosses that do. If the clause is
    `shared` with a rider, one that must stand alone is out."""
    present = frozenset(token.symbol for token in tokens)
    fewest, *others = sorted(
        (_phrasings_with(nouns, symbol) for symbol in ("", *filter(str.isupper, present))), key=len
    )
    glossed: list[str] = []
    for phrasing in (
        one for n, one in fewest.items() if all(n in own for own in others) and not (one.alone and shared)
    ):
        taken = phrasing.take(tokens, present)
        if not (taken and phrasing.lets_pass(clause, taken[0]) and phrasing.keeps_figures(clause, tokens, taken[0])):
            continue
        if mixes_amounts(clause, phrasing.relation, taken[1]):
            continue
        if not phrasing.relation.startswith(ABOUT):
            return phrasing.relation, [*taken[1], *arguments(phrasing.args)]
        glossed.append(phrasing.relation.removeprefix(ABOUT))
    return (ABOUT + "|".join(glossed), []) if glossed else None
