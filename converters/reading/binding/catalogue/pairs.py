"""Two digits at a time."""

from __future__ import annotations

from cluegraph.targets import Among
from converters.reading.binding.entries import refines
from converters.reading.binding.use import Use
from converters.reading.binding.views import names
from converters.reading.calls.rule import NotUnderstood


@refines("whisper")
def whisper(use: Use) -> str | None:
    bounds, count = use.rule.values("BOUND"), len(use.draft.board.digits)
    if use.rule.implied and count != 9:
        raise NotUnderstood("it does not give the gap for this number of digits")
    if bounds and bounds[0].most is not None:
        return f"difference($it, {use.wanted(bounds[0])})"
    gap = bounds[0].least if bounds else next(iter(use.rule.numbers), (count + 1) // 2)
    return f"whisper($it, {gap * use.factor})"


@refines("ratio")
def ratio(use: Use) -> str | None:
    rule = use.rule
    if rule.values("RATIO"):
        if use.feature.label.isdecimal() and use.feature.label == use.fill("$ratio"):
            use.label()
        return "not any(ratio(step, $ratio) for step in steps($it))" if rule.values("NOT") else None
    target = Use(use.draft, rule._replace(args=()) if rule.numbers == [1] else rule, use.feature)
    target.entry = use.entry
    wanted = target.target()
    if isinstance(wanted, Among) and len(wanted.values) == 1:
        return f"ratio($it, {use.wanted(wanted)})"
    return f"all(meets(quotient(a, b), {use.wanted(wanted)}) for a, b in steps($it))"


@refines("xv")
def xv(use: Use) -> str:
    total = {"X": 10, "V": 5, "XV": 15}.get(use.label().upper())
    if total is None or any(total not in listed for listed in use.rule.values("SET")):
        raise NotUnderstood("its sums are not those of X and V")
    return f"neighbour_sum($it, {total * use.factor})"


@refines("neighbour sum")
def neighbour_sum(use: Use) -> str | None:
    return xv(use) if use.rule.values("SET") and use.rule.subject and use.rule.subject.name == "xv" else None


@refines("thermo")
def thermo(use: Use) -> str | None:
    rule = use.rule
    if not rule.subject or rule.subject.name != "slow":
        if any(other.implied and names(use.draft, other, use.feature) for other in use.draft.says("slow thermo")):
            raise NotUnderstood("another sentence calls the thermometers slow")
        return None
    if not any((note.sentence, note.subject) == (rule.sentence, rule.subject) for note in use.draft.says("may repeat")):
        raise NotUnderstood("it calls the thermometers slow, but says that digits increase")
    use.called = "slow thermometer"
    return "slow_thermo($it)"


@refines("mirrored parity")
def mirrored_parity(use: Use) -> str:
    (top, left), *_, (_, right) = use.feature.cells
    shift, total = left - top, top + left + 2
    image = f"c.col - {shift}, c.row + {shift}" if right > left else f"{total} - c.col, {total} - c.row"
    return f"all((c + image) % 2 == 0 for c in cells for image in [cell({image})] if image)"
