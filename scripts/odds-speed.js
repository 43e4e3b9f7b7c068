// Times the `main` of the WebAssembly module that is named on the command line.
import { readFile } from "node:fs/promises";
import { argv, stdout } from "node:process";

const RUNS = 200;

const { instance } = await WebAssembly.instantiate(await readFile(argv[2] ?? ""));
const main = /** @type {() => number} */ (instance.exports.main);
const times = Array.from({ length: RUNS }, () => {
  const start = performance.now();
  if (main() !== 0) throw new Error("The battle was refused.");
  return performance.now() - start;
});
const [first, median] = [times[0], times.toSorted((a, b) => a - b)[RUNS / 2]].map((time) => time?.toFixed(2));

stdout.write(`Odds of 60 against 60, in WebAssembly: median ${median} ms, first run ${first} ms (${RUNS} runs)\n`);
