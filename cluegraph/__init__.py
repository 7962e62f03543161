"""Boards, drawings, terms, clues, solutions and verdicts. Knows no link format and no solver."""
