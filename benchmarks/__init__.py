"""Speed measurements. `python -m benchmarks --help` lists them, and docs/speed.md has the figures."""
