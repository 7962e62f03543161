"""Rule calls and marks to the units of a script, in one pass through the stages."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from cluegraph.deadline import Deadline
from cluegraph.document import Document, Typed
from converters.reading.binding import composing, ground
from converters.reading.binding.decoration import explain_decoration
from converters.reading.binding.draft import Draft
from converters.reading.binding.entries import Entry, Stage, lookup
from converters.reading.binding.labels import share_open_labels
from converters.reading.binding.odd_grids import reconsider_grid
from converters.reading.binding.selection import KINDS, narrowed, pictured_colour, select, undrawn
from converters.reading.binding.typed import with_typed
from converters.reading.binding.use import Use
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule
from converters.reading.calls.variants import NAMES
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import find_board
from converters.reading.marks.scene import find_features

_OF_DIGITS = ("pairs", "lines", "groups", "outside", "grid")
"""The topics whose entries all need cells that hold digits."""


def stages_of(entry: Entry) -> Collection[Stage]:
    late = not entry.kinds or entry.traits & {"meant", "riding"}
    return entry.steps.keys() or ["grid" if late else "marks"]


def _perform(entry: Entry, stage: Stage, draft: Draft, rule: Rule, features: Sequence[Feature]) -> None:
    if entry.topic in _OF_DIGITS and stage != "setup" and not draft.board.digits:
        raise NotUnderstood("it is about digits, and this puzzle has none")
    if entry.needs and not any(re.fullmatch(entry.needs, other.relation) for other in draft.rules):
        raise NotUnderstood(f"it goes with a rule {entry.needs.partition('|')[0].rstrip('.* ')}, and there is none")
    if "words" in entry and not draft.layout:
        raise NotUnderstood("it is about a kakuro, and there is none")
    if "subject" in entry and not rule.subject:
        raise NotUnderstood("it names no marks")
    if "line" in entry:
        Use(draft, rule).fill("$paths")
    if "riding" in entry:
        features = [feature for feature in features if draft.units_on(feature)]
    entry.steps[stage](draft, rule, features) if entry.steps else composing.apply(entry, draft, rule, features)


def hints_of(rules: Sequence[Rule]) -> set[str]:
    """The kinds of mark that the rules speak of, with and without their colours, or can only be about."""
    hints = set()
    for rule in rules:
        hints |= {"SIGN"} if "signs" in rule.cues else set()
        if subject := rule.subject:
            hints |= {subject.noun, f"{subject.colour.rpartition(' ')[2]} {subject.noun}"}
            entry = lookup(rule.relation, about_marks=True) if not rule.relation.startswith(ABOUT) else None
            hints |= {entry.kinds[0].upper()} if entry and entry.kinds in (("thermo",), ("sign",)) else set()
    return hints


def _are_rival_names(rule: Rule, first: Rule) -> bool:
    """Whether the text only names two variants, such as entropic and modular. A plain thermometer is no rival."""
    named = all(one.implied and one.subject and one.subject.name not in ("", "thermo") for one in (rule, first))
    return named and bool(rule.sentence and first.sentence)


def _meaning(rule: Rule) -> list[object]:
    """The arguments, whatever their wording."""
    return [token.symbol if token.value is None else token.value for token in rule.args]


def _turn(rule: Rule) -> tuple[int, bool]:
    """Marks that go by an unknown word are what other rules leave, and stated rules come before implied ones."""
    subject = rule.subject
    return (0 if not (subject and subject.pictured) else 1 if pictured_colour(subject) else 2), rule.implied


def _is_more_than_marks(rule: Rule) -> bool:
    """Whether a name may ask something with nothing drawn: one for shaded areas, or one with a stray noun in it."""
    subject = rule.subject
    usual = [noun for noun, *_ in NAMES[subject.name].rules] if subject and subject.name else []
    return subject is not None and (subject.noun == "SHADED" or (bool(usual) and subject.noun not in usual))


class Binder:
    def __init__(
        self,
        document: Document,
        rules: Sequence[Rule],
        deadline: Deadline,
        telling: Callable[[str], bool],
        hints: Collection[str] = (),
    ) -> None:
        """`telling` says whether some writing in the drawing may be a rule. `hints` are as for `find_features`."""
        self._telling, self._hints = telling, hints
        self.draft = Draft(document, rules)
        self.rules = rules
        self.deadline = deadline
        self.failed: dict[str, str] = {}
        """Why each sentence that parsed could not be applied."""
        self.unclear: set[str] = set()
        """The sentences on the kind of grid, a count of marks, or lines that fork: no other reading would help."""
        self.unstated: list[Typed] = []
        """The typed constraints that no sentence states."""
        self.bound: dict[Feature, list[tuple[Entry, Rule]]] = defaultdict(list)
        self._typed: list[tuple[Typed, list[Feature], Rule]] = []
        self._without_marks: list[Rule] = []
        self._stopped: set[str] = set()
        """The sentences that failed at one of several stages."""

    def run(self) -> Draft:
        draft = self.draft
        self._stage("board")
        if not draft.board.cells:
            draft.place(find_board(draft.document))
            reconsider_grid(draft)
        if not draft.board.cells:
            draft.unread("the grid", "it has no cells")
            return draft
        self._stage("setup")
        ground.settle_digits(draft)
        ground.take_givens(
            draft, outlines_too=any(rule.subject and rule.subject.noun == "CAGE" for rule in draft.rules)
        )
        self._find_features()
        self._stage("found")
        self._stage("marks")
        self._bind_typed(on_marks=True)
        self._stage("grid")
        self._bind_typed(on_marks=False)
        ground.add_houses(draft)
        ground.add_hidden_regions(draft)
        self._stage("choices")
        share_open_labels(draft)
        self._stage("last")
        composing.drop_implied_bans(draft)
        if draft.placed.keys() & {"dark", "loop", "paths", "zones"} and draft.sudoku:
            from converters.reading.binding.sides import refuse_rules_without_marks

            refuse_rules_without_marks(draft)
        self._check_rules_without_marks()
        if draft.board.margin:
            from converters.reading.binding.margin import check_margin

            check_margin(draft)
        if not draft.genre:
            explain_decoration(draft, idle=bool(draft.warnings or self.failed), telling=self._telling)
        return draft

    def _find_features(self) -> None:
        draft = self.draft
        hints = {*hints_of(draft.rules), *self._hints, *["SIGN"] * bool(draft.genre)}
        if "OUTSIDE" in hints and draft.sudoku:
            from converters.reading.binding.margin import open_margin

            open_margin(draft)
        draft.features += with_typed(draft, find_features(draft.marks, draft.board, hints), self._typed.append)
        if draft.board.margin:
            from converters.reading.binding.margin import name_margin

            name_margin(draft)

    def _stage(self, stage: Stage) -> None:
        done = set()
        for rule in sorted(self.draft.rules, key=_turn):
            self.deadline.check()
            if rule.relation.startswith(ABOUT):
                self._check_gloss(rule)
            elif (entry := lookup(rule.relation, about_marks=rule.subject is not None)) is None:
                self.failed[rule.sentence] = f"the rule {rule.relation} needs marks to apply to"
            elif (
                stage in stages_of(entry)
                and rule.sentence not in self._stopped
                and (key := (rule.relation, rule.subject, rule.args)) not in done
            ):
                done.add(key)
                try:
                    self._apply(entry, stage, rule)
                except NotUnderstood as reason:
                    self.failed[rule.sentence] = str(reason)
                    plain = stage == "board" or "houses" in entry or entry.name == "count"
                    self.unclear.update([rule.sentence] * plain)
                    self._stopped.update([rule.sentence] * (len(entry.steps) > 1))

    def _check_gloss(self, gloss: Rule) -> None:
        relations = gloss.relation.removeprefix(ABOUT).split("|")
        if not self.draft.says(*relations):
            self.failed[gloss.sentence] = f"it reads like a note on a {relations[0]} rule, but there is none"

    def _apply(self, entry: Entry, stage: Stage, rule: Rule) -> None:
        draft = self.draft
        if not entry.kinds:
            if not (rule.implied and self._stated(entry, rule)):
                _perform(entry, stage, draft, rule, ())
            return
        assert rule.subject
        if "meant" in entry:
            from converters.reading.binding.catalogue.paths import marks_meant

            return _perform(entry, stage, draft, rule, marks_meant(draft, rule, entry.kinds))
        features = select(draft, narrowed(draft, rule.subject, rule), entry.kinds)
        if not features and stage == "marks":
            features = undrawn(draft, rule, entry.kinds, "diagonals" in entry)
        if not features and ("needs_marks" in entry or rule.subject.fitted):
            raise NotUnderstood(f"there are no {rule.subject._replace(every=False)}")
        if stage != "marks":
            return _perform(entry, stage, draft, rule, features)
        if not features:
            self._without_marks.append(rule)
        if any(feature.doubt or (feature.kind == "line" and feature.branches) for feature in features):
            self.unclear.add(rule.sentence)
        features = [feature for feature in features if not self._is_settled(feature, entry, rule)]
        if features:
            _perform(entry, stage, draft, rule, features)
        for feature in features:
            self.bound[feature].append((entry, rule))

    def _is_settled(self, feature: Feature, entry: Entry, rule: Rule) -> bool:
        """Whether the mark already has this rule, or, for an implied one, a stated rule in its place."""
        for other, stated in self.bound[feature]:
            if other.name == entry.name and _meaning(stated) == _meaning(rule):
                return True
            if other.family == entry.family and _are_rival_names(rule, self.bound[feature][0][1]):
                raise NotUnderstood("it gives the marks two names for one kind of rule")
            if rule.implied and (other.family == entry.family or (feature.kind == "edge" and not stated.implied)):
                self.draft.guessed.update([feature] * self._may_be_lost(rule, feature))
                return True
        return rule.implied and entry.family == "sum" and feature in self.draft.labels_read

    def _may_be_lost(self, named: Rule, feature: Feature) -> bool:
        """Whether a sentence of its own names a rule that the stated ones do not say. They may only add to it."""
        if feature.kind not in ("edge", "line"):
            return False
        stated = self.draft.units_on(feature)
        if any(unit.rule.sentence == named.sentence for unit in stated):
            return False
        with suppress(NotUnderstood):
            return composing.truth_of(self.draft, [named], feature) not in [unit.truth for unit in stated]
        return False

    def _stated(self, entry: Entry, rule: Rule) -> bool:
        """Whether a sentence spells out a rule of the same family about the whole grid."""
        others = (other for other in self.draft.rules if other.subject is None and other is not rule)
        return any(
            e.family == entry.family
            for o in others
            if (not o.implied or not rule.sentence) and (e := lookup(o.relation, False))
        )

    def _bind_typed(self, on_marks: bool) -> None:
        """A typed constraint is a clue as it stands, unless the text gives its mark another meaning."""
        draft = self.draft
        for typed, features, rule in self._typed:
            self.deadline.check()
            entry = lookup(rule.relation, about_marks=bool(features))
            if bool(features) != on_marks or entry is None:
                continue
            own = [f for f in features if f.kind in entry.kinds and not self._is_replaced(f, entry)]
            if own or (not features and not self._restated(entry, rule)):
                self.unstated.append(typed)
                try:
                    _perform(entry, min(stages_of(entry)), draft, rule, own)
                except NotUnderstood as reason:
                    draft.unread(f"the constraint {typed.kind}", str(reason), features[0].cells if features else ())

    def _restated(self, entry: Entry, rule: Rule) -> bool:
        if rule.values("EXEMPT") or rule.values("NOT"):
            relations = (rule.relation, "xv") if entry.family == "sum" else (rule.relation,)
            marked = {other.subject.noun for other in self.draft.says(*relations) if other.subject}
            if any(other.subject and other.subject.noun in marked for other in self.draft.says("all given")):
                return True
        return self._stated(entry, rule) or bool(self.draft.says(f"unmarked {rule.relation}"))

    def _is_replaced(self, feature: Feature, entry: Entry) -> bool:
        bound = [other for other, _ in self.bound[feature]]
        if any(other.family == entry.family for other in bound) or feature in self.draft.labels_read:
            return True
        if feature.kind in ("thermo", "arrow", "cage"):
            return feature.kind == "cage" and not feature.label and bool(bound)
        return any("aside" not in other for other in bound)

    def _check_rules_without_marks(self) -> None:
        """A draft may have a rule with no marks, unless marks that it could be about were read as something else."""
        for rule in self._without_marks:
            assert rule.subject
            kinds = KINDS.get(rule.subject.noun, "").split()
            if rule.implied and rule.subject.noun == "LINE" and not rule.subject.colour:
                self._doubt_lines(rule)
            if not rule.implied and (self.draft.layout or self._any(rule, kinds)):
                self.failed[rule.sentence] = (
                    f"the {rule.subject._replace(every=False)} are not drawn as this rule needs"
                )
            elif _is_more_than_marks(rule) and all(o.implied for o in self.rules if o.subject == rule.subject):
                self.failed[rule.sentence] = "nothing is drawn for it, and it does not say which cells are meant"
            elif not rule.implied or not any(
                other.sentence == rule.sentence for rules in self.bound.values() for _, other in rules
            ):
                warning = f"The rules speak of {rule.subject}, but there are none."
                self.draft.warnings += [warning] * (warning not in self.draft.warnings)

    def _doubt_lines(self, named: Rule) -> None:
        """If no line has the rule that is named, those with other rules may have it too."""
        lines = {mark: own for mark, own in self.bound.items() if mark.kind == "line"}
        entry = lookup(named.relation, about_marks=True)
        if entry and all(other.family != entry.family for own in lines.values() for other, _ in own):
            self.draft.guessed.update(lines)

    def _any(self, rule: Rule, kinds: Sequence[str]) -> bool:
        """Whether there are such marks, other than those of a rule that it rides on, or bulbs for one on corners."""
        subject = rule.subject
        assert subject
        kinds = ("diagonal", "slant") if subject.noun == "DIAGONAL" else kinds[:2]
        found = select(self.draft, subject._replace(name="") if subject.noun == "OUTSIDE" else subject, kinds)
        entry = lookup(rule.relation, about_marks=True)
        if entry and "aside" in entry:
            rides = (f.kind != "fill" and any(o.sentence == rule.sentence for _, o in self.bound[f]) for f in found)
            return not all(rides)
        return any(not (f.bulb and entry and entry.kinds == ("corner",)) for f in found)
