import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { flick, hold, slide } from "./support/fingers.ts";
import { test } from "./support/fixtures.ts";
import { offensive } from "./support/offensive.ts";
import { onTablets, PHONE } from "./support/screens.ts";
import { type Point, Table } from "./support/table.ts";

const [WARSAW, LODZ] = ["2112", "2012"];
const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const stack = (table: Table, space: string) => table.map.locator(`.stack[data-space="${space}"]`);
const cursor = (table: Table) => table.map.locator(".cursor");
const beside = ({ x, y }: Point, by: number) => ({ x: x + by, y });

/** Does a gesture over Warsaw, and returns how far the city has moved and how much the map has grown. */
async function effect(table: Table, gesture: (warsaw: Point) => Promise<void>) {
  const [warsaw, lodz] = [await table.locate(WARSAW), await table.locate(LODZ)];
  await gesture(warsaw);
  await table.locate(WARSAW);
  const moved = await table.locate(WARSAW);
  await expect(table.page.getByRole("complementary"), "a gesture is not a tap").toHaveCount(0);
  return { moved: apart(moved, warsaw), grown: apart(moved, await table.locate(LODZ)) / apart(warsaw, lodz) };
}

test("the mouse pans and zooms the map", async ({ page }) => {
  const table = await Table.start(page);
  const pan = await effect(table, (at) => table.drag(at, beside(at, -120)));
  expect(pan.moved).toBeCloseTo(120, -1);
  expect(pan.grown).toBeCloseTo(1);

  const zoom = await effect(table, () => page.mouse.wheel(0, -200));
  expect(zoom.moved).toBeCloseTo(0, -1);
  expect(zoom.grown).toBeGreaterThan(1.2);
});

test("the map has hex numbers, city names and a key", async ({ page }) => {
  const table = await Table.start(page);
  await expect(table.map.getByText(WARSAW, { exact: true })).toBeVisible();
  await expect(table.map.getByText("Warsaw", { exact: true })).toBeVisible();
  await table.more("Key");
  await expect(page.getByRole("complementary")).toContainText(/Swamp.*Next unit to act/);
  await expectAccessible(page);
  const undrawn = await page.locator(".key use").evaluateAll((swatches) => {
    return swatches.map((use) => use.getAttribute("href") ?? "").filter((symbol) => !document.querySelector(symbol));
  });
  expect(undrawn).toEqual([]);
});

onTablets(() => {
  test("fingers and buttons pan and zoom the map, and a long press inspects", async ({ page }) => {
    const table = await Table.start(page);
    await table.press("Dismiss the report");
    const pan = await effect(table, (at) => slide(page, [[at, beside(at, -120)]]));
    expect(pan.moved).toBeCloseTo(120, -1);
    expect(pan.grown).toBeCloseTo(1);

    const spread = (at: Point) => [-1, 1].map((side): [Point, Point] => [beside(at, 60 * side), beside(at, 90 * side)]);
    const zoom = await effect(table, (at) => slide(page, spread(at)));
    expect(zoom.moved).toBeCloseTo(0, -1);
    expect(zoom.grown).toBeCloseTo(1.5, 1);
    expect((await effect(table, () => table.press("Zoom out"))).grown).toBeLessThan(0.8);

    await hold(page, await table.locate(WARSAW), () => expect(page.getByRole("complementary")).toContainText("capital"));
  });

  test("a stack moves whole in two taps, or fans out so that part of it moves", async ({ page }) => {
    const table = await offensive(page);
    await table.tap("1914");
    await table.tap("1815");
    await expect(stack(table, "1815")).toHaveAccessibleName(/ARM.*INF.*HQ/);
    expect(await table.map.locator(".ghost").count(), "reduced motion").toBe(0);

    await table.tap("1815");
    await table.tap("1815");
    const fan = page.getByRole("group", { name: "Take part of the stack" });
    await expectAccessible(page);
    await fan.getByRole("button", { name: /ARM/ }).tap();
    await expect(fan).toBeHidden();
    await table.tap("1715");
    await expect(stack(table, "1715")).toHaveAccessibleName(/^1715: Germany[^;]*ARM[^;]*$/);
    await expect(stack(table, "1815")).toHaveAccessibleName(/INF.*HQ/);
  });

  test("each overlay has a legend, and follows the pieces and the history", async ({ page }) => {
    const table = await offensive(page);
    const legend = page.getByRole("region", { name: "Legend" });
    await table.press("Overlays");
    const meanings = { Control: "Minors at war", "Zones of control": "Friendly zones", "Air range": "TAC missions", "HQ reach": "Within reach", Supply: "In supply" };
    for (const [lens, meaning] of Object.entries(meanings)) {
      await table.press(lens);
      await expect(legend.getByRole("list")).toContainText(meaning);
      await expect(table.map.locator(".overlay-shade")).toHaveCount(await legend.getByRole("listitem").count());
    }
    await table.tap("1814");
    await table.tap("1815");
    await expect(legend).toContainText(/1815.* is supplied from/);
    await expect(table.map.locator(".overlay-line")).toHaveCount(1);
    await expectAccessible(page);

    await table.more("History");
    await table.press("Previous turn");
    await expect(table.map.locator(".overlay-line")).toHaveCount(0);
    await table.press("Zones of control");
    await legend.getByLabel("Seen by").selectOption("Poland");
    await expect(legend.getByRole("listitem")).toHaveText(["Enemy zones"]);
    await table.press("Hide the overlay");
    await expect(table.map.locator(".overlay-shade")).toHaveCount(0);
  });

  test("a search, the overview and the next unit each move the view", async ({ page }) => {
    const table = await offensive(page);
    const search = async (words: string) => {
      await table.press("Search");
      await page.getByRole("searchbox").fill(words);
      return page.getByRole("complementary", { name: "Find" }).getByRole("listitem").first();
    };
    for (const [words, found] of [["KOENIGSB", "Königsberg"], ["baltic", "Sea zone"], ["2112", "Warsaw"], ["xix", "1712"]] as const) {
      await expect(await search(words)).toContainText(found);
    }
    await expectAccessible(page);
    await (await search("Łódź")).tap();
    await expect(cursor(table)).toHaveAttribute("data-cursor", LODZ);
    await (await search("spain")).tap();
    await expect(table.map.getByText("Madrid")).toBeInViewport();

    await table.press("Overview");
    const overview = page.getByRole("img", { name: /^The whole board/ });
    const { width, height } = (await overview.boundingBox()) ?? { width: 0, height: 0 };
    await overview.tap({ position: { x: 0.57 * width, y: 0.1 * height } });
    await expect(table.map.getByText("Moscow")).toBeInViewport();
    await expectAccessible(page);

    for (const space of ["2014", "2015"]) {
      await table.press("Next unit to act");
      await expect(cursor(table)).toHaveAttribute("data-cursor", space);
      expect((await table.locate(space)).clear).toBe(true);
    }
  });

  test.describe("with motion", () => {
    test.use({ contextOptions: { reducedMotion: "no-preference" } });

    test("a flick runs on, and moves are played out, in the history too", async ({ page }) => {
      const table = await offensive(page);
      await table.tap("1814");
      await table.tap("1815");
      await expect(table.map.locator(".ghost.moved")).toHaveCSS("animation-name", "ghost-moved");
      const onward = await table.map.locator(".ghost").getAttribute("style");
      await table.more("History");
      await table.press("Previous turn");
      await expect(table.map.locator(".ghost.moved")).not.toHaveAttribute("style", onward ?? "");

      const from = await table.locate("1814");
      await flick(page, from, beside(from, 60));
      await expect.poll(async () => (await table.locate("1814")).x - from.x).toBeGreaterThan(120);
    });
  });
});

