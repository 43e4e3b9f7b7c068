import { expect } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { play, towardWarsaw } from "./support/players.ts";
import { Table } from "./support/table.ts";

test("under a sub-path, #/new starts a game and the address then names it", async ({ page }) => {
  const table = await Table.start(page, "barbarossa-1941");
  await expect(page).toHaveURL(/\/some\/where\/#\/game\/[0-9a-f]{16}$/);
  await expect(table.map).toBeVisible();
  const file = await table.export();
  await page.reload();
  expect(await (await Table.opened(page)).export()).toBe(file);
});

test("a wrong address says what is wrong", async ({ page }) => {
  const addresses = [
    ["#/new/chess/opening", "There is no game"],
    ["#/new/third-reich/narnia", "poland-1939"],
    ["#/game/0123", "No game is saved at this address"],
    ["#/nowhere", "has no page"],
  ] as const;
  for (const [address, message] of addresses) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("axe finds nothing serious on the start page or at the table", async ({ page }) => {
  const table = await Table.start(page);
  await expectAccessible(page);
  await play(table, towardWarsaw, (prompt) => prompt.title === "Buy impulse chits");
  await expectAccessible(page);
  await play(table, towardWarsaw, (prompt) => prompt.options.includes("Retreat"));
  for (const panel of ["Tracks", "Log", "Charts", "More", "Key"]) {
    await table.press(panel);
    await expectAccessible(page);
  }
  await page.getByRole("link", { name: "Start page" }).tap();
  await expect(page.getByRole("link", { name: "Open" })).toBeVisible();
  await expectAccessible(page);
});
