"""Measure gridproof and print the tables of docs/speed.md.

compare  whole processes against ISS, on --speed             stages   our time by stage, on --speed
scale    the large puzzles in benchmarks/puzzles             batch    times and --jobs 2, on --corpus

These four run by default. The slow ones run only when named:

int      against --encoding int, on --speed                  memory   a batch of 2,000 from --corpus
agree    ISS's verdicts against ours, on --corpus
convert  clues before and after conversion, on --corpus      strip    answers left after --answer strip, on --corpus
scripts  the kept scripts, or --scripts, on --corpus         language the two rule sets, and hostile scripts
release  --rule-sets against --release                        reports  verify on --rule-sets and drafts of them
texts    long rules texts, from --corpus
explain  solving paths, on --corpus                           rated    difficulties against those of --rated
workbench  from a change to its verdict and candidates, on --speed
"""

from __future__ import annotations

import argparse
from pathlib import Path

from benchmarks import compare, conversion, corpus, iss_agree, paths, scale, scripting, waiting, workbench
from benchmarks.timing import rows

NEEDS = {
    "compare": ("speed", "iss"),
    "int": ("speed",),
    "stages": ("speed",),
    "scale": (),
    "batch": ("corpus",),
    "memory": ("corpus",),
    "convert": ("corpus",),
    "strip": ("corpus",),
    "scripts": ("corpus",),
    "language": (),
    "explain": ("corpus",),
    "rated": ("rated",),
    "release": ("rule_sets", "release"),
    "reports": ("rule_sets",),
    "texts": ("corpus",),
    "workbench": ("speed",),
    "agree": ("corpus", "iss"),
}
USUAL = ("compare", "stages", "scale", "batch")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", default=USUAL, help="the measurements to make")
    parser.add_argument("--speed", type=Path, help="JSON lines with `link`, `iss`, `title` and `tags`; may be gzipped")
    parser.add_argument("--corpus", type=Path, help="JSON lines with `link`; may be gzipped")
    parser.add_argument("--iss", type=Path, help="a checkout of sigh/Interactive-Sudoku-Solver")
    parser.add_argument("--scripts", type=Path, default=scripting.KEPT, help="a folder of scripts named by corpus id")
    parser.add_argument("--rule-sets", type=Path, help="a folder with the two rule sets, as benchmarks.waiting has it")
    parser.add_argument("--rated", type=Path, help="lines that each have a name, 81 digits and a rating")
    parser.add_argument("--release", type=Path, help="a checkout of an earlier gridproof")
    parser.add_argument("--seconds", type=int, default=20, help="the timeout for each script (default 20)")
    parser.add_argument("--jobs", type=int, default=2, help="processes for the scripts (default 2)")
    parser.add_argument("--tag", help="only the puzzles of --speed with this tag")
    parser.add_argument("--rounds", type=int, default=3, help="turns for each puzzle; the median counts (default 3)")
    parser.add_argument(
        "--sample", type=int, default=250, help="fully read puzzles to take from --corpus (default 250)"
    )
    args = parser.parse_args()
    for part in args.parts:
        if part not in NEEDS:
            parser.error(f"there is no part called {part}")
        for option in NEEDS[part]:
            if not (path := getattr(args, option)) or not path.exists():
                parser.error(f"{part} needs --{option.replace('_', '-')} with a path that exists")

    puzzles = [row for row in rows(args.speed) if args.tag in (None, *row["tags"])] if args.speed else []
    if "compare" in args.parts:
        compare.against_iss(puzzles, args.iss, args.rounds)
    if "int" in args.parts:
        compare.against_int(puzzles)
    if "stages" in args.parts:
        compare.by_stage(puzzles)
    if "workbench" in args.parts:
        workbench.after_a_change(puzzles, args.rounds)
    if "scale" in args.parts:
        scale.large_puzzles()
    if "strip" in args.parts:
        conversion.leaks([row | {"link": row["published"]} for row in rows(args.corpus)])
    if "language" in args.parts:
        scripting.rule_sets(args.rounds)
        scripting.refusals()
    if "scripts" in args.parts:
        scripting.kept_scripts(list(rows(args.corpus)), args.scripts, args.seconds, args.jobs)
    if "release" in args.parts:
        waiting.against_release(args.rule_sets, args.release)
    if "explain" in args.parts:
        paths.of_the_corpus(rows(args.corpus))
    if "rated" in args.parts:
        paths.against_ratings(args.rated)
    if "reports" in args.parts:
        waiting.reports(args.rule_sets)
    if "texts" in args.parts:
        waiting.long_texts(list(rows(args.corpus)))
    if any("corpus" in NEEDS[part] and part not in ("strip", "scripts", "texts", "explain") for part in args.parts):
        sample = list(corpus.fully_read(args.corpus, args.sample))
        if "batch" in args.parts:
            corpus.batch_times(sample)
        if "memory" in args.parts:
            corpus.memory(sample)
        if "convert" in args.parts:
            conversion.fidelity(sample)
        if "agree" in args.parts:
            iss_agree.agreement(sample, args.iss)


if __name__ == "__main__":
    main()
