"""Small texts that belong to a cage or a line."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from cluegraph.geometry import around, components
from converters.reading.marks.feature import Feature


def with_labels(features: list[Feature], hints: Collection[str]) -> list[Feature]:
    """The features without the texts that are the labels of others."""
    _trim_cages(features)
    own_rule = "CORNER_TEXT" in hints
    used = _label_cages(features, anywhere="CAGE" in hints and not own_rule)
    left = [feature for feature in features if feature not in used]
    used = _label_lines(left) if "LINE" in hints and not own_rule and "CAGE" not in hints else set()
    return [feature for feature in left if feature not in used]


def _trim_cages(features: list[Feature]) -> None:
    """A detached part of a cage that lies just under another cage cannot be seen."""
    cages = [feature for feature in features if feature.kind == "cage"]
    outlines = {cage.cells for cage in cages}
    for cage in cages:
        parts = [tuple(sorted(part)) for part in components(cage.cells, around)]
        if len(parts) > 1:
            cage.cells = tuple(sorted(cell for part in parts if part not in outlines for cell in part)) or cage.cells


def _label_cages(features: list[Feature], anywhere: bool) -> set[Feature]:
    """A small text in the top left of a cage that has no label is its label, and so is a number in another corner
    if it may be `anywhere`. One that repeats the label, as where that is covered, says nothing new."""
    cages = {cell: cage for cage in features if cage.kind == "cage" for cell in cage.cells}
    cages |= {cell: cage for cage in features if cage.kind == "cage" and not cage.label for cell in cage.cells}
    texts = [f for f in features if f.kind == "text" and f.direction != (0, 0) and f.cells[0] in cages]
    used = set()
    for text in sorted(texts, key=lambda text: text.direction != (-1, -1)):
        cage = cages[text.cells[0]]
        if not cage.label and (text.direction == (-1, -1) or (anywhere and text.label.isdecimal())):
            cage.label = text.label
            used.add(text)
        elif anywhere and cage.label == text.label:
            used.add(text)
    return used


def _label_lines(features: list[Feature]) -> set[Feature]:
    """Small numbers are the labels of lines if each is at the end of one line, and no line has two."""
    ending = defaultdict(list)
    for line in (feature for feature in features if feature.kind == "line" and not feature.branches):
        for cell in line.cells if line.closed else (line.cells[0], line.cells[-1]):
            ending[cell].append(line)
    numbers = [f for f in features if f.kind == "text" and f.size < 0.45 and f.label.isdecimal()]
    owners = {text: ending[text.cells[0]][0] for text in numbers if len(ending[text.cells[0]]) == 1}
    if len(set(owners.values())) < len(numbers):
        return set()
    for text, line in owners.items():
        line.label = text.label
    return set(numbers)


def lend_totals(features: list[Feature]) -> None:
    """Small numbers also label the lines that end in their cells, or else the shapes there or the lines through them,
    if each has one such mark of its own. They stay marks themselves."""
    numbers = [
        f for f in features if f.kind == "text" and f.size < 0.45 and f.label.isdecimal() and f.direction != (0, 0)
    ]
    blank = [feature for feature in features if not feature.label and not feature.part_of] if numbers else []
    lines = [feature for feature in blank if feature.kind in ("line", "thermo", "arrow")]
    ways = (
        [(cell, line) for line in lines for cell in {line.cells[0], line.cells[-1]}],
        [(shape.cells[0], shape) for shape in blank if shape.kind == "cell"],
        [(cell, line) for line in lines for cell in line.cells],
    )
    for way in ways:
        hosts = defaultdict(list)
        for cell, host in way:
            hosts[cell].append(host)
        owners = {text: hosts[text.cells[0]][0] for text in numbers if len(hosts[text.cells[0]]) == 1}
        if len(set(owners.values())) == len(numbers):
            for text, host in owners.items():
                host.label, text.part_of = text.label, (host,)
            return
