from tests.converters.reading.fuzzing import try_one


def test_random_rules_and_drawings_never_crash_the_reader():
    assert sum(try_one(seed) for seed in range(300)) > 100
