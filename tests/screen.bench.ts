// Prints the browser's figures in docs/performance.md. It asserts nothing about time.

import type { Page } from "@playwright/test";
import { against } from "./support/computer.ts";
import { slide } from "./support/fingers.ts";
import { test } from "./support/fixtures.ts";
import { atFirstMove, clearTheMap, driveOn, GAME, onScreen } from "./support/front.ts";
import { offered, passer, play, towardChungking, towardMoscow } from "./support/players.ts";
import { Table } from "./support/table.ts";
import { print } from "./support/timings.ts";

/** As much of a Third Reich position as tells one impulse from the next. */
interface Position {
  turn: unknown;
  cup: unknown;
  impulse?: { nation: string } | null;
}

/** The intervals between animation frames while something is done. */
async function frames(page: Page, during: () => Promise<void>) {
  const record = await page.evaluateHandle(() => {
    const record = { times: [] as number[], running: true };
    const tick = (time: number) => record.running && record.times.push(time) && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
    return record;
  });
  await during();
  return record.evaluate((record) => {
    record.running = false;
    return record.times.slice(1).map((time, index) => time - (record.times[index] ?? time));
  });
}

/** From now on, how long each tap takes to be painted. */
async function timeTaps(page: Page) {
  const taps = await page.evaluateHandle(() => {
    const taps: number[] = [];
    // A button acts on the click, and the map as soon as the finger lifts.
    const time = (event: PointerEvent) => {
      const onMap = (event.target as Element).matches(".map");
      if (event.pointerType !== "touch" || onMap !== (event.type === "pointerup")) return;
      // A message posted from an animation frame is handled once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => taps.push(performance.now() - event.timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    };
    addEventListener("pointerup", time, true);
    addEventListener("click", time, true);
    return taps;
  });
  // Even a quick player pauses between taps.
  const tap = page.touchscreen.tap.bind(page.touchscreen);
  page.touchscreen.tap = (x, y) => page.waitForTimeout(100).then(() => tap(x, y));
  return taps;
}

async function pan(page: Page) {
  const [west, east] = [{ x: 400, y: 450 }, { x: 1000, y: 150 }];
  for (let pass = 0; pass < 6; pass++) await slide(page, [pass % 2 ? [west, east] : [east, west]], 50);
}

test("panning", async ({ page }) => {
  const table = await Table.start(page, "barbarossa-1941");
  await page.waitForTimeout(1000);
  print("Frame, at rest", await frames(page, () => page.waitForTimeout(2000)));
  const views = { "as the game opens": [], "zoomed in": ["Zoom in", "Zoom in"], "whole front": ["Show the whole front"] };
  for (const [view, buttons] of Object.entries(views)) {
    for (const button of buttons) await table.press(button);
    await page.waitForTimeout(1000);
    print(`Frame, panning, ${view}`, await frames(page, () => pan(page)));
  }
});

test("tap to paint", async ({ page }) => {
  test.setTimeout(600_000);
  const table = await Table.start(page, "barbarossa-1941");
  const taps = await timeTaps(page);
  let builds = 0;
  await play(table, towardMoscow, ({ title, who }) => title === "Build" && who.includes("Germany") && ++builds > 1);
  print("Tap to paint", await taps.jsonValue());
});

test.describe("The Pacific", () => {
  test.describe.configure({ timeout: 900_000 });

  for (const scenario of ["pacific-1941", "world-1942"]) {
    test(`panning in ${scenario}`, async ({ page }) => {
      const table = await Table.start(page, scenario);
      if (scenario.startsWith("world")) await table.touch(page.getByRole("group", { name: "Maps" }).getByRole("button", { name: "Pacific" }));
      for (const part of ["China", "East Indies", "Whole map"]) {
        await table.press("Go to…");
        await table.press(part);
        await page.waitForTimeout(1000);
        print(`Frame, panning, ${scenario}, ${part}`, await frames(page, () => pan(page)));
        console.log(`SVG nodes, ${scenario}, ${part}: ${await page.locator("svg, svg *").count()}`);
      }
    });
  }

  test("tap to paint", async ({ page }) => {
    const table = await Table.start(page, "pacific-1941");
    const taps = await timeTaps(page);
    await play(table, towardChungking, ({ title, who }) => title === "Minor's impulse" || (title === "Repair" && who === "Japan"));
    print("Tap to paint, pacific-1941", await taps.jsonValue());
  });
});

for (const scenario of ["barbarossa-1941", "europe-1943"]) {
  test(`the computer's impulses in ${scenario}`, async ({ page }) => {
    test.setTimeout(900_000);
    // Each question to the worker holds the position, which tells what impulse is being played.
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        override postMessage(message: { question: string }, ports: unknown) {
          const { turn, cup, impulse } = (JSON.parse(message.question) as { position: Position }).position;
          performance.mark("question", { detail: impulse ? JSON.stringify([turn, cup, impulse.nation]) : "" });
          super.postMessage(message, ports as Transferable[]);
        }
      };
    });
    await against(page, scenario, { Axis: "Computer" }, "instant");
    await page.getByRole("region", { name: "Verdict" }).waitFor({ timeout: 880_000 });
    const marks = await page.evaluate(() => {
      performance.mark("question", { detail: "the end" });
      const marks = performance.getEntriesByName("question") as PerformanceMark[];
      return marks.map(({ startTime, detail }) => ({ startTime, impulse: detail as string }));
    });
    const changes = marks.filter(({ impulse }, index) => impulse !== marks[index - 1]?.impulse);
    const lasts = (index: number) => (changes[index + 1]?.startTime ?? 0) - (changes[index]?.startTime ?? 0);
    print(`The computer's impulse, ${scenario}`, changes.slice(0, -1).flatMap(({ impulse }, index) => (impulse ? [lasts(index)] : [])));
  });
}

