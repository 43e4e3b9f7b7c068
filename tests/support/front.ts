// War in Europe, whose map is too large to be worked by what is drawn on it. Hexes are found by their numbers.

import type { Page } from "@playwright/test";
import { trace } from "./fingers.ts";
import { passer, play, type Player } from "./players.ts";
import { type Point, type Prompt, Table } from "./table.ts";

export const GAME = "war-in-europe";

/** What each sheet adds to its columns and rows. */
const SHEETS: Record<string, [number, number]> = {
  A: [0, 34], B: [38, 0], C: [38, 33], D: [38, 66], E: [38, 99], F: [98, 0], G: [98, 33], H: [98, 66], J: [98, 99],
};

/** In map units. */
export function centre(hex: string): Point {
  const [columns, rows] = SHEETS[hex.charAt(0)] ?? [0, 0];
  const [column, row] = [columns + Number(hex.slice(1, 3)), rows + Number(hex.slice(3))];
  return { x: 100 * Math.sqrt(0.75) * column, y: 100 * row + (column % 2 ? 0 : 50) };
}

/** Where hexes are on the screen once the camera is at rest. */
export const onScreen = (table: Table, hexes: string[]) =>
  table.map.evaluate(async (map, points) => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    // The pieces follow the camera on a timer, and timers fire in their order.
    await new Promise((drawn) => setTimeout(drawn));
    await Promise.allSettled(map.getAnimations({ subtree: true }).map((glide) => glide.finished));
    const matrix = map.querySelector<SVGSVGElement>(".play > svg")?.getScreenCTM() ?? undefined;
    return points.map((point) => new DOMPoint(point.x, point.y).matrixTransform(matrix)).map(({ x, y }) => ({ x, y }));
  }, hexes.map(centre));

export async function tapHex(table: Table, hex: string) {
  for (const { x, y } of await onScreen(table, [hex])) await table.page.touchscreen.tap(x, y);
}

export async function draw(table: Table, hexes: string[], meanwhile?: () => Promise<void>) {
  await trace(table.page, await onScreen(table, hexes), meanwhile);
}

export async function clearTheMap(table: Table) {
  if (await table.button("Dismiss the report").isVisible()) await table.press("Dismiss the report");
  await table.press("Show the whole front");
}

export async function figure(table: Table, label: string) {
  return Number(await table.bar.locator(".odds div", { hasText: label }).locator("dd").innerText());
}

export const isAxisMovement = ({ who, options }: Prompt) =>
  who.includes("Axis") && options.includes("End movement") && options.includes("Lasso");

/** Keeps the set-up and the proposed air commitments. */
export async function atFirstMove(page: Page, scenario: string) {
  const table = await Table.start(page, scenario, GAME);
  await play(table, passer, isAxisMovement);
  return table;
}

/** The Axis sends all that can move to one hex, and makes every attack that is proposed. Its enemy does nothing. */
export const driveOn = (goal: string): Player => async (table, prompt) => {
  const { who, options } = prompt;
  const offers = async (label: string) => (await table.prompt()).options.includes(label);
  const confirmOr = async (otherwise: () => Promise<void>) => {
    const { confirm } = await table.prompt();
    await (confirm ? table.press(confirm) : otherwise());
  };
  if (isAxisMovement(prompt)) {
    if (prompt.confirm) {
      await table.press(prompt.confirm);
      await confirmOr(() => table.press("Cancel"));
    }
    if (await offers("All")) {
      await table.press("All");
      await table.press("Send far");
      await clearTheMap(table);
      await tapHex(table, goal);
      await confirmOr(() => table.press("Back").then(() => table.press("Cancel")));
    }
    const after = await table.prompt();
    if (after.title === prompt.title) await passer(table, after);
  } else if (who.includes("Axis") && options.includes("Propose attacks")) {
    await table.press("Propose attacks");
    await passer(table, await table.prompt());
  } else {
    await passer(table, prompt);
  }
};
