"""The ways of saying each fact about a drawn line.

A sentence is a row of pieces. An opener says what is talked about: the line, its ends, its segments, some marks or
some digits. Each piece after it is one fact about that, and means what it says for the mood that it stands in.

A meaning is rules with `;` between, or nothing for a remark. A rule is `relation: arguments`, in which `#` stands for
the numbers of the piece and its opener, and `#1` for the first. `@` before a rule makes it about their marks, `@all`
only if all such marks are meant, `@1` and `@2` about the first and second, and `@0` about a picture with no name.
"""

from converters.reading.english.paths.facts.common import NOUN_PHRASE, Piece
from converters.reading.english.paths.facts.topics import CLAUSES, OPENERS, PIECES

__all__ = ["CLAUSES", "NOUN_PHRASE", "OPENERS", "PIECES", "Piece"]