test.describe("War in Europe's Barbarossa", () => {
  test.describe.configure({ timeout: 900_000 });

  test("panning and nodes at each zoom", async ({ page }) => {
    const table = await atFirstMove(page, "barbarossa");
    await clearTheMap(table);
    await table.press("Search");
    await page.getByRole("searchbox").fill("G1220");
    await page.keyboard.press("Enter");
    for (let press = 0; press < 4; press++) await table.press("Zoom in");
    for (let step = 0; step < 12; step++) {
      await page.waitForTimeout(1000);
      const [here, below] = await onScreen(table, ["G1220", "G1221"]);
      const view = `War in Europe, hexes of ${((below?.y ?? 0) - (here?.y ?? 0)).toFixed(0)} px`;
      print(`Frame, panning, ${view}`, await frames(page, () => pan(page)));
      console.log(`SVG nodes, ${view}: ${await page.locator("svg, svg *").count()}`);
      await table.press("Zoom out");
    }
  });

  test("tap to paint", async ({ page }) => {
    const table = await atFirstMove(page, "barbarossa");
    const taps = await timeTaps(page);
    const report = async (name: string) => print(name, await taps.evaluate((taps) => taps.splice(0)));
    for (let stacks = 0; stacks < 40; stacks++) {
      await table.press("Next unit");
      await onScreen(table, []);
      const to = offered(await table.prompt(), "destination").find(({ label }) => label === "1");
      await (to ? table.tap(to.space) : table.press("Next unit"));
      if (await table.button("Confirm").isVisible()) await table.press("Confirm");
    }
    await report("Tap to paint, War in Europe, moving stacks");
    if (await table.button("Cancel").isVisible()) await table.press("Cancel");
    for (const button of ["All", "Other orders", "Overrun all", "Confirm"]) await table.press(button);
    await clearTheMap(table);
    await play(table, driveOn("G1923"), ({ who, options }) => who.includes("Soviet") && options.includes("End movement"));
    await report("Tap to paint, War in Europe, orders and attacks for the whole front");
  });

  test("the computer's player turn", async ({ page }) => {
    const table = await against(page, "barbarossa", { Soviets: "Here", Axis: "Computer" }, "instant", GAME);
    // The Soviets pass, and the time that they take to answer is left out.
    const turns = [0];
    while (turns.length <= 3) {
      const begun = Date.now();
      await page.locator(".bar .seat", { hasText: "Soviet" }).waitFor({ timeout: 600_000 });
      turns.push((turns.pop() ?? 0) + Date.now() - begun);
      const prompt = await table.prompt();
      if (prompt.title === "Initial movement") turns.push(0);
      await passer(table, prompt);
    }
    print("The computer's player turn, War in Europe", turns.slice(0, -1));
  });
});
