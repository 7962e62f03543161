"""Words for loops, snakes and paths."""

WORDS = {
    "LOOP": "loop|circuit",
    "CLOSED": "closed",
    "DIRECTED": "directed|oriented|orientated|directional",
    "ORIENTATION": "orientation|direction of travel",
    "CONNECTED": "interconnected|orthogonally connected|connected orthogonally|edge connected",
    "SNAKE": "snake",
    "PATH": "path",
    "OFF_LOOP": "non loop|non snake|off the loop|off the snake|off the path",
    "ENCLOSED": "inside the loop|inside of the loop|enclosed by the loop|lie inside the loop",
    "THIN": "one cell wide|1 cell wide|1 - cell wide|single cell wide",
    "TAIL": "tail",
    "AVOID": "avoid",
}
