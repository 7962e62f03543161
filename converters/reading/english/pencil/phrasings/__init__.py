"""The ways of making each statement that the genres are made of. The first that fits a clause is taken."""

from converters.reading.english.pencil.phrasings import general, lines, objects, regions, shading

PHRASINGS = [phrasing for topic in (general, lines, shading, objects, regions) for phrasing in topic.PHRASINGS]
