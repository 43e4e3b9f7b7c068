import { expect } from "@playwright/test";
import { slide } from "./support/fingers.ts";
import { test } from "./support/fixtures.ts";
import { type Point, Table } from "./support/table.ts";

const [WARSAW, LODZ] = ["2112", "2012"];
const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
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

test("fingers pan and zoom the map", async ({ page }) => {
  const table = await Table.start(page);
  const pan = await effect(table, (at) => slide(page, [[at, beside(at, -120)]]));
  expect(pan.moved).toBeCloseTo(120, -1);
  expect(pan.grown).toBeCloseTo(1);

  const spread = (at: Point) => [-1, 1].map((side): [Point, Point] => [beside(at, 60 * side), beside(at, 90 * side)]);
  const zoom = await effect(table, (at) => slide(page, spread(at)));
  expect(zoom.moved).toBeCloseTo(0, -1);
  expect(zoom.grown).toBeCloseTo(1.5, 1);
});

test("the map has hex numbers, city names and a key", async ({ page }) => {
  const table = await Table.start(page);
  await expect(table.map.getByText(WARSAW, { exact: true })).toBeVisible();
  await expect(table.map.getByText("Warsaw", { exact: true })).toBeVisible();
  await table.press("Key");
  await expect(page.getByRole("complementary")).toContainText("Swamp");
  const undrawn = await page.locator(".key use").evaluateAll((swatches) => {
    return swatches.map((use) => use.getAttribute("href") ?? "").filter((symbol) => !document.querySelector(symbol));
  });
  expect(undrawn).toEqual([]);
});
