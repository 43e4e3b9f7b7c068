import { truncate, writeFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { play, towardWarsaw } from "./support/players.ts";
import { importFile, stored, Table } from "./support/table.ts";

/** The dice are thrown, and the defender has yet to answer them. */
async function inMidBattle(page: Page) {
  const table = await Table.start(page);
  await play(table, towardWarsaw, (prompt) => prompt.options.includes("Retreat"));
  return table;
}

test("a game exported in mid-battle is finished on another device", async ({ page, otherDevice }) => {
  const table = await inMidBattle(page);
  const file = await table.export();

  await otherDevice.goto("");
  await importFile(otherDevice, file);
  const other = await Table.opened(otherDevice);
  expect(await other.appearance()).toEqual(await table.appearance());
  await play(other, towardWarsaw);
  await expect(otherDevice.getByRole("region", { name: "Verdict" })).toContainText("German victory");
});

test("a reload in mid-battle resumes exactly", async ({ page }) => {
  const table = await inMidBattle(page);
  const state = async () => ({ seen: await table.appearance(), file: await table.export() });
  const before = await state();
  await page.reload();
  await Table.opened(page);
  expect(await state()).toEqual(before);
});

test("a bad file gets a clear message and changes nothing", async ({ page }) => {
  const table = await Table.start(page);
  await play(table, towardWarsaw, (prompt) => prompt.title === "Move");
  const good = await table.export();
  await page.getByRole("link", { name: "Start page" }).tap();
  const before = await stored(page);

  const files = [
    ["", "The file is empty"],
    ["Dear Sir, my move follows.", "it is not JSON"],
    ['{"shopping": ["milk"]}', "not a Hexfront save"],
    [good.slice(0, good.length / 2), "cut off"],
    [good.replace(/"version":\d+/, '"version":99'), "newer Hexfront"],
    ["[".repeat(100_000), "nests its brackets"],
  ] as const;
  for (const [content, message] of files) {
    await importFile(page, content);
    await expect(page.getByRole("alert")).toContainText(message);
  }

  // Playwright hands over a file this large only from the disk.
  const huge = test.info().outputPath("huge.json");
  await writeFile(huge, "");
  await truncate(huge, 65 * 2 ** 20);
  await page.getByLabel("Import a saved game").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("larger than 64 MB");
  expect(await stored(page)).toEqual(before);
});

test("markup in a file stays text", async ({ page }) => {
  const markup = "<img src=x><b>bold</b>";
  const save = JSON.parse(await (await Table.start(page)).export()) as object;
  await page.getByRole("link", { name: "Start page" }).tap();
  await importFile(page, JSON.stringify({ ...save, game: markup }), "<i>name.json");
  await expect(page.getByRole("alert")).toContainText(markup);
  await expect(page.getByRole("alert")).toContainText("<i>name.json");
  await expect(page.locator("[role=alert] *")).toHaveCount(0);
});

test("markup in the names of a save's own scenario stays text", async ({ page, otherDevice }) => {
  await page.route("**/poland-1939.json*", async (route) => {
    const scenario = await (await route.fetch()).text();
    await route.fulfill({ body: scenario.replace('"Allies"', '"<img src=x>"').replace('"Lodz"', '"<img>"') });
  });
  const file = await (await Table.start(page)).export();
  await otherDevice.goto("");
  await importFile(otherDevice, file);
  await expect((await Table.opened(otherDevice)).bar).toContainText("<img src=x>");
  await expect(otherDevice.locator(".stack[data-space='2012'] .name")).toHaveText("<img>");
  await expect(otherDevice.locator("img")).toHaveCount(0);
});
