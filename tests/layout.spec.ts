import { expect, type Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { passer, play } from "./support/players.ts";
import { PHONE, TABLETS } from "./support/screens.ts";
import { stage } from "./support/staging.ts";
import { importFile, Table } from "./support/table.ts";

const [LODZ, THE_HAGUE] = ["2013", "1015"];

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

for (const [name, viewport] of Object.entries({ ...TABLETS, phone: PHONE })) {
  test.describe(`${name}: the map`, () => {
    test.use({ viewport });

    test("opens the campaign's first move on Poland", async ({ page }) => {
      const table = await Table.start(page, "campaign-1939");
      await play(table, passer, ({ title, who }) => title === "Buy impulse chits" && who.includes("Germany"));
      await table.press("General Offensive (15 BRPs)");
      await table.press("Buy 1 chit");
      await play(table, passer, ({ title, who }) => title === "Move" && who.includes("Germany"));
      const { x, y } = await table.locate(LODZ);
      const stage = await page.locator(".stage").evaluate((stage) => stage.getBoundingClientRect());
      expect(Math.abs((x - stage.left) / stage.width - 0.5)).toBeLessThan(0.25);
      expect(Math.abs((y - stage.top) / stage.height - 0.5)).toBeLessThan(0.25);
    });

    test("keeps a naval battle in view beside its card and a long report", async ({ page }) => {
      const table = await stage(page, "west-1940", (position) => {
        Object.assign(position, { phase: "raiding", queue: [], units: [], air: [] });
        const fleet = Object.entries({ SURF: 18, CV: 4, SUB: 3 }).map(([ship, factors]) => ({ ship, factors }));
        position.navy = ["Germany", "Britain"].flatMap((nation) => fleet.map((ships) => ({ ...ships, nation, berth: "control North Sea" })));
      });
      const { marks } = await play(table, passer, ({ title }) => title === "Assign hits");
      expect(marks).toMatchObject([{ kind: "engaged" }]);
      expect((await table.locate(marks[0]?.space ?? "")).clear).toBe(true);
      const covered = await page.locator(".stage").evaluate((stage) => {
        const [all, report] = [stage.getBoundingClientRect(), stage.querySelector(".report")?.getBoundingClientRect()];
        return report && report.right > all.left + 1 ? report.height / all.height : 0;
      });
      expect(covered).toBeLessThanOrEqual({ landscape: 0, portrait: 0.41 }[name] ?? 0.46);
    });
  });
}

test("on a phone a card waits folded while the map is needed, and opens on a finished order", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const table = await Table.start(page, "campaign-1939");
  await expect(table.button("Build sheet: Poland")).toBeVisible();
  await expect(table.card).toBeHidden();
  await play(table, passer, ({ title, who }) => title === "Declarations of war" && who.includes("Germany"));
  await table.tap(THE_HAGUE);
  await expect(table.card).toContainText("If Germany declares war on Netherlands");
});

const PHONES = { upright: PHONE, "on its side": { width: PHONE.height, height: PHONE.width } };

for (const [name, viewport] of Object.entries(PHONES)) {
  test.describe(`a phone ${name}`, () => {
    test.use({ viewport });

    test("can take in a mailed game, read the log, answer and send it back", async ({ page, otherDevice }) => {
      const mailed = await (await Table.start(otherDevice, "campaign-1939")).export();
      await page.goto("");
      await expect(page.getByRole("button", { name: "Start the guided game" }).first()).toBeInViewport();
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
