import { readFile } from "node:fs/promises";
import { inflateSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { GAME } from "./support/front.ts";
import { passer, play, type Player } from "./support/players.ts";
import { stored, Table } from "./support/table.ts";

/** D-Day's campaign in the last phase before a cycle. */
async function beforeACycle(page: Page, spares = 0) {
  const file = `${GAME}/scenarios/campaign-1944a.json`;
  const scenario = JSON.parse(await readFile(`dist/data/${file}`, "utf8")) as { position: { units: object[] } };
  const date = "4/6/44";
  Object.assign(scenario, { begins: date, deployment: [] });
  Object.assign(scenario.position, { turn: 1, date, player: "axis", phase: "interdiction" });
  const { units } = scenario.position;
  for (let spare = 0; spare < spares; spare++) units.push({ ...units[0], id: units.length, at: "gone" });
  await page.route(`**/${file}*`, (route) => route.fulfill({ json: scenario }));
  return Table.start(page, "campaign-1944a", GAME);
}

/** Takes whatever is proposed. */
const agreeable: Player = (table, prompt) => (prompt.confirm ? table.press(prompt.confirm) : passer(table, prompt));

const until = (table: Table, seat: string, step: string) =>
  play(table, agreeable, ({ who, title }) => who === seat && title.startsWith(step));

const ware = (table: Table, name: string) => table.bar.getByRole("group", { name: new RegExp(`^${name}:`) });
const arrivals = (table: Table, kind: string) => table.card.getByRole("table").first().getByRole("row", { name: kind });

test("all three sides play a strategic cycle", { tag: "@core" }, async ({ page }) => {
  const table = await beforeACycle(page);
  const report = page.locator(".report");

  await until(table, "Allies", "New units");
  await expect(report).toContainText("The U-boat war: ");
  await expect(table.bar.getByRole("img", { name: /^US / }).first()).toBeVisible();

  await until(table, "Allies", "Bombing targets");
  await expect(table.bar.getByRole("heading")).toContainText("from Norwich");
  await expect(table.map.locator(".mark.engaged").first()).toBeInViewport();
  await table.press("Announce");
  await expect(table.figure("At the base")).toHaveText(/^2\d bombers and 1\d escorts$/);
  await table.press("Commit");

  // The Axis knows the targets, but not what flies to each.
  await expect(page.getByRole("button", { name: "Continue as Axis" })).toBeVisible();
  await until(table, "Axis", "Strategic air allocation");
  await table.touch(table.bar.getByRole("button", { name: /^Norwich, west/ }));
  await expect(table.figure("Flying, west")).toHaveText(/^([1-9]\d*) of \1$/);
  const announced = await table.log();
  expect(announced).toContain("From Norwich: ");
  expect(announced).not.toContain("The strikes are shown");

  await until(table, "Allies", "Strategic air deployment");
  await expect(report).toContainText("The raids are over");

  await until(table, "Axis", "Production");
  await table.press("Clear");
  const left = async () => Number.parseInt(await table.figure("Production left").innerText());
  const funds = await left();
  for (let taps = 0; taps < 2; taps++) await table.touch(ware(table, "Battlegroup").getByRole("button", { name: "One more" }));
  expect(await left()).toBe(funds - 6);
  await expect(arrivals(table, "infantry battlegroup")).toContainText("+2");
  await expect(table.bar.locator(".warning")).toContainText("28.1");
  await table.press("Meet the limits");
  await expect(arrivals(table, "Air points")).toContainText("+1");
  const kept = await left();
  await table.press("Repeat each cycle");
  await table.press("Start production");

  await until(table, "Soviets", "Production");
  await expect(table.figure("Groups")).toHaveText(/^[1-9]\d* of \d+$/);
  await until(table, "Soviets", "Partisans");
  await until(table, "Allies", "Air commitment");

  await expect(page.locator(".header")).toContainText("1/7/44");
  await expect(page.getByRole("list", { name: "Treasuries" })).toContainText(new RegExp(`${kept}\\s*production`));
  const log = await table.log();
  for (const line of [/US .* arrives in/, /Raid on /, /hit at .* repaired/, /For 0\/10\/44: 2 × 1-5 infantry battlegroup/]) {
    expect(log).toMatch(line);
  }
  expect(log).toMatch(/Soviet production is started[^]*Soviet .* arrives in[^]*artisans gather/);

  await page.reload();
  await Table.opened(page);
  await table.press("Charts");
  await table.press("German production");
  await expect(page.getByRole("row", { name: /^1-5 infantry battlegroup/ })).toHaveText(/battlegroup\s*2$/);
});

test("a head too large to pack in one frame is stored whole", async ({ page }) => {
  // Idle counters make it as large as it is late in a campaign.
  const table = await beforeACycle(page, 5000);
  await table.press("End turn");
  const head = async () => {
    const [, record = ""] = Object.entries(await stored(page)).find(([key]) => key.endsWith("/head")) ?? [];
    return inflateSync(Buffer.from((JSON.parse(record) as { head: string }).head, "base64")).toString();
  };
  await expect.poll(head).toContain('"seat":"axis","action"');
  const text = await head();
  expect(text.length).toBeGreaterThan(400_000);
  expect(JSON.parse(await table.export())).toMatchObject(JSON.parse(text) as Record<string, unknown>);
});
