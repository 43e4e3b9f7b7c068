import { expect } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { passer, play, towardWarsaw } from "./support/players.ts";
import { Table } from "./support/table.ts";

test("Germany takes Warsaw, with air support, a retreat and an exploitation on the way", async ({ page }) => {
  await page.goto("");
  await page.getByRole("button", { name: "Play Poland 1939" }).tap();
  const table = await Table.opened(page);
  await play(table, towardWarsaw);

  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("German victory");
  await table.press("Study the final position");
  const log = await table.log();
  expect(log).toMatch(/TAC leave .* to support the attack on/);
  expect(log).toMatch(/Poland .* retreats to/);
  expect(log).toMatch(/ARM.*, exploiting/);
  expect(log).toMatch(/Germany takes .*Warsaw/);
  expect(log).toContain("Poland surrenders to Germany");
});

test("a Germany that only passes loses", async ({ page }) => {
  await play(await Table.start(page), passer);
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("Allied victory");

  await page.getByRole("link", { name: "Play another game" }).tap();
  await expect(page.getByRole("region", { name: "Saved games" })).toContainText("Allied victory");
});
