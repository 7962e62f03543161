"""The logic of a clause, which a phrasing does not see: it takes its words in any order."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from converters.reading.calls.rule import Rule, Token, asks
from converters.reading.english.pattern import JOINTS, find, spelled
from converters.reading.english.vocabulary import ANY_NOUN, NOUNS

_WITH_A_TARGET = ("sum", "product", "neighbour sum", "neighbour product", "difference", "whisper", "each")
_STRICT = ("thermo", "between", "whisper", "difference", "renban")
_AMOUNTS = ("NUMBER", "SET", "RANGE", "SORT", "BOUND")
_HOLDERS = ("LINE", "ARROW", "DIAGONAL", "CAGE", "THERMO", "SHADED", "CIRCLE", "ZONE", "SEGMENT")
_GRAND_TOTAL = f"SUM =of (=all|=the|=of|=NUMBER)+ =({'|'.join(_HOLDERS)}) (=digit)? (=must)? =be =NUMBER"
_SEVERAL_SETS = re.compile(r"(?:contain|ha|form|hold)\w* (?:the )?(?:sets|groups|runs|sequences) of consecutive")
_PLURAL = re.compile(r"(?:s|caged)$")
_TOGETHER = re.compile(r"(?<!add )(?<!added )(?<!multiply )(?<!multiplied )\btogether\b|\bcombined\b")
_NOT_ALL = re.compile(
    r"\bnot (?:all|every)\b"
    r"|\b(?:no|not|cannot|never)\b(?:(?! and | but )[^,;(])* (?:entirely|fully|completely|wholly|only)\b"
)
_ALL_BUT = re.compile(r"\ball (?:but|except|bar)(?: for)? (?:one|two|three|\d)")


def mixes_amounts(clause: Sequence[Token], relation: str, args: Sequence[Token]) -> bool:
    """Whether a rule has taken numbers of different things for one list: "the 3 cages sum to 10", "15, not 10",
    "sum to 10 and are even", "between 2 and 4"."""
    own = [n for n, token in enumerate(clause) if token.symbol in _AMOUNTS and any(token is arg for arg in args)]
    if relation in _WITH_A_TARGET and own and spelled(clause[own[0] - 1 : own[0] + 1]) == "BETWEEN SET ":
        return True
    if not own[1:]:
        return False
    between = {token.symbol for token in clause[own[0] : own[-1]]}
    if relation in _WITH_A_TARGET:
        kinds = {clause[n].symbol for n in own}
        apart = any(symbol.isupper() or symbol in ("subject", "cell") for symbol in between - {*_AMOUNTS, "OR"})
        return apart or {"NUMBER", "SORT"} <= kinds
    span = find("NUMBER (=marked)? =subject", spelled(clause))
    return any(n in own for n in span or ())


def pools(tokens: Sequence[Token]) -> bool:
    """Whether several marks or areas count as one: "the lines together", "the total of all the cages is 45".
    So it is the other way round, if one mark holds several "sets"."""
    text = " ".join(token.text for token in tokens)
    if not any(token.symbol in _HOLDERS and _PLURAL.search(token.text) for token in tokens):
        return bool(_SEVERAL_SETS.search(text))
    line = spelled(tokens)
    joint = find(_GRAND_TOTAL, line)
    among = re.search(r"\bamong(?:st)? (?:\w+ ){0,3}(?:cage|line|arrow|thermo|diagonal|island)", text)
    return bool(among or _TOGETHER.search(text) or ((joint or "in total" in text) and "each " not in line))


def contrasts(clause: Sequence[Token]) -> bool:
    """Whether it denies one thing, and after a "but" allows or affirms another with no verb of its own."""
    symbols = [token.symbol for token in clause]
    cut = symbols.index("but") if "but" in symbols else 0
    after = set(filter(str.isupper, symbols[cut:]))
    return "NOT" in symbols[:cut] and bool(after) and after.isdisjoint(("NOT", "NUMBER"))


def hedges(clause: Sequence[Token], relations: Collection[str]) -> bool:
    """Whether a rule is said of only some marks, or a variant's name is and all else has passed for a remark."""
    line = spelled(clause)
    if any(map(asks, relations)):
        return bool(find(f"((in|by) =SOME|(^^|in|by) =NOT =(each|all)) (=marked)? ={ANY_NOUN}", line))
    places = [n for n, token in enumerate(clause) if token.symbol in NOUNS]
    said_of = places[1:] and clause[places[-1]].value.name and find("(be|have) (=the)? =LINE $", line)
    return bool(said_of) and any(token.symbol in ("SOME", "NOT", "MAY") for token in clause[: places[-1]])


