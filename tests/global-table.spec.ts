import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { seat, setPace } from "./support/computer.ts";
import { hold } from "./support/fingers.ts";
import { test } from "./support/fixtures.ts";
import { Pupil } from "./support/pupil.ts";
import { test as released } from "./support/releases.ts";
import { onTablets, PHONE } from "./support/screens.ts";
import { Table } from "./support/table.ts";
import { asks, count, passUntil, type Position, stack, startWorld } from "./support/world.ts";

const at = (power: string, phase: string) => (position: Position) => Object.assign(position, { power, phase });
const tally = (table: Table, piece: string) => table.bar.locator(`.tally[aria-label*="${piece}"]`).first();
const panel = (page: Page, name: string) => page.getByRole("complementary", { name });

onTablets(() => {
  test("a pupil who taps only what the coach points at plays Germany's first turn", async ({ page }) => {
    const pupil = await Pupil.enrol(page, "Global 1940");
    await pupil.follow();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("USSR: Purchase");
    expect(await new Table(page).log()).toMatch(/Germany takes France[^]*Finland joins Germany/);
    expect(pupil.heard.filter((words) => /anyway|Go back|hex/.test(words))).toEqual([]);
  });
});

test("a move is counted out, undone, redone and seen again in the history", async ({ page }) => {
  const table = await startWorld(page, at("Germany", "noncombat"));
  await table.tap("Germany");
  await table.press("None");
  await count(table, "infantry", "All");
  await count(table, "infantry", "One fewer");
  await count(table, "artillery");
  await expectAccessible(page);
  await table.tap("Poland");
  const moved = /Germany 13 infantry; Germany 1 artillery/;
  await expect(stack(table, "Poland")).toHaveAccessibleName(moved);
  await table.press("Undo");
  await expect(stack(table, "Poland")).toHaveAccessibleName(/Germany 3 infantry/);
  await table.press("Redo");

  await table.more("History");
  await expect(stack(table, "Poland")).toHaveAccessibleName(moved);
  await page.getByRole("slider", { name: "Action" }).fill("0");
  await expect(stack(table, "Poland")).toHaveAccessibleName(/Germany 3 infantry/);
  await table.press("Return to play");
  await expect(stack(table, "Poland")).toHaveAccessibleName(moved);
});

test("a counter that is held down buys until the money runs out, and then says why", async ({ page }) => {
  const table = await startWorld(page);
  const { x = 0, y = 0 } = (await tally(table, "Tank").boundingBox()) ?? {};
  await hold(page, { x: x + 25, y: y + 25 }, () => expect(tally(table, "Tank")).toHaveAccessibleName(/5 picked/));
  await count(table, "Tank");
  await expect(page.getByRole("alert")).toContainText("IPCs");
  await expectAccessible(page);
});

test("a battle shows its odds, lets one loss be traded for another, and stops at a limit", async ({ page }) => {
  const table = await startWorld(page, (position) => {
    at("Germany", "combat_move")(position);
    const army = (power: string, ...kinds: string[]) => kinds.map((kind) => [20, { power, kind }] as [number, { power: string; kind: string }]);
    position.spaces["Holland Belgium"] = { holder: "Germany", units: army("Germany", "infantry", "artillery") };
    position.spaces["Normandy Bordeaux"] = { holder: "France", units: [[44, { power: "France", kind: "infantry" }]] };
  });
  await table.tap("Normandy Bordeaux");
  await table.tap("Holland Belgium");
  await expect(table.card).toContainText(/40 dice.*44 dice.*Attack wins.*Defence holds/);
  await expectAccessible(page);
  await table.press("Send them");
  await table.press("Fight the battles");
  await passUntil(table, (title) => title === "Casualties");

  await count(table, "artillery");
  await expect(tally(table, "artillery")).toHaveAccessibleName(/: [1-9]\d* picked/);
  await table.press("Take these losses");
  await asks(table, "Battle for Normandy Bordeaux");
  const onward = table.bar.getByRole("button", { name: /^Fight on to \d+ left$/ });
  const limit = Number(/\d+/.exec(await onward.innerText())?.[0]) + 1;
  await table.touch(table.bar.getByRole("button", { name: "More", exact: true }));
  await table.press(`Fight on to ${limit} left`);
  await expect(table.card).toContainText(/round [2-9]/);
  await table.tap("Holland Belgium");
  await asks(table, "Noncombat move");
  expect(await table.log()).toContain("in retreat");
});

test("a contested landing is one order, with its escort, and the captured island changes colour", async ({ page }) => {
  const table = await startWorld(page, (position) => {
    at("Japan", "combat_move")(position);
    position.wars.push(["Japan", "USA"]);
    position.spaces.Philippines = { holder: "USA" };
  });
  const tints = table.map.locator(".tints path");
  const before = await tints.count();
  await table.tap("Philippines");
  await expect(table.bar).toContainText("add warships before any troops");
  await count(table, "battleship", "All", "Zone 6");
  await count(table, "destroyers", "All", "Zone 6");
  await count(table, "infantry", "One more", "Japan");
  await expect(table.bar).toContainText(/Wins at sea.?\d+%/);
  await table.press("Send them");
  await passUntil(table, (title) => title === "Noncombat move");
  await expect(stack(table, "Philippines")).toHaveAccessibleName(/Japan 1 infantry/);
  await expect(tints).toHaveCount(before + 1);
});

