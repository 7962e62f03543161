"""Solves the link on standard input, and prints the CPU seconds of each stage and the model's size as JSON."""

from __future__ import annotations

import gc
import json
import sys
import time
from collections import defaultdict
from importlib import import_module
from typing import Any


def main() -> None:
    figures: dict[str, Any] = defaultdict(float)
    last = 0.0

    def lap(stage: str) -> None:
        nonlocal last
        figures[stage] += time.process_time() - last
        last = time.process_time()

    gc.set_threshold(50_000)  # As the command does.
    import_module("cli")
    from gridproof import solving
    from gridproof.puzzle import Puzzle

    puzzle = Puzzle(sys.stdin.read(), {"timeout": 600})
    lap("start-up")
    _ = puzzle.document
    lap("decode")
    _ = puzzle.reading
    lap("read")
    from z3model import cores
    from z3model.native import Solver

    cores.share_among(cores.cores())  # With one thread, the CPU time of each stage is its own.

    check, load = Solver.check, Solver.load

    def timed_check(*arguments: Any) -> bool | None:
        lap("encode")
        try:
            return check(*arguments)
        finally:
            lap("search")

    def counted_load(solver: Solver, text: str) -> None:
        figures["variables"] = int(text.split(maxsplit=3)[2])
        figures["clauses"] += text.count(" 0")
        load(solver, text)

    Solver.check, Solver.load = timed_check, counted_load  # type: ignore[method-assign, assignment]
    result = solving.proved(puzzle)
    lap("encode")
    solving.with_links(puzzle, result)
    lap("links")
    print(json.dumps(figures | {"verdict": result.verdict.value, "cells": len(puzzle.reading.graph.board.cells)}))


if __name__ == "__main__":
    main()
