"""The codes in which an address spells its clues. Each fills a known number of places, so a cut shows."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from cluegraph.errors import InputError

T = TypeVar("T")

UNKNOWN = -1
"""A clue without a number, which most genres show as `?`."""
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONG = {"-": (2, 0), "+": (3, 0), "=": (3, 4096), "@": (3, 8192), "%": (3, 8192), "*": (4, 12240), "$": (5, 77776)}
"""By the sign before a large number: how many hex digits follow, and what is added to them."""
_AFTER = "/.:_*="
"""What a sentence, Markdown or a redirect may leave at the end of an address."""


class Cut(InputError):
    def __init__(self) -> None:
        super().__init__("The puzz.link address was cut short: copy the whole of it again.")


class Damaged(InputError):
    def __init__(self) -> None:
        super().__init__("The puzz.link address is damaged: copy the whole of it again.")


class Body:
    """The part of an address after its size, read from left to right."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._end = len(text.rstrip(_AFTER))

    @property
    def finished(self) -> bool:
        return self._at >= self._end

    def peek(self) -> str:
        if self._at >= len(self._text):
            raise Cut
        return self._text[self._at]

    def take(self) -> str:
        sign = self.peek()
        self._at += 1
        return sign

    def accept(self, signs: str) -> bool:
        """Take the next character if it is one of these."""
        found = self.peek() in signs
        self._at += found
        return found

    def expect(self, sign: str) -> None:
        if not self.accept(sign):
            raise self.unexpected()

    def unexpected(self) -> InputError:
        return Cut() if self.finished else Damaged()

    def digits(self, base: int, count: int = 1) -> int:
        value = 0
        for _ in range(count):
            if self.peek() not in _DIGITS[:base]:
                raise self.unexpected()
            value = value * base + _DIGITS.index(self.take())
        return value

    def count(self) -> int:
        """A decimal number and the slash after it."""
        value = self.digits(10)
        while not self.accept("/"):
            value = value * 10 + self.digits(10)
            if value > 999:
                raise Damaged
        return value

    def number(self) -> int:
        if self.accept("."):
            return UNKNOWN
        if self.peek() not in _LONG:
            return self.digits(16)
        length, least = _LONG[self.take()]
        return least + self.digits(16, length)

    def arrow(self) -> tuple[int, int]:
        """A direction and a number. The directions are none, up, down, left and right."""
        if self.accept("-"):
            return self.digits(5), self.digits(16, 3)
        long, way = divmod(self.digits(10), 5)
        return way, UNKNOWN if not long and self.accept(".") else self.digits(16, 1 + long)

    def packed(self, places: int, base: int) -> list[int]:
        """A value for every place: five to a character in base 2, and three in base 3."""
        each = 5 if base == 2 else 3
        groups = [self.digits(base**each) for _ in range(-(-places // each))]
        return [group // base**power % base for group in groups for power in reversed(range(each))][:places]

    def spaced(self, places: int, entry: Callable[[Body], tuple[T, int]], gap: str = "g") -> dict[int, T]:
        """Entries by their places. The letter `gap` skips one place, the next letter two, and so on to z.

        `entry` also says how many empty places follow. Only those may run past the end.
        """
        found, place = {}, 0
        while place < places:
            if gap <= self.peek() <= "z":
                place += ord(self.take()) - ord(gap) + 1
                if place > places:
                    raise Damaged
            else:
                found[place], empty = entry(self)
                place += 1 + empty
        return found

    def sparse(self, places: int, entry: Callable[[Body], T], gap: str = "g") -> dict[int, T]:
        """As `spaced`, for entries that take one place each."""
        return self.spaced(places, lambda body: (entry(body), 0), gap)

    def numbers(self, places: int) -> dict[int, int]:
        return self.sparse(places, Body.number)

    def small_numbers(self, places: int) -> dict[int, int]:
        """Numbers up to 4, each in one character with up to two empty places after it."""
        return self.spaced(places, lambda body: (UNKNOWN, 0) if body.accept(".") else divmod(body.digits(15), 5)[::-1])
