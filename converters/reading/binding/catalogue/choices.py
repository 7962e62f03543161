"""Marks whose rule the solver finds: one of several types, one of two halves of a sentence, a bulb at either end."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from cluegraph.geometry import cell_name
from cluegraph.graph import Unknown
from converters.reading.binding import spelling
from converters.reading.binding.composing import say, truth_of, truths, written
from converters.reading.binding.draft import Draft, Unit
from converters.reading.binding.entries import does, lookup
from converters.reading.binding.selection import select
from converters.reading.binding.use import Use
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Subject
from converters.reading.marks import hues
from converters.reading.marks.feature import Feature

_THERMOS = ("thermo", "slow thermo", "fast thermo")
_AS_A_WHOLE = ("sum", "product", "arrow", "renban", "little killer", "sandwich", "x-sum", "skyscraper", "numbered room")
_NO_TYPES = ("one of types", "miscoloured", "same type", "unknown bulb", "may repeat", "length", "count", "decoration")


def _kinds(rules: Sequence[Rule]) -> set[str]:
    """The kinds of mark that all the rules apply to. A thermometer's rule applies to a line, from either end."""
    entries = [lookup(rule.relation, about_marks=True) for rule in rules]
    kinds = [{*entry.kinds, *["line"] * (entry.name in _THERMOS)} if entry else set() for entry in entries]
    return set.intersection(*kinds)


def _option(draft: Draft, rules: Sequence[Rule], feature: Feature) -> str:
    if feature.kind == "fill" and not any("against unshaded" in rule.cues for rule in rules):
        feature = written(feature, "mark")  # A rule on a shaded cell's neighbours is then about the shaded ones too.
    if feature.kind != "line" or not any(rule.relation in _THERMOS for rule in rules):
        return spelling.operand(truth_of(draft, rules, feature))
    if feature.branches or feature.closed:
        raise NotUnderstood(f"one of the {feature.group} does not have two ends")
    own = feature.written or "line"
    ways = (truth_of(draft, rules, written(feature, way, "thermo")) for way in (own, f"{own}[::-1]"))
    return f"({' or '.join(map(spelling.operand, ways))})"


def _marks(draft: Draft, subject: Subject, options: Sequence[Sequence[Rule]]) -> list[Feature]:
    """The marks to choose for. Each option must apply to some of them."""
    kinds = sorted(set().union(*map(_kinds, options)))
    apart = [[kind] for kind in kinds] if subject.noun == "OUTSIDE" else [kinds]
    features = [feature for some in apart for feature in select(draft, subject._replace(name=""), some)]
    if not all(any(feature.kind in _kinds(option) for feature in features) for option in options):
        raise NotUnderstood(f"not all its rules apply to the {subject} as they are drawn")
    return features


@does("either", at="marks")
def either_rule(draft: Draft, rule: Rule) -> None:
    options = [[r._replace(sentence=rule.sentence, paragraph=rule.paragraph) for r in o] for o in rule.values("OPTION")]
    options = [option if all(r.implied for r in option) else _of_a_type(option) for option in options]
    if rule.subject is None or not options:
        raise NotUnderstood("it does not say which marks and rules it is about")
    stated = draft.says(*(r.relation for option in options for r in option))
    if any(other.subject == rule.subject and not other.implied for other in stated):
        raise NotUnderstood("another sentence gives all the marks one of its rules")
    for feature in _marks(draft, rule.subject, options):
        if any(r.relation == "each" for o in options for r in o) and feature.cells[1:] and "every" not in rule.cues:
            raise NotUnderstood("it does not say whether the choice is made for each digit or for the whole mark")
        stepwise = feature.kind == "line" and rule.values("ADJACENT")
        piece = written(feature, "pair", cells=feature.cells[:2]) if stepwise else feature
        parts = [_option(draft, option, piece) for option in options if piece.kind in _kinds(option)]
        truth = f"sum([{', '.join(parts)}]) == 1" if rule.values("ONLY") else " or ".join(parts)
        truth = f"all({truth} for pair in steps(line))" if stepwise else truth
        draft.keep(Unit(rule, (feature,), truth, f"{feature.kind} with a choice"))


