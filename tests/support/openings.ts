// A stretch of real play in each game, whose taps the benchmark times.

import type { Page } from "@playwright/test";
import { atFirstMove, clearTheMap, driveOn, onScreen } from "./front.ts";
import { offered, passer, play, type Player, towardMoscow } from "./players.ts";
import { Table } from "./table.ts";
import { pass } from "./world.ts";

export interface Opening {
  start: (page: Page) => Promise<Table>;
  play: (table: Table) => Promise<unknown>;
}

/** Confirms the order in hand if it is whole. */
async function settle(table: Table) {
  const { confirm, options } = await table.prompt();
  if (confirm) await table.press(confirm);
  else if (options.includes("Cancel")) await table.press("Cancel");
}

/** Buys or sends one each of the first few kinds in the bar. */
async function takeSome(table: Table) {
  await table.prompt();
  const kinds = table.bar.locator('.tally [aria-label="One more"]:not([aria-disabled=true])');
  for (let kind = 0; kind < Math.min(3, await kinds.count()); kind++) await table.touch(kinds.nth(kind));
}

const WORLD_TARGETS: Record<string, string[]> = {
  Germany: ["France", "Normandy Bordeaux", "Yugoslavia", "Sea Zone 110"],
  Japan: ["Yunnan", "Hunan", "Anhwe", "Chahar"],
};

const warlord: Player = async (table, prompt) => {
  const targets = WORLD_TARGETS[prompt.who.split(" ")[0] ?? ""];
  if (targets && prompt.title.startsWith("Purchase")) await takeSome(table);
  for (const target of prompt.title === "Combat move" ? (targets ?? []) : []) {
    await table.tap(target);
    await takeSome(table);
    await settle(table);
  }
  await pass(table, await table.prompt());
};

/** Germany's easternmost stacks go as far east as they can, and it attacks wherever it may. */
const eastward: Player = async (table, prompt) => {
  if (!prompt.who.includes("Germany")) return passer(table, prompt);
  const eastmost = <T extends { x: number }>(marks: T[]) => marks.toSorted((a, b) => b.x - a.x);
  const offensive = prompt.options.find((option) => /offensive/i.test(option));
  if (prompt.title.startsWith("Options") && offensive) await table.press(offensive);
  for (const from of prompt.title.startsWith("Movement") ? eastmost(offered(prompt, "source")).slice(0, 20) : []) {
    await table.tap(from.space);
    const [to] = eastmost(offered(await table.prompt(), "destination"));
    if (to && to.x > from.x) await table.tap(to.space);
    await settle(table);
  }
  for (const target of eastmost(offered(prompt, "target")).slice(0, 6)) {
    await table.tap(target.space);
    await settle(table);
    if ((await table.prompt()).title !== prompt.title) return;
  }
  await passer(table, await table.prompt());
};

async function moveTheFront(table: Table) {
  for (let stacks = 0; stacks < 20; stacks++) {
    await table.press("Next unit");
    await onScreen(table, []);
    const to = offered(await table.prompt(), "destination").find(({ label }) => label === "1");
    await (to ? table.tap(to.space) : table.press("Next unit"));
    if (await table.button("Confirm").isVisible()) await table.press("Confirm");
  }
  if (await table.button("Cancel").isVisible()) await table.press("Cancel");
  for (const button of ["All", "Other orders", "Overrun all", "Confirm"]) await table.press(button);
  await clearTheMap(table);
  await play(table, driveOn("G1923"), ({ who, options }) => who.includes("Soviet") && options.includes("End movement"));
}

export const OPENINGS: Record<string, Opening> = {
  "Third Reich": {
    start: (page) => Table.start(page, "barbarossa-1941"),
    play: (table) => {
      let builds = 0;
      return play(table, towardMoscow, ({ title, who }) => title === "Build" && who.includes("Germany") && ++builds > 1);
    },
  },
  "Global 1940": {
    start: (page) => Table.start(page, "short", "global-1940"),
    play: (table) => play(table, warlord, ({ title, who }) => title.startsWith("Purchase") && who.startsWith("USA")),
  },
  "War in Europe": { start: (page) => atFirstMove(page, "barbarossa"), play: moveTheFront },
  "Advanced Third Reich": {
    start: (page) => Table.start(page, "barbarossa", "advanced-third-reich"),
    play: (table) => play(table, eastward, ({ title, who }) => title.startsWith("Movement") && who.includes("Allies")),
  },
};
