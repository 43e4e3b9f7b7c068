import { expect, type Locator } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { passer, play } from "./support/players.ts";
import { Table } from "./support/table.ts";

const SCREENS = { landscape: { width: 1180, height: 820 }, portrait: { width: 820, height: 1180 } };

const bottom = (part: Locator) => part.evaluate((element) => element.getBoundingClientRect().bottom);
const top = (part: Locator) => part.evaluate((element) => element.getBoundingClientRect().top);

for (const [name, viewport] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use({ viewport });

    test("a card lies clear of the bar and the marks, and folds away", async ({ page }) => {
      const table = await Table.start(page);
      const prompt = await play(table, passer, ({ title }) => title === "Buy impulse chits");
      await expect(table.card).toContainText("General Offensive");
      expect(await bottom(table.card)).toBeLessThanOrEqual(await top(table.bar));
      expect((await table.locate(prompt.marks[0]?.space ?? "")).clear).toBe(true);

      await table.press("Fold the card away");
      await table.press("Air Effort (5 BRPs)");
      await expect(table.card).toBeHidden();
      await table.press("What each chit does");
      await expect(table.card).toBeVisible();
      await table.press("Buy 1 chit");
      await expect(table.card).toHaveCount(0);
    });

    test("the whole war's treasuries and sheets are all within reach", async ({ page }) => {
      const table = await Table.start(page, "campaign-1939");
      await expect(page.getByRole("list", { name: "Treasuries" }).getByRole("listitem").last()).toBeInViewport();
      await table.press("Charts");
      await table.press("Player aid");
      await expect(page.getByRole("heading", { name: "Player aid" })).toBeInViewport();
    });
  });
}

test("the map goes to a prompt whose marks are all out of sight", async ({ page }) => {
  const table = await Table.start(page);
  for (let drags = 0; drags < 2; drags++) await table.drag({ x: 1000, y: 550 }, { x: 400, y: 100 });
  const { marks } = await play(table, passer, ({ title }) => title === "Buy impulse chits");
  const reachable = await Promise.all(marks.map(async ({ space }) => (await table.locate(space)).clear));
  expect(reachable).toContain(true);
});
