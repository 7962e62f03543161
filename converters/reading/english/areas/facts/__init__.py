"""The ways of saying each fact. Besides marks and `GRID`, a fact can be `on`:

| Topic | The clause is about |
|---|---|
| `SIDE`, `SIDES`, `LOOP` | shaded or unshaded cells; the cells of each colour; cells on or off the loop |
| `ISLAND`, `PIECE`, `REGION` | connected cells of one colour; areas that the solver draws; those in place of boxes |

A clause about one of these may state several facts, which take their words in the order in which they are listed.
"""

from converters.reading.english.areas.facts import counting, marks, shading, sums, zones

FACTS = [fact for topic in (sums, shading, zones, marks, counting) for fact in topic.FACTS]
