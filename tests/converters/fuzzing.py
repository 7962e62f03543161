"""Seeded damage to puzzles of every format. A long run: `python -m tests.converters.fuzzing SECONDS [FIRST_SEED]`."""

import copy
import json
import random
import sys
import time
import traceback
from dataclasses import replace
from functools import cache

from cluegraph.errors import InputError
from converters import links
from converters.penpa import packing
from tests.converters.samples import RICH_FPUZZLES, RICH_MAKER, RICH_SCL, link, random_document, read

ODD = [
    None, True, False, 0, -1, 1, 2, 3, 17, 0.5, -0.0, 1e-320, 1e18, -1e299, 10**17, 10**30, float("nan"), "", " ", "x",
    "0", "-1", "²", "٣", "9" * 30, "#", "#fff", "none", "\ud83e", "\0", "a: b", "FOW", "R1C1", "R0C0", "R9C9", "R1.5C2",
    "M0 0A0 1e99 0 1 1 1e-99 0", "scale(0)", "hsl(1e999,0,0)", [], [[]], [0], [0, 0], [[0, 0]], [[0, 0], [0, 0]],
    [None],
    ["R1C1"], ["R1C1", "R1C1"], [["R1C1"]], {}, [{}], {"a": {}},
]  # fmt: skip
NOISE = [*"/+=&%#?-_ \n\"'\\{}[],:*<>0Aé", "%25", "&amp;", "p=", "scl", "\ud800", "1e9", "-1", "zO"]


@cache
def seeds():
    documents = [read(RICH_SCL), read(RICH_FPUZZLES), read(RICH_MAKER), random_document(1), random_document(4)]
    noted = links.decode(links.encode(documents[3], "sudokupad").text).native["puzzle"]
    data = [RICH_SCL, RICH_FPUZZLES, RICH_MAKER, noted]
    penpa = [links.encode(document, "penpa", edit=edit).text for document in documents for edit in (False, True)]
    whole = [json.loads(links.encode(document, "json").text) for document in (*documents, links.decode(penpa[0]))]
    texts = [*map(link, data), *penpa[:2], "scf5Do7*xtA*aMe", "{ce:[[,{v:2}],[,]],l:[{wp:[[0,0],[1,1]],c:#0}]}"]
    return data * 2 + whole, penpa, texts


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def mutated(data, pick):
    data = copy.deepcopy(data)
    for _ in range(pick.choice([1, 1, 2, 5])):
        spots = list(places(data))
        if not spots:
            break
        (holder, key), (other, name), roll = pick.choice(spots), pick.choice(spots), pick.random()
        if roll < 0.15:
            del holder[key]
        elif roll < 0.3 and isinstance(holder, dict) and isinstance(name, str):
            holder[name] = copy.deepcopy(pick.choice([other[name], *ODD]))
        else:
            holder[key] = copy.deepcopy(other[name] if roll < 0.45 else pick.choice(ODD))
    return data


def scrambled(text, pick):
    for _ in range(pick.choice([1, 1, 3])):
        start = pick.randrange(len(text) + 1)
        text = text[:start] + pick.choice(["", *NOISE]) + text[start + pick.choice([0, 1, 1, 5, 500]) :]
    return text


def damaged_penpa(url, pick):
    values = packing.parameters(url)
    name = pick.choice([key for key in "pppa" if key in values])
    lines = packing.lengthen(packing.unpack(values[name])).split("\n")
    index = min(len(lines) - 1, pick.choice([0, 3, 3, 3, 4, 5, pick.randrange(19)]))
    try:
        lines[index] = json.dumps(mutated(json.loads(lines[index]), pick))
    except ValueError:
        lines[index] = scrambled(lines[index], pick)
    if pick.random() < 0.2:
        lines[index] = scrambled(lines[index], pick)
    return packing.link_from(values | {name: packing.pack("\n".join(lines))})


def case(seed):
    pick = random.Random(seed)
    data, penpa, texts = seeds()
    if seed % 5 < 3:
        return json.dumps(mutated(pick.choice(data), pick))
    return damaged_penpa(pick.choice(penpa), pick) if seed % 5 == 3 else scrambled(pick.choice(texts), pick)


def survives(seed):
    """Whether a damaged puzzle is still read. It is then written too. Anything but `InputError` escapes."""
    try:
        document = links.decode(case(seed))
        document = replace(document, stored=None, rules="New.") if seed % 7 == 0 else document
        links.encode(document, links.TARGETS[seed // 5 % 4]).text.encode()
    except InputError as error:
        assert str(error).encode()
        return False
    return True


def main(seconds, seed=0):
    faults, first = set(), seed
    while (start := time.process_time()) < seconds:
        try:
            survives(seed)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (frame.filename, frame.lineno) not in faults:
                faults.add((frame.filename, frame.lineno))
                print(f"seed {seed}: {frame.filename}:{frame.lineno}: {error!r:.100}", flush=True)
        if time.process_time() - start > 2:
            print(f"seed {seed}: {time.process_time() - start:.1f} s", flush=True)
        seed += 1
    print(f"{seed - first} cases, {len(faults)} kinds of fault")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
