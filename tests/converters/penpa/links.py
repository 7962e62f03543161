"""Penpa+ links built by hand from the format's own numbering, with none of the codec's help."""

import base64
import json
import zlib

LAYER = {key: {} for key in ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")}
LAYER |= {key: [] for key in ("thermo", "nobulbthermo", "arrows", "direction", "squareframe", "polygon", "killercages")}


def packed(text):
    deflater = zlib.compressobj(9, zlib.DEFLATED, -15)
    return base64.b64encode(deflater.compress(text.encode()) + deflater.flush()).decode()


def compact(data):
    return json.dumps(data, separators=(",", ":"))


def parameter(link, name):
    """The inflated text of `p` or `a`."""
    value = dict(part.split("=", 1) for part in link.partition("#")[2].split("&"))[name]
    return zlib.decompress(base64.b64decode(value), -15).decode()


class Board:
    def __init__(self, rows=4, cols=4):
        self.rows, self.cols = rows, cols
        self.count = (rows + 4) * (cols + 4)

    def cell(self, r, c):
        return (r + 2) * (self.cols + 4) + c + 2

    def vertex(self, r, c):
        return self.count + self.cell(r - 1, c - 1)

    def right_edge(self, r, c):
        return 3 * self.count + self.cell(r, c)

    def corner(self, r, c, which):
        return 4 * (self.count + self.cell(r, c)) + which

    def link(self, question=None, *, mode="solve", answer=None, drawn=None, view="0,1,1", more=None, **header):
        """`more` holds lines by number; the header takes `kind`, `title`, `source`, `rules` and `either`."""
        cells = drawn or [(r, c) for r in range(self.rows) for c in range(self.cols)]
        cells = [self.cell(*cell) for cell in cells]
        middle = self.cell((self.rows - 1) // 2, (self.cols - 1) // 2)
        middle += self.count * ((0, 3), (2, 1))[1 - self.rows % 2][1 - self.cols % 2]
        side = 38 * (max(self.rows, self.cols) + 1)
        first = (
            f"{header.get('kind', 'square')},{self.cols},{self.rows},38,{view},{side},{side},{middle},{middle},0,0,0,0,"
            f"Title: {header.get('title', '')},Author: ,{header.get('source', '')},{header.get('rules', '')},OFF,"
            f"{compact(header.get('either', False))}"
        )
        start = '["1","2","1"]~"surface"~["",1]' if mode == "solve" else '{"qa":"pu_q"}'
        lines = {0: first, 1: "[0,0,0,0]", 2: start, 3: LAYER | (question or {}), 4: "" if mode == "solve" else LAYER}
        lines |= {5: [b - a for a, b in zip([0, *cells], cells, strict=False)], 10: [3, 2, 3]} | (more or {})
        texts = [lines.get(n, "") for n in range(max(lines) + 1)]
        text = "\n".join(line if isinstance(line, str) else compact(line) for line in texts).replace("z", "zZ")
        link = f"https://swaroopg92.github.io/penpa-edit/#m={mode}&p={packed(text)}"
        return link if answer is None else f"{link}&a={packed(answer if isinstance(answer, str) else compact(answer))}"


def first_generation():
    """A board of 3 rows by 4 columns with a margin on top, and something of most kinds on it."""
    layer = [{} for _ in range(26)]
    layer[0] = {"5": 1}
    layer[1], layer[2] = {"6": 2}, {"7": 3}
    layer[5], layer[6] = {"9": 2}, {"8": 2}
    layer[11] = {"4": ["7", 1, "1"], "11": ["2_U", 1, "2"]}
    layer[12] = {"20": ["9", 1]}
    layer[16] = {"10": [2, "circle_L", 2]}
    layer[17] = {"29": [2, "inequality", 2]}
    layer[20], layer[21], layer[22], layer[23] = [[0, 1, 2]], [], [], []
    text = "\n".join(["4,3,38,1,0,0,0,nb_grid2,nb_lat2,nb_out1", compact(layer), compact(layer)])
    return f"https://opt-pan.github.io/penpa-edit/?m=solve&p={packed(text)}"
