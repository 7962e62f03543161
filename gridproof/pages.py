"""What the pages that gridproof writes have in common. They have no script and load nothing."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from cluegraph.answer import Answer
from cluegraph.geometry import Cell
from cluegraph.prospect import Prospect
from gridproof.puzzle import Puzzle
from gridproof.rendering import plate
from gridproof.terminal.console import inert

_STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; color: #1c2330; background: #fff; margin: 0 auto; max-width: 76rem; }
header { padding: 1rem 1.5rem 0; }
h1 { font-size: 1.5rem; margin: 0 0 .6rem; }
summary { cursor: pointer; color: #1a56b0; }
p { margin: .3rem 0; }
small, .note { color: #566072; }
small { display: block; }
.status { font-size: .75rem; padding: 0 .4rem; border-radius: .3rem; background: #e9ecf1; }"""


def document(title: str, style: str, header: str, body: str) -> str:
    heading = text(title or "Untitled puzzle")
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{heading}</title>
<style>{_STYLE}{style}</style>
</head>
<body>
<header><h1>{heading}</h1>{header}</header>
{body}
</body>
</html>
"""


def text(words: str) -> str:
    return escape(inert(words))


def squares(cells: Iterable[Cell]) -> str:
    return "".join(f"M{c} {r}h1v1h-1z" for r, c in sorted(set(cells)))


def figure(puzzle: Puzzle, shown: Answer | Prospect | None, over: str, label: str) -> str:
    """The image is laid out large and scaled down: at one pixel to a cell, a browser drops some letters."""
    source, (x, y, width, height) = plate(puzzle.document, puzzle.reading.graph.board, shown)
    place = f'x="{100 * x:g}" y="{100 * y:g}" width="{100 * width:g}" height="{100 * height:g}"'
    image = f'<image {place} transform="scale(.01)" href="{source}"/>'
    return f'<svg viewBox="{x} {y} {width} {height}" role="img" aria-label="{label}">{image}{over}</svg>'
