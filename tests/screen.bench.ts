// Prints figures of the other maps, and of the computer in a browser. It asserts nothing about time.

import { against } from "./support/computer.ts";
import { test } from "./support/fixtures.ts";
import { GAME } from "./support/front.ts";
import { passer, play, towardChungking } from "./support/players.ts";
import { Table } from "./support/table.ts";
import { frames, panning, print, timeTaps } from "./support/timings.ts";

/** As much of a Third Reich position as tells one impulse from the next. */
interface Position {
  turn: unknown;
  cup: unknown;
  impulse?: { nation: string } | null;
}

test("panning", async ({ page }) => {
  const table = await Table.start(page, "barbarossa-1941");
  await page.waitForTimeout(1000);
  print("Frame, at rest", await frames(page, () => page.waitForTimeout(2000)));
  const views = { "as the game opens": [], "zoomed in": ["Zoom in", "Zoom in"], "whole front": ["Show the whole front"] };
  for (const [view, buttons] of Object.entries(views)) {
    for (const button of buttons) await table.press(button);
    print(`Frame, panning, ${view}`, await panning(page));
  }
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
        print(`Frame, panning, ${scenario}, ${part}`, await panning(page));
        console.log(`SVG nodes, ${scenario}, ${part}: ${await page.locator("svg, svg *").count()}`);
      }
    });
  }

  test("tap to paint", async ({ page }) => {
    const table = await Table.start(page, "pacific-1941");
    const taps = await timeTaps(page);
    await play(table, towardChungking, ({ title, who }) => title === "Minor's impulse" || (title === "Repair" && who === "Japan"));
    print("Tap to paint, pacific-1941", (await taps()).answered);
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