@does("broken", at="marks")
def broken(draft: Draft, rule: Rule) -> None:
    denied = [r._replace(sentence=rule.sentence, paragraph=rule.paragraph) for o in rule.values("OPTION") for r in o]
    if rule.subject is None or not denied:
        raise NotUnderstood("it does not say which marks and rules it is about")
    if not draft.says("liars") and not all(other.relation in _AS_A_WHOLE for other in denied):
        raise NotUnderstood("it does not say whether the rule fails everywhere on a mark, or only somewhere")
    for feature in _marks(draft, rule.subject, [denied]):
        parts = truths(draft, denied, feature)
        if feature.kind == "cage" and any(part.rule.relation == "no repeats" for part in parts):
            raise NotUnderstood("it does not say whether digits may repeat in a cage")
        draft.explain(rule.relation, feature)
        if said := [str(part.truth) for part in parts if part.truth]:
            draft.keep(Unit(rule, (feature,), f"not {spelling.operand(spelling.both(said))}", f"broken {feature.kind}"))


def _name_of(draft: Draft, rule: Rule, named: set[str]) -> str:
    """The type that a rule with no name spells out: the one with that relation, or the one of its paragraph."""
    same_relation = [other for other in draft.rules if other.relation == rule.relation]
    for alike in (same_relation, [other for other in draft.rules if other.paragraph == rule.paragraph]):
        if len(names := {other.subject.name for other in alike if other.subject} & named) == 1:
            return names.pop()
    raise NotUnderstood("it does not set the types apart from the other rules")


def _types(draft: Draft, rule: Rule, marks: Subject) -> dict[str, list[Rule]]:
    """The rules of each type. A type goes by its name, or else by the paragraph that defines it."""
    named = {other.subject.name for other in draft.rules if other.sentence == rule.sentence and other.subject} - {""}
    named |= {"parity"} if named and "parity" in rule.cues else set()
    start, types = draft.rules.index(rule), defaultdict(list)
    for place, other in enumerate(draft.rules):
        own = other.subject
        if not own or other.relation in _NO_TYPES or other.relation.startswith(ABOUT):
            continue
        thermo = (own.noun, marks.noun) == ("THERMO", "LINE") and ("thermo" in rule.cues or not named)
        name = own.label or own.name or ("thermometer" if thermo else "")
        if named and not name and own.noun == marks.noun and not own.colour and other.paragraph > rule.paragraph:
            name = _name_of(draft, other, named)
        if not (own.noun == marks.noun or thermo) or (named and not thermo and name not in named):
            continue
        if not (name or own.colour) and ("coined" in rule.cues or (place < start) != bool(rule.values("ABOVE"))):
            continue
        if draft.says("miscoloured"):
            types[own.colour].append(other)
            continue
        if own.colour not in ("", marks.colour) or own.every or (not name and other.paragraph == rule.paragraph):
            raise NotUnderstood("it does not set the types apart from the other rules")
        types["thermometer" if thermo else name or f"type in paragraph {other.paragraph + 1}"].append(other)
    return types


@does("one of types", at="setup")
def one_of_types(draft: Draft, rule: Rule) -> None:
    if rule.subject is None:
        raise NotUnderstood("it does not say which marks it is about")
    rivals = [other for other in draft.says(rule.relation) if other.subject and other.subject.noun == rule.subject.noun]
    if rule is not rivals[0] and (rule.args == rivals[0].args or not rule.args) and rule.subject.colour == "":
        return
    options = _types(draft, rule, rule.subject)
    if len(options) < 2 or len(options) != max([*rule.values("NUMBER"), 0]) > 0:
        raise NotUnderstood("it does not find the types that it speaks of")
    draft.rules[:] = [other for other in draft.rules if not any(other in rules for rules in options.values())]
    draft.types[rule] = {name: _of_a_type(rules) for name, rules in options.items()}


def _of_a_type(rules: Sequence[Rule]) -> list[Rule]:
    """The stated rules. What only adds to a type's usual rule, such as a ban on repeats, does not replace it."""
    stated = [rule for rule in rules if not rule.implied]
    adding = all(rule.relation in ("no repeats", "each", "sum", "statement") for rule in stated)
    return [*[rule for rule in rules if rule.implied][:1] * adding, *stated]


def _lot(feature: Feature, rules: Sequence[Rule]) -> str:
    """The name of the marks that have one type with this one."""
    if any(rule.values("COLOUR_WORD") for rule in rules):
        return feature.group
    if any(rule.values("DIRECTION") for rule in rules):
        if feature.kind != "outside":
            raise NotUnderstood(f"the {feature.group} are not beside the grid")
        return f"clues {(feature.place or '').split()[0]}"
    return f"{feature.kind} {feature.place or 'at ' + '-'.join(map(cell_name, feature.cells[:2]))}"


