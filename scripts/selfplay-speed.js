// Sums the lines of `hexfront selfplay --json`, read from standard input.
import { stdin, stdout } from "node:process";
import { text } from "node:stream/consumers";

/** @type {{ actions: number, seconds: number }[]} */
const games = (await text(stdin)).trim().split("\n").map((line) => JSON.parse(line));
/** @param {"actions" | "seconds"} field */
const total = (field) => games.reduce((sum, game) => sum + game[field], 0);
const [actions, seconds] = [total("actions"), total("seconds")];

stdout.write(
  `Native self-play: ${Math.round(actions / seconds)} actions a second ` +
    `(${games.length} games, ${actions} actions, ${seconds.toFixed(2)} s)\n`,
);
