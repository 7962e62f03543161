"""The report as one HTML page. It has no script and loads nothing: pointing at a line highlights it through CSS."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from cluegraph.answer import Answer
from cluegraph.geometry import Cell
from cluegraph.prospect import Prospect
from gridproof.checks import APPS
from gridproof.pages import document, figure, squares, text
from gridproof.terminal.wording import status_of

if TYPE_CHECKING:
    from gridproof.puzzle import Puzzle
    from gridproof.verification.report import Finding, Report

_STYLE = """
h2 { font-size: 1rem; margin: 1.3rem 0 .3rem; }
.verdict { font-weight: 600; margin: 0; padding: .6rem 1rem; border-radius: .4rem; background: #fdf0cf; }
.verdict.unique { background: #d9f3df; }
.verdict.none, .verdict.multiple { background: #fbdedb; }
main { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 2rem; padding: 0 1.5rem 3rem; }
#grid { position: sticky; top: 0; align-self: start; padding-top: 1rem; background: #fff; }
#grid > svg { display: block; width: 100%; max-height: 94vh; }
.light { visibility: hidden; fill: #ffb000; fill-opacity: .5; mix-blend-mode: multiply; }
ul { list-style: none; margin: 0; padding: 0; }
li { padding: .1rem .5rem; border-left: 3px solid #d5d9e0; margin: 2px 0; }
li[id] { border-color: #ffb000; }
[tabindex]:hover, [tabindex]:focus { background: #fff3d6; outline: none; }
pre { overflow-x: auto; font-size: .8rem; line-height: 1.2; }
.answers { display: flex; gap: 1rem; }
.answers svg { flex: 1; min-width: 0; max-width: 26rem; }
.answers .light { visibility: visible; fill-opacity: .3; }
.status.used { background: #d9f3df; }
.status.unread { background: #fbdedb; }
@media (max-width: 50rem) { main { display: block; } #grid > svg { max-height: 45vh; } }
"""


def page(report: Report, puzzle: Puzzle | None) -> str:
    verdict, *findings = report.findings
    body, style = "", _STYLE
    if puzzle:
        writer = _Writer(puzzle)
        sections = "\n".join([*map(writer.finding, findings), writer.links(report), writer.reading(report)])
        body = f'<main>\n<div id="grid">{writer.grid()}</div>\n<div>\n{sections}\n</div>\n</main>'
        style += writer.style()
    header = f'<p class="verdict {report.verdict}">{text(verdict.title)}</p>'
    return document(puzzle.heading if puzzle else "", style, header, body)


class _Writer:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._lights: list[str] = []

    def finding(self, finding: Finding) -> str:
        cells = {cell for item in finding.items for cell in item.cells}
        parts = [f"<h2{self._pointing(cells)}>{text(finding.title)}</h2>"]
        if finding.items:
            lines = (self._line(text(item.text), item.cells, item.details) for item in finding.items)
            parts.append(f"<ul>{''.join(lines)}</ul>")
        if finding.answers:
            light = f'<path class="light" d="{squares(cells)}"/>'
            pictures = (self._picture(answer, light) for answer in finding.answers)
            parts.append(_folded(f'<div class="answers">{"".join(pictures)}</div>'))
        elif finding.prospect:
            parts.append(_folded(self._picture(finding.prospect)))
        elif finding.drawing:
            parts.append(_folded("<pre>" + "\n".join(map(text, finding.drawing)) + "</pre>"))
        if finding.note and not (finding.answers or finding.prospect):
            parts.append(f'<p class="note">{text(finding.note)}</p>')
        return f"<section>{''.join(parts)}{_anchors(finding.links)}</section>"

    def links(self, report: Report) -> str:
        if not report.result.links or any(finding.links for finding in report.findings):
            return ""
        anchors = _anchors((APPS[app], link) for app, link in report.result.links.items())
        return f"<section><h2>Links with the answer check</h2>{anchors}</section>"

    def reading(self, report: Report) -> str:
        lines = [
            self._line(f'<span class="status {n.status}">{status_of(n)}</span> {text(n.text)}', n.cells, [n.meaning])
            for n in self._puzzle.reading.notes
        ]
        lines += [f'<li><span class="status">warning</span> {text(warning)}</li>' for warning in report.warnings]
        return f'<section id="reading"><h2>How the rules were read</h2><ul>{"".join(lines)}</ul></section>'

    def grid(self) -> str:
        """Call this last: it holds a highlight for each line written so far."""
        lights = (f'<path class="light" id="light{n}" d="{path}"/>' for n, path in enumerate(self._lights))
        return self._picture(None, "".join(lights))

    def style(self) -> str:
        shown = (f"body:has(#line{n}:is(:hover, :focus)) #light{n}" for n in range(len(self._lights)))
        return "".join(f"{selector} {{ visibility: visible; }}\n" for selector in shown)

    def _line(self, markup: str, cells: Iterable[Cell], details: Iterable[str]) -> str:
        return f"<li{self._pointing(cells)}>{markup}{''.join(f'<small>{text(line)}</small>' for line in details)}</li>"

    def _pointing(self, cells: Iterable[Cell]) -> str:
        if not (path := squares(cells)):
            return ""
        self._lights.append(path)
        return f' id="line{len(self._lights) - 1}" tabindex="0"'

    def _picture(self, shown: Answer | Prospect | None, over: str = "") -> str:
        label = "The puzzle" if shown is None else "A solution" if isinstance(shown, Answer) else "The candidates"
        return figure(self._puzzle, shown, over, label)


def _folded(markup: str) -> str:
    """Digits of a solution are not shown until they are asked for."""
    return f"<details><summary>Show</summary>{markup}</details>"


def _anchors(links: Iterable[tuple[str, str]]) -> str:
    anchors = [f'<a href="{escape(link)}">{text(caption)}</a>' for caption, link in links]
    return f"<p>{' | '.join(anchors)}</p>" if anchors else ""
