import { expect, type Locator } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { offered, passer, play, towardWarsaw } from "./support/players.ts";
import { Table } from "./support/table.ts";

test("a move takes two taps, and undo takes it back", async ({ page }) => {
  const table = await Table.start(page);
  await play(table, towardWarsaw, (prompt) => prompt.title === "Move");
  await expect(table.button("Undo")).toBeDisabled();
  const before = await table.appearance();

  await table.tap("1814");
  await table.tap(offered(await table.prompt(), "destination")[0]?.space ?? "");
  await expect(table.map.locator('.stack[data-space="1814"]')).toHaveCount(0);
  await table.press("Undo");
  const prompt = { ...before.prompt, options: [...before.prompt.options, "Redo"] };
  expect(await table.appearance()).toEqual({ ...before, bar: `${before.bar}\nRedo`, prompt });
});

test("an attack shows its odds first and its dice after, and undo stops at the dice", async ({ page }) => {
  const table = await Table.start(page);
  const prompt = await play(table, towardWarsaw, ({ title }) => title === "Declare attacks");
  await table.tap(offered(prompt, "target")[0]?.space ?? "");
  await expect(table.bar.locator(".odds")).toContainText(/Attack dice.*Defence dice.*\d%/);
  await table.press("Declare attack");
  await expect(table.button("Undo")).toBeEnabled();

  await play(table, towardWarsaw, ({ confirm }) => confirm === "Roll the dice");
  await table.press("Roll the dice");
  const report = page.getByRole("region", { name: "Report" });
  await expect(report.getByRole("img", { name: /^Rolled/ }).first()).toBeVisible();
  await expect(table.button("Undo")).toBeDisabled();
});

test("a zoom out and in again draws each stack once, and in one way", async ({ page }) => {
  const table = await Table.start(page);
  const [near, afar] = [".counter", ".afar"].map((kind) => table.map.locator(`.stack[data-space="2012"]:has(${kind})`)) as [Locator, Locator];
  for (let press = 0; press < 5; press++) await table.press("Zoom out");
  await expect(afar).toHaveCount(1);
  await expect(near).toHaveCount(0);
  await table.press("Show the whole front");
  await expect(near).toHaveCount(1);
  await expect(afar).toHaveCount(0);
});

test("undo brings the piece that it puts back into view", async ({ page }) => {
  const table = await Table.start(page);
  await play(table, towardWarsaw, (prompt) => prompt.title === "Move");
  await table.tap("1814");
  await table.tap(offered(await table.prompt(), "destination")[0]?.space ?? "");
  if ((await table.prompt()).confirm) await table.touch(table.bar.locator(".confirm"));
  await table.drag({ x: 200, y: 300 }, { x: 1100, y: 300 });
  await table.press("Undo");
  await expect.poll(async () => (await table.locate("1814")).clear).toBe(true);
});

test("a refusal gives its reason and its rule", async ({ page }) => {
  const table = await Table.start(page);
  await play(table, towardWarsaw, (prompt) => prompt.title === "Move");
  const before = await table.export();
  await table.tap("1814");
  await table.tap("1813");
  await expect(page.getByRole("alert")).toContainText(/\w+ \w+ \w+.* Rule 8\.\d/);
  expect(await table.export()).toBe(before);
});

test("the curtain falls only before the secret choice of another seat", async ({ page }) => {
  const table = await Table.start(page, "barbarossa-1941");
  const seat = (who: string) => (who.includes("Axis") ? "Axis" : "Soviet");
  let [holder, curtains, openHandovers] = ["Axis", 0, 0];
  // Nobody buys a chit, so the first turn soon ends.
  while (await page.getByRole("heading", { level: 1, name: "Summer 1941" }).isVisible()) {
    const { curtain, marks, pieces } = await table.prompt();
    if (curtain) {
      expect({ marks, pieces }).toEqual({ marks: [], pieces: 0 });
      await expect(table.button("Undo")).toBeDisabled();
      await table.liftCurtain();
    }
    const prompt = await table.prompt();
    const changesHands = seat(prompt.who) !== holder;
    expect(curtain, `${prompt.who}: ${prompt.title}`).toBe(changesHands && prompt.title === "Buy impulse chits");
    curtains += Number(curtain);
    openHandovers += Number(changesHands && !curtain);
    holder = seat(prompt.who);
    await passer(table, prompt);
  }
  expect(curtains).toBeGreaterThan(0);
  expect(openHandovers).toBeGreaterThan(0);
});

test("a hex, a force pool and the charts can be inspected in the middle of an order", async ({ page }) => {
  const table = await Table.start(page);
  await play(table, towardWarsaw, (prompt) => prompt.title === "Move");
  await table.tap("1814");
  const picked = await table.prompt();

  await table.press("Inspect");
  await table.tap("2112");
  await expect(page.getByRole("complementary")).toContainText(/Warsaw.*capital/);
  await table.press("Charts");
  await table.press("Poland");
  await expect(page.getByRole("complementary")).toContainText("Force pool");
  await table.press("Tracks");
  await expect(page.getByRole("complementary")).toContainText(/Turn track.*Impulse track.*General Offensive/);
  expect(await table.prompt()).toEqual(picked);
});

test("the deployment may be rearranged", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Rearrange the deployment").check();
  await page.getByRole("button", { name: "Play Poland 1939" }).tap();
  const table = await Table.opened(page);
  await play(table, passer, ({ title, who }) => title === "Deploy" && who.includes("Germany"));
  await table.tap("1814");
  await table.tap(offered(await table.prompt(), "destination").at(-1)?.space ?? "");
  expect(await table.log()).toContain("sets up in");
});

test("five players each have a seat, which the curtain names and a reload keeps", async ({ page }) => {
  await page.goto("");
  await page.getByRole("button", { name: "5 players" }).first().tap();
  await page.getByRole("button", { name: "Play Campaign 1939" }).tap();
  const table = await Table.opened(page);
  await play(table, passer, ({ title, who }) => title === "Buy impulse chits" && who.startsWith("France"));
  await page.reload();
  await Table.opened(page);
  await expect(page.getByRole("region", { name: "Curtain" })).toContainText("France and US to play");
  await table.liftCurtain();
  await expect(table.bar).toContainText("France (France and US)");
});
