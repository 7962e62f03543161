"""What an example says about the rule before it.

The grammars pass over an example. Here each part of it must be a sample that can be held against the rule, a case
worked out for particular cells, or a rule of its own. Otherwise the sentence is unread.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import takewhile

from converters.reading.calls.rule import BASICS, HARMLESS, NotUnderstood, Rule, Sample, Token
from converters.reading.english.chunks import chunk
from converters.reading.english.context import Context
from converters.reading.english.cues import finished
from converters.reading.english.examples import example_spans, is_supposed
from converters.reading.english.parsed import Parsed
from converters.reading.english.pattern import find, spelled
from converters.reading.english.sentence import contradicts, read_sentence
from converters.reading.english.slips import words_of
from converters.reading.english.text import Sentence
from converters.reading.english.vocabulary import NOUNS
from converters.reading.result import A_WORKED_CASE

_PARTS = "semicolon|(comma|CLOSE)? (but|EXCEPT)|comma (and|OR NOT|THAT_IS)"
_FIGURES = words_of("NUMBER SET RANGE")
_IN_A_SAMPLE = _FIGURES | words_of(
    "MAY NOT CORRECT WRONG OR ADJACENT ORDER READ POSITION GROUP EMPTY LENGTH OPEN CLOSE"
)
_IN_A_CASE = _FIGURES | words_of(
    "CELLS IF MAY NOT OR OTHER ONE TWO PLUS SUM SIGN SAME DIFFERENT MORE LESS SORT ROW COLUMN BOX SIZE GRID ORDINAL "
    "FIRST LAST START TOP BOTTOM LEFT RIGHT CORNER ABOVE BELOW SURROUND COMPASS VARIABLE EMPTY LOCATE CLUE OPEN CLOSE "
    "THAT_IS"
)
"""What a worked case may say besides the words of the rules."""
_EXCEPTING = words_of("EXCEPT UNLESS INSTEAD WRAP")
_DEMANDING = ("must", "also", "never", "always", "each", "every", "all", "no", "only")
_LENGTH = re.compile(r"\b\d+ (?:cell|digit)\b")


def with_examples(parsed: Sequence[Parsed], tokens: Mapping[Sentence, Sequence[Token]]) -> list[Parsed]:
    """`tokens` has each sentence as it was read, with an `EXAMPLE` before each example."""
    found: list[Parsed] = []
    topic: tuple[Rule, ...] = ()
    said = set(_IN_A_CASE)
    for entry in parsed:
        if own := tuple(rule for rule in entry.rules if rule.relation not in BASICS):
            topic = own + tuple(r for r in topic if not any(r.subject != o.subject and o.subject for o in own))
        own_words = takewhile(lambda token: token.symbol != "EXAMPLE", tokens.get(entry.sentence, ()))
        said.update(token.symbol for token in own_words if token.symbol != "UNKNOWN")
        try:
            for span in example_spans(tokens.get(entry.sentence, ())) if entry.status != "unread" else ():
                for place, part in enumerate(_parts(span)):
                    if entry.why == A_WORKED_CASE and _goes_on(part):
                        continue
                    if not _is_a_case(part, said, resumes=place > 0):
                        entry = _with_part(entry, part, topic, resumes=place > 0)
            found.append(entry)
        except NotUnderstood as reason:
            found.append(Parsed(entry.sentence, "unread", why=str(reason)))
    return found


def _goes_on(part: Sequence[Token]) -> bool:
    """Whether a later part of a worked case is still about particular numbers, and demands nothing."""
    return any(token.symbol in _FIGURES for token in part) and not _demands(part)


def _demands(part: Sequence[Token]) -> bool:
    return any(token.text in _DEMANDING or token.symbol in _EXCEPTING for token in part)


def _parts(example: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Its clauses, each with the joint that opens it."""
    start = 0
    while span := find(_PARTS, spelled(example), tight=True, start=len(spelled(example[: start + 2]))):
        yield example[start : span.start]
        start = span.start
    yield example[start:]


def _with_part(entry: Parsed, part: Sequence[Token], topic: tuple[Rule, ...], resumes: bool) -> Parsed:
    present = {token.symbol for token in part}
    if not any(symbol.isupper() for symbol in present - {"CLOSE"}):
        return entry
    if samples := _samples(part, topic):
        return entry._replace(samples=entry.samples + samples)
    subjects = tuple(dict.fromkeys(rule.subject for rule in topic if rule.subject))[:1]
    stands_alone = not resumes or not present.isdisjoint((*NOUNS, "digit", "cell", "value", "CLUE"))
    context = Context(subjects, close="CELLS" not in present, statements=resumes or "CELLS" in present)
    clause = read_sentence(chunk(list(part)), context, ()) if stands_alone else None
    rules = [rule for rule in clause.rules if rule.relation != HARMLESS] if clause else []
    if rules and (resumes or "CELLS" in present) and not contradicts(rules, topic):
        placed = (finished(rule, entry.sentence) for rule in rules)
        return entry._replace(status="used", rules=tuple(dict.fromkeys((*entry.rules, *placed))), why="")
    repeated = {rule.relation for rule in rules} <= {rule.relation for rule in topic} and not contradicts(rules, topic)
    if clause and repeated and (rules or present.isdisjoint(_FIGURES)):
        return entry
    if is_supposed(part) and not (resumes and _demands(part)):
        return entry._replace(why=A_WORKED_CASE)
    raise NotUnderstood("its example cannot be held against the rule as read")


def _samples(part: Sequence[Token], topic: tuple[Rule, ...]) -> tuple[Sample, ...]:
    """The strings of digits in "a line could read 2-4-7 or 358", or in "1 and 4 cannot be adjacent"."""
    own = {rule.subject.noun for rule in topic if rule.subject}
    present = {token.symbol for token in part if token.symbol.isupper()}
    if not own or not present - {"OPEN", "CLOSE"} <= _IN_A_SAMPLE | own:
        return ()
    text = _LENGTH.sub("", " ".join(token.text for token in part if token.symbol != "LENGTH"))
    between_samples = r"\bor\b|,|\band\b" if re.search(r"\d\d|\d ?- ?\d", text) else r"\bor\b"
    strings = [re.findall(r"\d", string) for string in re.split(between_samples, text) if re.search(r"\d", string)]
    valid = present.isdisjoint(("NOT", "WRONG"))
    whole = all(len(digits) > 1 for digits in strings)
    return tuple(Sample(tuple(map(int, digits)), valid, topic) for digits in strings) if whole else ()


def _is_filler(token: Token) -> bool:
    """Whether it is a letter or two that stand for cells, as in "EE456E"."""
    return token.symbol == "UNKNOWN" and len(token.text) < 3 and token.text.isalpha()


def _is_a_case(part: Sequence[Token], said: Collection[str], resumes: bool) -> bool:
    """Whether it supposes something of particular cells, an unknown or any one digit, in words that the rules use."""
    present = {token.symbol for token in part}
    numbers = [token.value for token in part if token.symbol in _FIGURES]
    cells = sum(len(token.value.cells) for token in part if token.symbol == "CELLS")
    if "IF" in present:
        supposed = cells > 0 or (len(numbers) > 1 and len(set(numbers)) == 1)
    else:
        demands = any(token.text in ("must", "also", "never", "cannot") for token in part)
        supposed = not (demands or resumes) and ((cells > 1 and len(numbers) != 1) or "VARIABLE" in present)
    return supposed and all(t.symbol.islower() or t.symbol in said or _is_filler(t) for t in part)
