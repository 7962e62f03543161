"""Named symbols as plain marks, for formats and pictures that do not know the names, and back again."""

from __future__ import annotations

from converters.symbols.catalogue import expand
from converters.symbols.recognising import recognise

__all__ = ["expand", "recognise"]
