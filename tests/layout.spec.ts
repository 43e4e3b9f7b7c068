import { expect, type Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { passer, play } from "./support/players.ts";
import { PHONE, TABLETS } from "./support/screens.ts";
import { importFile, Table } from "./support/table.ts";

const bottom = (part: Locator) => part.evaluate((element) => element.getBoundingClientRect().bottom);
const top = (part: Locator) => part.evaluate((element) => element.getBoundingClientRect().top);

for (const [name, viewport] of Object.entries(TABLETS)) {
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

const PHONES = { upright: PHONE, "on its side": { width: PHONE.height, height: PHONE.width } };

for (const [name, viewport] of Object.entries(PHONES)) {
  test.describe(`a phone ${name}`, () => {
    test.use({ viewport });

    test("can take in a mailed game, read the log, answer and send it back", async ({ page, otherDevice }) => {
      const mailed = await (await Table.start(otherDevice, "campaign-1939")).export();
      await page.goto("");
      await expect(page.getByRole("button", { name: "Start the guided game" })).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      await importFile(page, mailed);
      const table = await Table.opened(page);
      for (const control of await page.locator(".header :is(a, button)").all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
        const { width = 0, height = 0 } = (await control.boundingBox()) ?? {};
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      expect(await table.log()).toContain("Danzig");
      await table.press("Charts");
      await expect(page.getByRole("complementary")).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await table.press("Close");
      await passer(table, await table.prompt());
      expect(await table.export()).not.toBe(mailed);
    });
  });
}