def denies_sameness(clause: Sequence[Token], left: Sequence[Token]) -> bool:
    """Whether a ban on repeats came from "not the same difference" or "not the same digits in the same order"."""
    span = find("NOT ~SAME (~SAME|=(SUM|DIFFER|PRODUCT|RATIO_WORD))", spelled(clause))
    return span is not None and left[span[0]].symbol != "NOT"


def is_of_other_marks(said: Sequence[Token], rest: Sequence[Token], rules: Sequence[Rule]) -> bool:
    """Whether a "which" is about the marks or the number just before it, and its rules are about others."""
    nearest = said[-1].symbol if said and said[-1].symbol in (*NOUNS, "NUMBER", "SUM") else ""
    relative = any(token.text == "which" for token in rest[:2])
    return bool(nearest and relative) and any(r.subject and r.subject.noun != nearest for r in _asking(rules))


def drops_condition(
    said: Sequence[Token], rest: Sequence[Token], remarks: Sequence[Rule], rules: Sequence[Rule]
) -> bool:
    """Whether "where the line turns" has passed for a clause, so that the rules after it would hold everywhere."""
    opening = [token for token in said if token.symbol not in JOINTS][:1]
    conditional = any(token.symbol == "IF" or token.text == "where" for token in opening)
    unfinished = rest[0].symbol == "comma" and all(token.symbol != "comma" for token in said[1:])
    return conditional and (unfinished or not _asking(remarks)) and bool(_asking(rules))


def relaxes(tokens: Sequence[Token], rules: Collection[Rule], before: Collection[Rule]) -> bool:
    """Whether it lets digits be equal where its own rule, or that of the sentence before, does not."""
    loosely = any(a.text == "not necessarily" and b.text == "strictly" for a, b in pairwise(tokens))
    optional = any(token.symbol == "MAY" and re.search("not|n't", token.text) for token in tokens)
    alike = "(=SAME|=DIFFERENT|=ADJACENT =OTHER)" if optional else "=SAME"
    permitted = (
        f"(^^ (=it|=digit)?|(and|but|OR) (=it)?) (=must|=be)* =MAY (=must|=be|=the)* {alike} (=be)? (=it)? CLOSE? $$"
    )
    strict = _STRICT if any(rule.relation == "may repeat" for rule in rules) else (*_STRICT, "sum", "killer")
    equal = loosely or find(permitted, spelled(tokens))
    return bool(equal) and any(rule.relation in strict for rule in _asking(rules) or before)


def dealt_out(rules: list[Rule]) -> list[Rule] | None:
    """As in "circles and squares are odd and even respectively": one argument for each subject, or nothing."""
    args = rules[0].args if rules else ()
    if len(args) == 1 and args[0].symbol == "SET":
        args = tuple(Token("NUMBER", str(number), number) for number in args[0].value)
    if not _asking(rules):
        return rules or None
    if len(args) > 1 and len({arg.value for arg in args}) == 1:  # "Columns 1 and 9 index 1 and 9".
        return rules
    if len(args) != len(rules) or len(rules) < 2 or len({rule.relation for rule in rules}) > 1:
        return None
    relation = "neighbour sum" if rules[0].relation == "xv" else rules[0].relation
    return [rule._replace(relation=relation, args=(arg,)) for rule, arg in zip(rules, args, strict=True)]


def is_partial(tokens: Sequence[Token], rules: Collection[Rule]) -> bool:
    """Whether "not all", "not entirely" or "all but one" has become a plain denial or count. Statements know them."""
    text = " ".join(token.text for token in tokens)
    plain = [rule for rule in _asking(rules) if not rule.values("STATEMENT")]
    denials = (rule for rule in plain if rule.values("NOT") or rule.numbers == [0] or rule.relation == "loop avoids")
    return bool(
        (any(rule.relation != "liars" for rule in plain) and _ALL_BUT.search(text))
        or (any(denials) and _NOT_ALL.search(text))
    )


def _asking(rules: Collection[Rule]) -> list[Rule]:
    return [rule for rule in rules if asks(rule.relation)]
