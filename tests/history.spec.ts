import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { offered, passer, play, towardWarsaw } from "./support/players.ts";
import { onTablets } from "./support/screens.ts";
import { stage } from "./support/staging.ts";
import { stored, Table } from "./support/table.ts";

const stacks = (table: Table) =>
  table.map.locator(".stack").evaluateAll((all) => all.map((stack) => stack.ariaLabel).sort());

async function atFirstMove(page: Page) {
  const table = await Table.start(page);
  await play(table, towardWarsaw, ({ title }) => title === "Move");
  return table;
}

async function march(table: Table) {
  await table.tap(offered(await table.prompt(), "source")[0]?.space ?? "");
  await table.tap(offered(await table.prompt(), "destination")[0]?.space ?? "");
}

onTablets(() => {
  test("a move is undone, redone, and seen again in the history and from the log", async ({ page }) => {
    const table = await atFirstMove(page);
    await table.press("Show the whole front");
    const before = await stacks(table);
    await march(table);
    await table.press("Show the whole front");
    const after = await stacks(table);
    expect(after).not.toEqual(before);
    await table.press("Undo");
    await expect.poll(() => stacks(table)).toEqual(before);
    await table.press("Redo");
    await expect.poll(() => stacks(table)).toEqual(after);

    await table.more("History");
    const history = page.getByRole("region", { name: "History" });
    await table.press("Previous step");
    await expect.poll(() => stacks(table)).toEqual(before);
    await expectAccessible(page);
    await history.getByRole("slider").fill("0");
    await expect(history).toContainText("Action 0 of");
    await table.press("Log");
    await page.getByRole("complementary", { name: "Log" }).locator(".line").last().tap();
    await expect(history).toContainText(/Action (\d+) of \1/);
    await table.press("Close");
    await table.press("Return to play");
    await expect(table.bar.getByRole("heading")).toHaveText("Move");
  });

  test("going back past a draw needs every seat's consent, and stays in the log", async ({ page }) => {
    const table = await atFirstMove(page);
    await expect(table.button("Undo")).toBeDisabled();
    await table.more("History");
    await page.getByRole("slider", { name: "Action" }).fill("0");
    await table.press("Go back to here");
    await table.press("Axis agrees");
    await expectAccessible(page);
    await table.press("Refuse");
    await expect(page.getByRole("region", { name: "History" })).toBeVisible();

    await table.press("Go back to here");
    await table.agree();
    await expect(table.bar.getByRole("heading")).not.toHaveText("Move");
    await page.reload();
    expect(await (await Table.opened(page)).log()).toMatch(/Back to action 0, in Fall 1939\s+Axis proposed this/);
  });

  test("a sandbox plays on, saves nothing and cannot be exported", async ({ page }) => {
    const table = await atFirstMove(page);
    const file = await table.export();
    await table.more("Try it out");
    await expect(page.getByRole("region", { name: "Sandbox" })).toBeVisible();
    const saved = await stored(page);
    await march(table);
    await table.press("Export");
    await expect(page.getByRole("alert")).toContainText("A sandbox cannot be exported");
    await expectAccessible(page);
    await table.press("Dismiss");
    await table.press("Return to the real game");
    expect(await stored(page)).toEqual(saved);
    expect(await table.export()).toBe(file);
  });

  test("real dice are typed in once all agree", async ({ page }) => {
    const table = await Table.start(page);
    await table.more("Use real dice");
    await table.agree();
    const { title } = await play(table, towardWarsaw, ({ title }) => title.startsWith("Roll"));
    await expect(table.button("Use these dice")).toBeDisabled();
    for (let die = Number(/\d+/.exec(title)); die > 0; die--) await table.press("5");
    await expectAccessible(page);
    await table.press("Use these dice");
    await expect(page.getByRole("region", { name: "Report" }).getByRole("img", { name: /^Rolled 5(, 5)*$/ }).first()).toBeVisible();
    expect(await table.log()).toContain("Real dice, typed in");
  });

  test("a segment is skipped only for the seat that has asked", async ({ page }) => {
    const table = await Table.start(page);
    await table.more("Standing orders");
    await table.press("Allies");
    await page.getByRole("checkbox", { name: "Skip Redeployment" }).check();
    await expectAccessible(page);
    await table.press("Close");
    const asked: string[] = [];
    await play(table, (table, prompt) => {
      if (prompt.title === "Redeploy") asked.push(prompt.who);
      return passer(table, prompt);
    });
    expect(new Set(asked)).toEqual(new Set(["Germany (Axis)"]));
    expect(await table.log()).toContain("Allies, by standing order. Redeployment: Skip");
  });
});

test("the bar says what a real die is for", async ({ page }) => {
  const table = await stage(page, "campaign-1939", (position) => {
    Object.assign(position, { phase: "diplomacy", queue: ["Germany"] });
  });
  await table.more("Use real dice");
  await table.agree();
  await table.bar.getByRole("button", { name: /^Hungary/ }).tap();
  await table.bar.getByRole("button", { name: /^Pay .* and roll$/ }).tap();
  await expect(table.bar.getByRole("listitem")).toContainText("Germany: diplomacy in Hungary");
});
