"""Rules + marks = clues. Runs the catalogue's stages over a draft."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence

from cluegraph.clue import Clue
from cluegraph.clues.logic import merged
from cluegraph.deadline import Deadline
from cluegraph.document import Document, Typed
from cluegraph.graph import ClueGraph
from converters.reading.binding import ground
from converters.reading.binding.catalogue import DIGIT_TOPICS, lookup
from converters.reading.binding.catalogue.entry import Entry, Stage
from converters.reading.binding.decoration import explain_decoration
from converters.reading.binding.draft import Draft
from converters.reading.binding.odd_grids import reconsider_grid
from converters.reading.binding.samples import check_sample
from converters.reading.binding.selection import KINDS, narrowed, pictured_colour, select, undrawn
from converters.reading.binding.typed import with_typed
from converters.reading.calls.rule import ABOUT, NotUnderstood, Rule, Sample
from converters.reading.calls.variants import NAMES
from converters.reading.marks.feature import Feature
from converters.reading.marks.grid import find_board
from converters.reading.marks.scene import find_features


def hints_of(rules: Sequence[Rule]) -> set[str]:
    """The kinds of mark that the rules speak of, with and without their colours, or can only be about."""
    hints = set()
    for rule in rules:
        hints |= {"SIGN"} if rule.words & {"SIGN", "EQUALS"} else set()
        if subject := rule.subject:
            hints |= {subject.noun, f"{subject.colour.rpartition(' ')[2]} {subject.noun}"}
            entry = lookup(rule.relation, about_marks=True) if not rule.relation.startswith(ABOUT) else None
            hints |= {entry.kinds[0].upper()} if entry and entry.kinds in (("thermo",), ("sign",)) else set()
    return hints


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
        self, document: Document, rules: Sequence[Rule], deadline: Deadline, telling: Callable[[str], bool]
    ) -> None:
        """`telling` says whether some writing in the drawing may be a rule."""
        self._telling = telling
        self.draft = Draft(document, rules)
        self.rules = rules
        self.deadline = deadline
        self.failed: dict[str, str] = {}
        """Why each sentence that parsed could not be applied."""
        self.unclear: set[str] = set()
        """The sentences about the kind of grid, or about lines that cross or fork: no other reading would help."""
        self.unstated: list[Typed] = []
        """The typed constraints that no sentence states."""
        self._bound: dict[Feature, list[tuple[Entry, Rule]]] = defaultdict(list)
        self._typed: list[tuple[Typed, list[Feature], Rule]] = []
        self._without_marks: list[Rule] = []

    def run(self) -> ClueGraph:
        draft = self.draft
        self._stage("board")
        if not draft.board.cells:
            draft.place(find_board(draft.document))
            reconsider_grid(draft)
        if not draft.board.cells:
            draft.unread("the grid", "it has no cells")
            return ClueGraph(draft.board)
        self._stage("setup")
        ground.settle_digits(draft)
        ground.take_givens(
            draft, outlines_too=any(rule.subject and rule.subject.noun == "CAGE" for rule in draft.rules)
        )
        self._find_features()
        ground.catch_up(draft, ground.FEATURES_FOUND)
        self._stage("marks")
        self._bind_typed(on_marks=True)
        self._stage("grid")
        self._bind_typed(on_marks=False)
        ground.add_houses(draft)
        ground.add_hidden_regions(draft)
        ground.catch_up(draft)
        self._stage("modify")
        self._check_rules_without_marks()
        if draft.board.margin:
            from converters.reading.binding.margin import check_margin

            check_margin(draft)
        explain_decoration(draft, idle=bool(draft.warnings or self.failed), telling=self._telling)
        return ClueGraph(draft.board, self._clues(), tuple(draft.layers), tuple(draft.unknowns.values()))

    def check(self, sentence: str, sample: Sample) -> None:
        """Fail the sentence unless its sample fits the first mark that the sample's rules are on."""
        subjects = {rule.subject for rule in sample.of}
        for mark, bound in self._bound.items():
            if any(rule.subject in subjects for _, rule in bound):
                try:
                    check_sample(sample, self.draft, mark, bound)
                except NotUnderstood as reason:
                    self.failed[sentence] = str(reason)
                    self.unclear.add(sentence)
                return

    def _find_features(self) -> None:
        draft = self.draft
        hints = hints_of(draft.rules)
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
            elif entry.stage == stage and (key := (rule.relation, rule.subject, rule.args)) not in done:
                done.add(key)
                try:
                    self._apply(entry, rule)
                except NotUnderstood as reason:
                    self.failed[rule.sentence] = str(reason)
                    self.unclear.update([rule.sentence] * (entry.topic == "boards"))

    def _check_gloss(self, gloss: Rule) -> None:
        relations = gloss.relation.removeprefix(ABOUT).split("|")
        if not self.draft.says(*relations):
            self.failed[gloss.sentence] = f"it reads like a note on a {relations[0]} rule, but there is none"

    def _apply(self, entry: Entry, rule: Rule) -> None:
        draft = self.draft
        self._check_digits(entry)
        if not entry.kinds:
            if not (rule.implied and self._stated(entry, rule)):
                entry.apply(draft, rule, ())
            return
        assert rule.subject
        features = select(draft, narrowed(draft, rule.subject, rule), entry.kinds)
        if not features and entry.stage == "marks":
            features = undrawn(draft, rule, entry.kinds, entry.on_diagonals)
        if not features and (entry.needs_marks or rule.subject.fitted):
            raise NotUnderstood(f"there are no {rule.subject._replace(every=False)}")
        if entry.stage != "marks":
            entry.apply(draft, rule, features)
            return
        if not features:
            self._without_marks.append(rule)
        if any(feature.doubt or (feature.kind == "line" and feature.branches) for feature in features):
            self.unclear.add(rule.sentence)
        features = [feature for feature in features if not self._is_settled(feature, entry, rule)]
        if features:
            entry.apply(draft, rule, features)
        for feature in features:
            self._bound[feature].append((entry, rule))

    def _check_digits(self, entry: Entry) -> None:
        if (
            (entry.topic in DIGIT_TOPICS or entry.on_diagonals)
            and entry.stage != "setup"
            and not self.draft.board.digits
        ):
            raise NotUnderstood("it is about digits, and this puzzle has none")

    def _is_settled(self, feature: Feature, entry: Entry, rule: Rule) -> bool:
        """Whether the mark already has this rule, or, for an implied one, a stated rule in its place."""
        for other, stated in self._bound[feature]:
            if other.name == entry.name and _meaning(stated) == _meaning(rule):
                return True
            if rule.implied and (other.family == entry.family or (feature.kind == "edge" and not stated.implied)):
                return True
        return rule.implied and entry.family == "sum" and feature in self.draft.labels_read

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
                    self._check_digits(entry)
                    entry.apply(draft, rule, own)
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
        bound = [other for other, _ in self._bound[feature]]
        if any(other.family == entry.family for other in bound) or feature in self.draft.labels_read:
            return True
        if feature.kind in ("thermo", "arrow", "cage"):
            return feature.kind == "cage" and not feature.label and bool(bound)
        return any(not other.aside for other in bound)

    def _check_rules_without_marks(self) -> None:
        """A draft may have a rule with no marks, unless marks that it could be about were read as something else."""
        for rule in self._without_marks:
            assert rule.subject
            kinds = KINDS.get(rule.subject.noun, "").split()
            if not rule.implied and self._any(rule, kinds):
                self.failed[rule.sentence] = (
                    f"the {rule.subject._replace(every=False)} are not drawn as this rule needs"
                )
            elif _is_more_than_marks(rule) and all(o.implied for o in self.rules if o.subject == rule.subject):
                self.failed[rule.sentence] = "nothing is drawn for it, and it does not say which cells are meant"
            elif not rule.implied or not any(
                other.sentence == rule.sentence for rules in self._bound.values() for _, other in rules
            ):
                warning = f"The rules speak of {rule.subject}, but there are none."
                self.draft.warnings += [warning] * (warning not in self.draft.warnings)

    def _any(self, rule: Rule, kinds: Sequence[str]) -> bool:
        """Whether there are such marks, other than those of a rule that it rides on, or bulbs for one on corners."""
        subject = rule.subject
        assert subject
        kinds = ("diagonal", "slant") if subject.noun == "DIAGONAL" else kinds[:2]
        found = select(self.draft, subject._replace(name="") if subject.noun == "OUTSIDE" else subject, kinds)
        entry = lookup(rule.relation, about_marks=True)
        if entry and entry.aside:
            return any(all(other.sentence != rule.sentence for _, other in self._bound[f]) for f in found)
        return any(not (f.bulb and entry and entry.kinds == ("corner",)) for f in found)

    def _clues(self) -> tuple[Clue, ...]:
        """One clue for each mark, however many rules are on it."""
        by_mark: dict[object, list[Clue]] = defaultdict(list)
        for index, unit in enumerate(self.draft.units):
            by_mark[unit.features[0] if len(unit.features) == 1 and unit.clue.role == "mark" else index].append(
                unit.clue
            )
        clues = [merged(parts, max(parts, key=lambda part: len(part.name))) for parts in by_mark.values()]
        return tuple(sorted(clues, key=lambda clue: clue.role != "basic"))
