// Solves each line of standard input with ISS and prints a JSON line for it.
// Arguments: the ISS checkout, and the most backtracks for one puzzle.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [checkout, most] = process.argv.slice(2);
const { runSolve } = await import(pathToFileURL(`${checkout}/tools/lib/solver_analysis.js`));

function solve(input) {
  let first;
  const keepFirstGrid = ({ _internalSolver: solver }) => {
    const run = solver.run.bind(solver);
    solver.run = (mode, found) => run(mode, (grid) => ((first ??= [...grid]), found(grid)));
  };
  const { counters, exhausted, geometry } = runSolve({ input }, { maxBacktracks: +most, maxSolutions: 2 }, keepFirstGrid);
  const settled = exhausted || counters.solutions > 1;
  // ISS holds a digit as one set bit.
  const digits = first?.slice(0, geometry.numGridCells).map((bit) => 32 - Math.clz32(bit) + geometry.valueOffset);
  return { verdict: settled ? ["none", "unique", "multiple"][counters.solutions] : "unknown", digits };
}

for (const input of readFileSync(0, "utf8").split("\n")) {
  try {
    console.log(JSON.stringify(solve(input)));
  } catch (error) {
    console.log(JSON.stringify({ verdict: `error: ${error.message.split("\n")[0]}` }));
  }
}
