import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { onTablets, PHONE } from "./support/screens.ts";
import { stage } from "./support/staging.ts";
import type { Table } from "./support/table.ts";

const [BERLIN, LEIPZIG, POZNAN] = ["1614", "1615", "1813"];

const reason = (table: Table) => table.page.locator(".notice");
const title = (table: Table) => table.bar.getByRole("heading", { level: 2 });

/** Germany is to move, with one unit in Berlin and Polish cavalry in reach of it. */
const march = (page: Page) =>
  stage(page, "campaign-1939", (position) => {
    const active = [{ unit: 0, points: 3 }];
    position.phase = "operations";
    position.impulse = { nation: "Germany", chit: "general_offensive", stage: "movement", nations: ["Germany"], active };
    position.units = [
      { nation: "Germany", front: "3-3 INF", back: 1, place: BERLIN },
      { nation: "Poland", front: "2-4 CAV", place: POZNAN },
    ];
    Object.assign(position, { air: [], navy: [] });
  });

/** Germany is to build or to buy chits, with this many BRPs. */
const shop = (page: Page, phase: string, stockpile: number) =>
  stage(page, "campaign-1939", (position) => {
    Object.assign(position, { phase, queue: ["Germany"] });
    Object.assign(position.powers.Germany ?? {}, { economy: { base: 150, stockpile } });
  });

onTablets(() => {
  test("a hex, a counter, a stepper and a button that cannot be chosen say why", async ({ page }) => {
    const table = await shop(page, "builds", 8);
    await table.tap(POZNAN);
    await expect(reason(table)).toContainText(/First tap a piece.*Rule 15\.1/);
    await table.bar.getByRole("button", { name: /4-6 ARM/ }).tap({ force: true });
    await expect(reason(table)).toContainText(/costs 9 BRPs, and Germany has 8.*Rule 14\.14/);
    await table.press("Undo");
    await expect(reason(table)).toContainText("nothing to undo");
    await table.bar.getByRole("button", { name: /TAC/ }).tap();
    await table.bar.getByRole("button", { name: "More" }).tap({ force: true });
    await expect(reason(table)).toContainText(/cannot pay for more.*Rule 15\.1/);
    await expectAccessible(page);
  });

  test("help explains the step, and ending it asks once about an empty capital", async ({ page }) => {
    const table = await march(page);
    await table.press("Help");
    await expect(page.getByRole("region", { name: "Help" })).toContainText(/movement point.*What to do.*Rules 8\.0/);
    await expectAccessible(page);
    await table.press("Close the help");

    await table.tap(BERLIN);
    await table.tap(LEIPZIG);
    await table.press("End movement");
    await expect(table.bar).toContainText(/Left empty.*Berlin.*Rule 3\.91/);
    expect((await table.prompt()).marks).toContainEqual(expect.objectContaining({ space: BERLIN, label: "!" }));
    await expectAccessible(page);
    await table.press("Go back");
    await expect(title(table)).toHaveText("Move");
    await table.press("End movement");
    await table.press("End movement anyway");
    await expect(title(table)).not.toHaveText(/Move|Before you finish/);
  });
});

test("the bar's buttons name their keys, and the focus stays in it as it is redrawn", async ({ page }) => {
  const table = await shop(page, "chits", 12);
  await table.liftCurtain();
  const keys = { Undo: "Z", "Buy no chit": "F", Help: "?" };
  for (const [name, key] of Object.entries(keys)) await expect(table.button(name)).toHaveAttribute("aria-keyshortcuts", key);

  const more = table.bar.getByRole("button", { name: "More" });
  await more.focus();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("Space");
  await expect(more).toBeDisabled();
  await expect(more).toBeFocused();

  const buy = table.bar.getByRole("button", { name: /^Buy \d/ });
  await expect(buy).toHaveAttribute("aria-keyshortcuts", "Enter");
  await buy.press("Space");
  await expect(buy).toHaveCount(0);
  await expect(table.bar.locator(":focus")).toHaveCount(1);
});

test.describe("phone", () => {
  test.use({ viewport: PHONE });

  test("the fullest bars leave the map two fifths of the screen, with the way out in view", async ({ page }) => {
    for (const [phase, way] of [["builds", "End building"], ["diplomacy", "End diplomacy"]] as const) {
      await page.goto("about:blank");
      const table = await shop(page, phase, 150);
      if (await table.card.isVisible()) await table.button("Fold the card away").press("Enter");
      if (phase === "builds") await table.bar.getByRole("button", { name: /\d SURF/ }).tap();
      expect((await page.locator(".stage").boundingBox())?.height).toBeGreaterThanOrEqual(0.4 * PHONE.height);
      await expect(table.button(way)).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    }
  });
});

test("a step can be skipped for good from the bar, and undo brings it back", async ({ page }) => {
  const table = await stage(page, "campaign-1939", (position) => {
    Object.assign(position, { phase: "diplomacy", queue: ["Germany"] });
  });
  await table.press("Always skip");
  await expect(reason(table)).toContainText("Diplomacy: skipped for Axis from now on");
  await expect(title(table)).not.toHaveText("Diplomacy");
  await table.press("Undo");
  await expect(title(table)).toHaveText("Diplomacy");
  await expect(table.button("Always skip")).toHaveCount(0);
});