test("an attack can land from another zone, and tanks can be told where to blitz", async ({ page }) => {
  const table = await startWorld(page, (position) => {
    at("Germany", "combat_move")(position);
    position.wars.push(["Germany", "USSR"]);
    position.spaces["Eastern Poland"] = { holder: "USSR" };
    position.spaces["Sea Zone 110"] = { units: [[1, { power: "Germany", kind: "transport" }]] };
    position.spaces["United Kingdom"] = { holder: "Germany", units: [[1, { power: "Germany", kind: "infantry" }]] };
  });
  await table.tap("Baltic States");
  await count(table, "tank", "All", "Poland");
  await table.press("Blitz Eastern Poland");
  await table.press("Send them");
  await table.tap("Normandy Bordeaux");
  await table.press("From Zone 105");
  await count(table, "infantry", "One more", "United Kingdom");
  await table.press("Send them");
  expect(await table.log()).toMatch(/Germany takes Eastern Poland[^]*Sea Zone 110 to Sea Zone 105, to land in Normandy/);
});

test("the map wraps: a move crosses the seam, and panning goes right around the world", async ({ page }) => {
  const table = await startWorld(page, at("USA", "noncombat"));
  await table.press("Dismiss the report");
  await table.tap("Central United States");
  await table.tap("Western United States");
  await expect(stack(table, "Western United States")).toHaveAccessibleName(/USA 4 mechanized infantry/);
  const [west, central] = [await table.locate("Western United States"), await table.locate("Central United States")];
  expect(central.x - west.x).toBeGreaterThan(0);
  expect(central.x - west.x).toBeLessThan(400);

  // At this scale the world is 6000 pixels around.
  for (let drags = 0; drags < 6; drags++) await table.drag({ x: 1050, y: 300 }, { x: 50, y: 300 });
  expect((await table.locate("Central United States")).x).toBeCloseTo(central.x, -1);
  await table.tap("Central United States");
  await asks(table, "Noncombat move: from Central United States");
});

test("an umpire adds a unit and hands a territory over, on the record", async ({ page }) => {
  const table = await startWorld(page);
  await table.more("Umpire");
  await table.tap("Poland");
  await table.press("Artillery: more");
  await table.press("Territory");
  await table.tap("Eastern Poland");
  await page.getByRole("combobox", { name: "Held by" }).selectOption({ label: "Italy" });
  await expectAccessible(page);
  await table.press("Propose");
  await table.agree();
  await page.reload();
  await expect(stack(table, "Poland")).toHaveAccessibleName(/Germany 1 artillery/);
  await expect(stack(table, "Eastern Poland")).toHaveAccessibleName(/Held by Italy/);
  expect(await table.log()).toMatch(/Umpire's edit[^]*Added to Poland[^]*Eastern Poland joins Italy/);
});

test("the calculator gives exact odds", async ({ page }) => {
  await page.goto("");
  await page.getByRole("button", { name: "Global 1940", exact: true }).tap();
  await page.getByRole("link", { name: "Odds calculator for Global 1940" }).tap();
  // 3 infantry and 2 tanks against 4 infantry and an artillery: 0.52551.
  await expect(page.getByRole("status").first()).toContainText("Attack wins 53%");
  await page.getByRole("group", { name: "Tanks" }).first().getByRole("button", { name: "More" }).tap();
  await expect(page.getByRole("status").first()).toContainText(/Attack wins [78]\d%/);
  await expectAccessible(page);
});

test("the panels are accessible and never speak of hexes, and the token board shows progress", async ({ page }) => {
  const table = await startWorld(page);
  const check = async (name: string) => {
    await expect(panel(page, name)).not.toContainText(/\bhex(es)?\b|impulse/i);
    await expectAccessible(page);
    await table.press("Close");
  };
  await table.press("Charts");
  await expect(panel(page, "Charts").getByRole("listitem").filter({ hasText: "Economy" })).toContainText("66 of 140");
  await check("Charts");
  await table.press("Tracks");
  await check("Tracks");
  for (const name of ["Key", "Find", "Standing orders"]) {
    await table.more(name);
    await check(name);
  }
});

test("the computer plays Germany's turn in its worker", async ({ page }) => {
  await page.goto("");
  await setPace(page, "instant");
  await page.goto("#/new/global-1940/short/against-computer");
  await seat(page, "Axis", "Computer");
  await seat(page, "Allies", "Here");
  const table = new Table(page);
  await table.press("Begin");
  await expect.poll(() => page.workers().length).toBe(1);
  // The Allies answer for their own defence meanwhile.
  for (let isOver = false; !isOver; ) {
    await expect(table.button("Stop")).toBeHidden({ timeout: 120_000 });
    const { title, options, finish, marks } = await table.prompt();
    isOver = title === "Purchase";
    const answer = options.find((option) => option.endsWith("to the end")) ?? finish;
    if (!isOver) await (answer ? table.press(answer) : table.tap(marks.find((mark) => mark.offered)?.space ?? ""));
  }
  expect(await table.log()).toMatch(/Germany buys[^]*Battle for France[^]*Round 1, USSR/);
});

released("after one visit it plays with the host gone", async ({ page, site }) => {
  await page.goto("");
  await expect(page.getByText("Every scenario is on this device")).toBeVisible({ timeout: 60_000 });
  site.close();
  await page.reload();
  await asks(await Table.start(page, "base", "global-1940"), "Purchase");
});

test("a phone can answer a scramble", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const table = await startWorld(page, at("Germany", "combat_move"));
  await table.tap("Sea Zone 110");
  await table.press("Everything");
  await table.press("Send them");
  await passUntil(table, (title) => title === "Scramble");
  await count(table, "fighter");
  await expect(table.button("Scramble")).toBeInViewport({ ratio: 1 });
  await table.press("Scramble");
  expect(await table.log()).toContain("scrambled");
});
