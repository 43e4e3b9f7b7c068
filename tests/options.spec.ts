import { expect } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { Table } from "./support/table.ts";

test("optional rules are folded away, refused in words if they do not fit together, and played", async ({ page }) => {
  await page.goto("");
  const poland = page.getByRole("listitem").filter({ hasText: "Play Poland 1939" });
  const campaign = page.getByRole("button", { name: "Play Campaign 1939" });
  await expect(page.getByLabel("Mountain units")).toBeHidden();
  await page.getByRole("button", { name: "Optional rules" }).tap();

  await page.getByLabel("Every major exploits by 1943").check();
  await expect(page.getByRole("alert")).toContainText("needs “Exploitation doctrine” (9.63)");
  await expect(campaign).toBeDisabled();
  await page.getByLabel("Every major exploits by 1943").uncheck();
  await expect(campaign).toBeEnabled();

  await page.getByLabel("Mountain units").check();
  await page.getByLabel("Naval evacuation").check();
  await expect(poland).toContainText("With: Mountain units.");
  await expect(poland).toContainText("Not in this scenario: Naval evacuation.");
  await poland.getByRole("button").tap();
  const table = await Table.opened(page);
  expect((await table.prompt()).title).toBe("Mountain corps");
});
