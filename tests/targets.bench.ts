// Prints the table of targets in docs/performance.md. It asserts nothing about time.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { CAMPAIGNS, type Turn, turnsOf } from "./support/campaigns.ts";
import { test } from "./support/fixtures.ts";
import { atFirstMove, clearTheMap, onScreen } from "./support/front.ts";
import { OPENINGS } from "./support/openings.ts";
import { FIRST_SCENARIOS, Table } from "./support/table.ts";
import { checking, milliseconds, panning, percentile, print, reopenings, timeTaps } from "./support/timings.ts";

const rows: string[][] = [];
const row = (measure: string, figure: string, target: string, isMet: boolean) => rows.push([measure, figure, target, isMet ? "Met" : "MISSED"]);

function ratio(measure: string, time: number, against: number, most: number) {
  const figure = `${(time / against).toFixed(2)} times: ${milliseconds(time)} against ${milliseconds(against)}`;
  row(measure, figure, `At most ${most.toFixed(1)} times`, time <= most * against);
}

test.describe.configure({ mode: "default", timeout: 3_600_000 });

test.afterAll(() => {
  const table = [["Measure", "Figure", "Target", ""], ["---", "---", "---", "---"], ...rows];
  const widest = (column: number) => Math.max(...table.map((cells) => cells[column]?.length ?? 0));
  console.log(table.map((cells) => `\n| ${cells.map((cell, column) => cell.padEnd(widest(column))).join(" | ")} |`).join(""));
});

test("the download of the start page, and of each game", async ({ page, baseURL }) => {
  const paths = new Set<string>();
  page.on("request", (request) => paths.add(request.url().slice(baseURL?.length).replace(/[?#].*/, "") || "index.html"));
  const megabytes = () => [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0) / 1e6;
  const startPage = async () => {
    await page.goto("about:blank");
    paths.clear();
    await page.goto("", { waitUntil: "networkidle" });
    await page.getByRole("heading", { name: "New game" }).waitFor();
  };
  await startPage();
  const hasArtwork = [...paths].some((path) => path.startsWith("maps/"));
  row("Download before the start page works", `${megabytes().toFixed(2)} MB`, "Under 1.5 MB, and no artwork", megabytes() < 1.5 && !hasArtwork);
  for (const [game, scenario] of Object.entries(FIRST_SCENARIOS)) {
    await startPage();
    paths.clear();
    await Table.start(page, scenario, game);
    console.log(`Further download for ${game}: ${megabytes().toFixed(2)} MB`);
  }
});

test("panning the largest map at each zoom", async ({ page }) => {
  const mean = (times: number[]) => times.reduce((sum, time) => sum + time) / times.length;
  await page.setContent('<html style="touch-action: none">');
  const empty = mean(await panning(page, 2));
  const table = await atFirstMove(page, "barbarossa");
  await clearTheMap(table);
  await table.press("Search");
  await page.getByRole("searchbox").fill("G1220");
  await page.keyboard.press("Enter");
  for (let press = 0; press < 4; press++) await table.press("Zoom in");
  const means = [];
  while (means.length < 12) {
    const times = await panning(page, 2);
    const [here, below] = await onScreen(table, ["G1220", "G1221"]);
    const [hex, nodes] = [((below?.y ?? 0) - (here?.y ?? 0)).toFixed(0), await page.locator("svg, svg *").count()];
    print(`Frame, panning War in Europe, hexes of ${hex} px, ${nodes} SVG nodes`, times);
    means.push(mean(times));
    await table.press("Zoom out");
  }
  ratio("Panning the largest map, against an empty page", Math.max(...means), empty, 1.1);
});

for (const [name, { start, play }] of Object.entries(OPENINGS)) {
  for (const { pace, rate, most } of [{ pace: "", rate: 1, most: 50 }, { pace: ", slowed four times", rate: 4, most: 100 }]) {
    const measure = `Tap to paint, ${name}${pace}`;
    test(measure, async ({ page, context }) => {
      const table = await start(page);
      await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
      const taps = await timeTaps(page);
      await play(table);
      const { answered: times, followed } = await taps();
      print(measure, times);
      print(`${measure}, with all that follows`, followed);
      row(measure, `${milliseconds(percentile(times, 0.95))}, of ${times.length} taps`, `Under ${most} ms`, percentile(times, 0.95) < most);
    });
  }
}

/** Imports a turn's file on the start page, and goes on to its game. */
async function receive(page: Page, turn: Turn | undefined) {
  if (!turn) throw new Error("The campaign is too short");
  await page.getByRole("link", { name: "Start page" }).tap();
  const check = await checking(page, turn.file());
  await page.locator(".bar").waitFor();
  const onward = page.getByRole("button", { name: /^Go to (my turn|the game)$/ });
  if (await onward.isVisible()) await onward.tap();
  await Table.opened(page);
  // Only a check that keeps the player waiting shows its progress.
  if (check.time > 3000) expect.soft(check.hasProgress, "A long check shows its progress").toBe(true);
  return { ...check, history: turn.history };
}

for (const [name, campaign] of Object.entries(CAMPAIGNS)) {
  test(`the longest campaign of ${name}`, async ({ page, otherDevice }) => {
    const turns = turnsOf(campaign);
    const tenth = (turns.at(-2)?.history ?? 0) / 10;
    const distances = turns.map(({ history }) => Math.abs(history - tenth));
    const usual = distances.indexOf(Math.min(...distances));

    await Table.start(otherDevice, campaign.scenario, campaign.game);
    const first = await reopenings(otherDevice);
    const early = { lacks: await receive(otherDevice, turns[usual]), has: await receive(otherDevice, turns[usual + 1]) };
    await otherDevice.close();

    await Table.start(page, campaign.scenario, campaign.game);
    const late = { lacks: await receive(page, turns.at(-2)), has: await receive(page, turns.at(-1)) };
    ratio(`Opening the last turn, ${name}`, percentile(await reopenings(page), 0.5), percentile(first, 0.5), 2);
    for (const device of ["lacks", "has"] as const) {
      const measure = `Checking a turn, ${name}, on a device that ${device} the game`;
      ratio(measure + (late[device].hasProgress ? ", with progress shown" : ""), late[device].time, early[device].time, late.lacks.history / early.lacks.history);
    }
  });
}
