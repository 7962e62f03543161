"""Asking for a link. A terminal's own line editing cuts a line off at a few thousand characters, so it is bypassed."""

from __future__ import annotations

import os
import sys

from converters import limits

_QUESTION = "Paste a Penpa+ or SudokuPad link, then press Enter: "
_ERASE, _KILL, _END = b"\x7f\x08", b"\x15", b"\x04"
_LULL = 0.15
"""Seconds of silence after a line break that end the input: a link may be pasted wrapped over several lines."""


def ask() -> bytes:
    if sys.platform == "win32":
        print(_QUESTION, end="", file=sys.stderr, flush=True)
        return sys.stdin.readline().encode()
    import termios

    terminal = sys.stdin.fileno()
    before, during = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
    during[3] &= ~(termios.ICANON | termios.ECHO)
    during[6][termios.VMIN], during[6][termios.VTIME] = 1, 0
    termios.tcsetattr(terminal, termios.TCSANOW, during)
    try:
        return _typed(terminal)
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, before)
        print(file=sys.stderr)


def _typed(terminal: int) -> bytes:
    """What is typed is counted, not echoed: a link would fill the screen."""
    import select

    typed = bytearray()
    while len(typed) <= limits.MAX_INPUT:
        progress = f"({len(typed):,} characters)" if typed else ""
        print(f"\r{_QUESTION}{progress:<22}\r{_QUESTION}{progress}", end="", file=sys.stderr, flush=True)
        if typed.endswith((b"\n", b"\r")) and not select.select([terminal], [], [], _LULL)[0]:
            break
        for key in os.read(terminal, 65536) or _END:
            if key in _END:
                return bytes(typed)
            if key in _ERASE:
                del typed[-1:]
            elif key in _KILL:
                typed.clear()
            else:
                typed.append(key)
    return bytes(typed)
