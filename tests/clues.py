"""A few clue types, made as a plug-in would make them, for the tests of what works on any clue."""

from dataclasses import dataclass

from gridproof.plugin import TRUE, Measure, Pattern, all_of, total


@dataclass(frozen=True, kw_only=True)
class Total(Measure):
    def number(self, solution):
        return sum(self.values(solution, self.cells))

    def number_term(self, model):
        return total(model.value(cell) for cell in self.cells), TRUE


@dataclass(frozen=True, kw_only=True)
class Rising(Pattern):
    def fits(self, values, solution):
        return all(a < b for a, b in self.steps(values))

    def fit_term(self, values, model):
        return all_of(a < b for a, b in self.steps(values))


@dataclass(frozen=True, kw_only=True)
class Whisper(Pattern):
    def fits(self, values, solution):
        return all(abs(a - b) >= 2 for a, b in self.steps(values))

    def fit_term(self, values, model):
        return all_of(abs(a - b) >= 2 for a, b in self.steps(values))
