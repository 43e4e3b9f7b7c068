import { expect } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { passer, play } from "./support/players.ts";
import { importFile, stored, Table } from "./support/table.ts";

test("full storage is reported, keeps the last save, and catches up once there is room", async ({ page }) => {
  const table = await Table.start(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`~${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const saves = async () => Object.entries(await stored(page)).filter(([key]) => !key.startsWith("~"));
  const before = await saves();
  await passer(table, await table.prompt());
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  expect(await saves()).toEqual(before);

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("~")) localStorage.removeItem(key);
  });
  await passer(table, await table.prompt());
  await expect(page.getByRole("alert")).toHaveCount(0);
  const file = await table.export();
  await page.reload();
  expect(await (await Table.opened(page)).export()).toBe(file);
});

test("with storage blocked, a game can still be played, exported and imported", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const table = await Table.start(page);
  await expect(page.getByRole("alert")).toContainText("export before you leave");
  await play(table, passer, (prompt) => prompt.title === "Redeploy");
  const file = await table.export();

  await page.getByRole("link", { name: "Start page" }).tap();
  await importFile(page, file);
  await expect(table.bar.getByRole("heading")).toHaveText("Redeploy");
  expect(await table.export()).toBe(file);
});

test("a stale tab does not overwrite the moves of another", async ({ page, context }) => {
  const stale = await Table.start(page);
  const tab = await context.newPage();
  await tab.goto(page.url());
  await play(await Table.opened(tab), passer, (prompt) => prompt.title === "Redeploy");
  const saved = await stored(tab);

  await page.bringToFront();
  await expect.poll(() => stored(page)).toEqual(saved);
  await passer(stale, await stale.prompt());
  await expect(page.getByRole("alert")).toContainText("another tab has changed this game");
  expect(await stored(page)).toEqual(saved);
});

test("a stored game that cannot be read is left as it is", async ({ page }) => {
  await Table.start(page);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, "garbled")));
  const before = await stored(page);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("has been left as it is");
  expect(await stored(page)).toEqual(before);
});
