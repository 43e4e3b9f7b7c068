import { expect } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { Pupil } from "./support/pupil.ts";
import { onTablets, PHONE } from "./support/screens.ts";
import { Table } from "./support/table.ts";

onTablets(() => {
  test("a pupil who taps only what the coach points at takes Warsaw, with a reload on the way", async ({ page }) => {
    const pupil = await Pupil.enrol(page);
    await expectAccessible(page);
    await pupil.follow("Losses");
    const { words } = await pupil.look();
    await page.reload();
    await expect(pupil.coach).toContainText(words);
    await pupil.follow();
    await expect(page.getByRole("region", { name: "Verdict" })).toContainText("German victory");
    for (const topic of ["Counters", "Chits", "Undo", "Reading the odds", "Air support", "Exploiting", "Supply", "Winning"]) {
      expect(pupil.heard.some((words) => words.startsWith(topic)), topic).toBe(true);
    }
    expect(pupil.heard.filter((words) => /anyway|Go back/.test(words))).toEqual([]);
  });
});

test.describe("phone", () => {
  test.use({ viewport: PHONE });

  test("the coach leads a wanderer back, and can be left for good", async ({ page }) => {
    const [pupil, table] = [await Pupil.enrol(page), new Table(page)];
    await pupil.follow("Pick up this one");
    await table.press("Charts");
    await expect(pupil.coach).toContainText("the lesson waits");
    await pupil.obey();
    await expect(pupil.coach).toContainText("Pick up this one");

    await table.press("Leave the lesson");
    await table.press("Play on alone");
    await expect(page.locator(".coach, [data-coached]")).toHaveCount(0);
    await page.reload();
    await Table.opened(page);
    await expect(pupil.coach).toHaveCount(0);
  });
});

test("a caution comes only to a pupil who ends a step against the coach's advice", async ({ page }) => {
  const [pupil, table] = [await Pupil.enrol(page), new Table(page)];
  await pupil.follow("Units act only when a chit");
  await table.press("Buy no chit");
  await expect(table.bar).toContainText("with no chit none of its units can move");
  await expect(pupil.coach).toContainText("Not so fast");
  await pupil.obey();
  await expect(pupil.coach).toContainText("Units act only when a chit");
});

test("an ordinary game of the lesson's scenario has no coach", async ({ page }) => {
  const pupil = await Pupil.enrol(page);
  await page.getByRole("link", { name: "Start page" }).tap();
  await page.getByRole("button", { name: "Play Poland 1939" }).tap();
  await Table.opened(page);
  await expect(pupil.coach).toHaveCount(0);
});
