"""How long a warm workbench takes from a change to its verdict, and to its candidates."""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from statistics import median
from typing import Any

import requests

from benchmarks.timing import GRIDPROOF, ROOT, table


class _Client:
    def __init__(self, address: str) -> None:
        self._base, _, self._query = address.partition("/?")
        self._session = requests.Session()
        self._session.trust_env = False
        self._revision = 0
        self.found: dict[str, Any] = {}

    def change(self, **change: object) -> float:
        start = time.monotonic()
        self._session.post(f"{self._base}/change?{self._query}", json=change).raise_for_status()
        self.found = {}
        return start

    def wait(self, key: str) -> float:
        while key not in self.found and "done" not in self.found:
            view = self._session.get(f"{self._base}/view?{self._query}&after={self._revision}").json()
            self._revision, self.found = view["revision"], view["found"]["main"]
        return time.monotonic()


def after_a_change(puzzles: Sequence[dict[str, Any]], rounds: int) -> None:
    """Each puzzle is pasted, and then its clues are switched off one at a time until it has several solutions."""
    lines = []
    with tempfile.TemporaryDirectory() as cache:
        command, env = [*GRIDPROOF, "serve", "--no-browser", "--port", "0"], os.environ | {"GRIDPROOF_CACHE": cache}
        with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                client = _Client(server.stdout.readline().strip() if server.stdout else "")
                lines = [(puzzle["title"], _times(client, puzzle["link"], rounds)) for puzzle in puzzles]
            finally:
                server.terminate()
    lines.append(("Median", list(map(median, zip(*(times for _, times in lines), strict=True)))))
    heads = ["Puzzle", "verdict", "verdict of the draft", "its candidates"]
    table("Wall seconds after a change", heads, [[name, *(f"{t:.2f}" for t in times)] for name, times in lines])


def _times(client: _Client, link: str, rounds: int) -> list[float]:
    client.change(link=link, tries=[])
    client.wait("verdict")
    tries = []
    for piece in client.found["pieces"]:
        tries.append({"kind": "off", "piece": piece["key"]})
        client.change(tries=tries)
        client.wait("verdict")
        if client.found.get("verdict") == "multiple":
            break
    turns = []
    for _ in range(rounds):
        start = client.change(tries=[])
        whole = client.wait("verdict") - start
        start = client.change(tries=tries)
        turns.append([whole, client.wait("verdict") - start, client.wait("pencilled_whole") - start])
    return list(map(median, zip(*turns, strict=True)))
