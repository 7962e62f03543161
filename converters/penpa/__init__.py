"""Penpa+ links on square grids: `decode` reads one, `encode` writes one."""

from __future__ import annotations

from converters.penpa.decoding import decode

__all__ = ["decode"]