@does("one of types", at="choices")
def choose(draft: Draft, rule: Rule) -> None:
    if not (types := draft.types.get(rule)) or not rule.subject:
        return
    notes, names = [rule, *draft.says("same type")], []
    for feature in _marks(draft, rule.subject._replace(every=True), list(types.values())):
        parts = [_option(draft, rules, feature) for rules in types.values()]
        if draft.says("miscoloured"):
            _colour(draft, feature, dict(zip(types, parts, strict=True)))
        called, listed = f"{feature.kind} of unknown type", f"[{', '.join(parts)}]"
        if rule.values("TWO", "ONLY") or "exactly one" in rule.cues:
            draft.keep(Unit(rule, (feature,), f"sum({listed}) == {2 if rule.values('TWO') else 1}", called))
            if not notes[1:]:
                continue
        name = _lot(feature, notes)
        draft.unknowns[name] = Unknown(name, tuple(range(len(types))), dict(enumerate(types)))
        draft.keep(Unit(rule, (feature,), f"{listed}[{spelling.unknown(name)}]", called))
        names += [name] * (name not in names)
    if any(note.values("ONCE", "DIFFERENT") for note in notes):
        if len(names) > len(types) or (rule.values("ONCE") and len(names) < len(types)):
            raise NotUnderstood("there are not as many marks as types")
        draft.keep(Unit(rule, (), f"distinct([{', '.join(map(spelling.unknown, names))}])", "each type once", "whole"))


def _colour(draft: Draft, feature: Feature, by_colour: dict[str, str]) -> None:
    """What the colour of a line says about its type."""
    rules, lines = draft.says("miscoloured"), {f.colour for f in draft.features if f.kind == "line" and f.colour}
    own = hues.match(set(by_colour) - {""}, lines).get(feature.colour or "")
    if own is None or "" in by_colour:
        raise NotUnderstood(f"it does not say which type has the colour of the {feature.group}")
    truth = " or ".join(option for colour, option in by_colour.items() if colour != own)
    if secret := [rule for rule in rules if rule.values("SECRET_DIGIT")]:
        draft.unknowns["secret digit"] = Unknown("secret digit", draft.board.digits)
        if not any(rule.values("CORRECT") or "explicit" in rule.cues for rule in secret):
            draft.assume("A line without the secret digit has the right colour.")
        truth = f"({truth}) if any(c.digit == {spelling.unknown('secret digit')} for c in line) else {by_colour[own]}"
    if secret or not any(rule.values("SOME") for rule in rules):
        draft.keep(Unit(rules[0], (feature,), truth, "colour of the line"))


@does("unknown bulb", at="setup")
def unknown_bulb(draft: Draft, rule: Rule) -> None:
    if draft.says("one of types") or rule != draft.says(rule.relation)[0]:
        return
    stated = [other for other in draft.says(*_THERMOS) if not other.implied] or draft.says(*_THERMOS)
    colours = {r.subject.colour for r in draft.says(rule.relation, *_THERMOS) if r.subject} - {""}
    if len({other.relation for other in stated}) > 1 or len(colours) > 1:
        raise NotUnderstood("there are several kinds of thermometer")
    draft.rules[:] = [other for other in draft.rules if other.relation not in _THERMOS]
    draft.types[rule] = {min(colours, default=""): stated[:1] or [rule._replace(relation="thermo", args=())]}


@does("unknown bulb", at="choices")
def either_way(draft: Draft, rule: Rule) -> None:
    if rule not in draft.types:
        return
    ((colour, (thermo,)),) = draft.types[rule].items()
    drawn = select(draft, Subject("LINE", colour, every=True), ["line"])
    features = [feature for feature in drawn if draft.explained.get(feature, "monotone") == "monotone"]
    if not features or len({feature.group for feature in features}) > 1:
        raise NotUnderstood("it does not say which lines are the thermometers")
    draft.assume("A thermometer that is drawn without a bulb has it at one of its ends.")
    for feature in features:
        draft.keep(Unit(thermo, (feature,), _option(draft, [thermo], feature), "thermometer without a bulb"))
    for feature in [f for f in draft.features if f.kind == "thermo" and f not in draft.explained]:
        say(Use(draft, thermo, feature))