test("a move and an attack by keyboard alone", async ({ page }) => {
  const table = await offensive(page);
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type("n", "n", "ArrowDown");
  await expect(page.locator(".cursor-words")).toContainText(/1713.*May act.*INF/);
  await type("i");
  await expect(page.getByRole("complementary", { name: "Inspection" })).toContainText("1713");
  await type("Escape", "Enter", "ArrowDown", "Enter");
  await expect(stack(table, "1714")).toHaveCount(1);
  await type("z");
  await expect(stack(table, "1714")).toHaveCount(0);

  for (let prompt = await table.prompt(); prompt.title !== "Declare attacks"; prompt = await table.prompt()) {
    await type(prompt.finish ? "f" : "Enter");
  }
  await type(".");
  await expect(page.locator(".cursor-words")).toContainText("May be attacked");
  await type("Enter", "Enter");
  await type("l");
  await expect(page.getByRole("complementary", { name: "Log" })).toContainText(/attack/i);

  await type("/");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await type("w", "a", "r", "s", "Enter");
  await expect(cursor(table)).toHaveAttribute("data-cursor", WARSAW);
});

test("from afar a stack shows whose it is, and a sandbox keeps the view", async ({ page }) => {
  const table = await Table.start(page);
  for (let press = 0; press < 4; press++) await page.keyboard.press("-");
  await expect(stack(table, WARSAW)).toHaveText("PO");
  await expect(table.map.getByText(WARSAW, { exact: true })).toHaveCount(0);
  const before = await table.locate(WARSAW);
  await table.more("Try it out");
  await expect(table.button("Return to the real game")).toBeVisible();
  expect(apart(await table.locate(WARSAW), before)).toBeLessThan(2);
});

test("the whole map is saved as an image", async ({ page }) => {
  const table = await Table.start(page);
  const [download] = await Promise.all([page.waitForEvent("download"), table.more("Save the map as an image")]);
  const png = await readFile(await download.path());
  expect(download.suggestedFilename()).toMatch(/^poland-1939-fall-1939.*\.png$/);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 4013]);
  expect(png.length, "a blank sheet would be far smaller").toBeGreaterThan(1_000_000);
});

test("a phone keeps its spare tools behind a button", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const table = await offensive(page);
  await expect(page.locator(".tools button:visible")).toHaveCount(3);
  await table.press("All tools");
  await table.press("Overlays");
  await expect(page.getByRole("region", { name: "Legend" })).toBeInViewport({ ratio: 1 });
});
