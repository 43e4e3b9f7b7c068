import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { stage } from "./support/staging.ts";
import { Table } from "./support/table.ts";

const [KIEV, VLADIVOSTOK] = ["2711", "P7711"];

const mapButton = (table: Table, name: string) => table.page.getByRole("group", { name: "Maps" }).getByRole("button", { name });
const stack = (table: Table, space: string) => table.map.locator(`.stack[data-space="${space}"]`);
const pose = (table: Table) => table.map.locator(".world").evaluate((world: HTMLElement) => world.style.transform.split(" scale")[0]);

async function turnTo(table: Table, name: string) {
  await table.touch(mapButton(table, name));
  await expect(mapButton(table, name)).toHaveAttribute("aria-pressed", "true");
}

test("each map keeps its view, and an SR goes from one to the other", { tag: "@core" }, async ({ page }) => {
  const table = await stage(page, "world-1939", (position) => {
    Object.assign(position, { phase: "redeployment", queue: ["USSR"], air: [], navy: [] });
    position.units = [{ nation: "USSR", front: "3-3 INF", place: KIEV }];
  });
  await expect(mapButton(table, "Pacific")).toHaveText("Pacific");
  await table.tap(KIEV);
  await expect(mapButton(table, "Pacific")).toContainText(/\d+ to tap/);
  const inEurope = await pose(table);

  await turnTo(table, "Pacific");
  await expect(stack(table, KIEV)).toHaveCount(0);
  await table.press("Go to…");
  await table.press("Manchukuo");
  const inAsia = await pose(table);
  await page.keyboard.press("x");
  await expect.poll(() => pose(table)).toBe(inEurope);
  await turnTo(table, "Pacific");
  await expect.poll(() => pose(table)).toBe(inAsia);

  await table.tap(VLADIVOSTOK);
  await expect(stack(table, VLADIVOSTOK)).toHaveAttribute("aria-label", /USSR 3-3 INF/);

  await turnTo(table, "Europe");
  await table.press("Log");
  await table.touch(page.getByRole("button", { name: /redeploys to Vladivostok/ }));
  await expect(mapButton(table, "Pacific")).toHaveAttribute("aria-pressed", "true");
  await expect(stack(table, VLADIVOSTOK)).toBeInViewport();
});

test("a step opens on its own map, and a search finds a place on the other", async ({ page }) => {
  const table = await stage(page, "world-1939", (position) => Object.assign(position, { phase: "redeployment", queue: ["Japan"] }));
  await expect(mapButton(table, "Pacific")).toHaveAttribute("aria-pressed", "true");
  await table.press("Search");
  await page.getByRole("searchbox").fill("Berlin");
  await page.keyboard.press("Enter");
  await expect(mapButton(table, "Europe")).toHaveAttribute("aria-pressed", "true");
  await expect(table.map.getByText("Berlin", { exact: true })).toBeInViewport();
});

test("a player's own Pacific map serves the Pacific game, and stays out of Europe's", async ({ page }) => {
  const table = await Table.start(page, "pacific-1941");
  const map = (await readFile("dist/data/third-reich/pacific.json", "utf8")).replace('"Imphal"', '"Kohima"');
  await table.more("Map, charts and scenario");
  await table.press("Save as a scenario");
  await expect(page.getByText("is now among the scenarios")).toBeVisible({ timeout: 60_000 });
  await page.getByLabel("Load for new games").setInputFiles({ name: "pacific.json", mimeType: "application/json", buffer: Buffer.from(map) });
  await expect(page.getByText("now use your Pacific map")).toBeVisible({ timeout: 60_000 });

  const own = await page.evaluate(() => Object.keys(localStorage).flatMap((key) => /own-.*/.exec(key) ?? []));
  await page.goto("#/");
  await Table.start(page, own[0]);
  await table.press("Search");
  await page.getByRole("searchbox").fill("Kohima");
  await expect(page.getByRole("button", { name: /^Kohima/ })).toBeVisible();

  await page.goto("#/");
  await Table.start(page, "poland-1939");
  await expect(page.getByRole("group", { name: "Maps" })).toHaveCount(0);
});
