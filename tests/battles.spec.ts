import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { passer, play } from "./support/players.ts";
import { onTablets, PHONE } from "./support/screens.ts";
import { stage } from "./support/staging.ts";
import type { Table } from "./support/table.ts";

const [FROM, WARSAW] = ["2012", "2112"];

/** Two strong German corps beside Warsaw, with the attacks still to be declared. */
function beforeWarsaw(page: Page, defender: string) {
  return stage(page, "poland-1939", (position) => {
    const active = [0, 1].map((unit) => ({ unit, points: 0 }));
    position.phase = "operations";
    position.impulse = { nation: "Germany", chit: "general_offensive", stage: "attacks", nations: ["Germany"], active };
    position.control = Object.fromEntries([FROM, "1912", "1812"].map((hex) => [hex, "Germany"]));
    position.air = [];
    position.units = [
      { nation: "Germany", front: "9-6 ARM", back: 7, place: FROM },
      { nation: "Germany", front: "9-3 INF", back: 7, place: FROM },
      { nation: "Poland", front: defender, place: WARSAW },
    ];
  });
}

const side = (within: Locator, name: string) => within.getByRole("group", { name, exact: true });
const cells = (within: Locator, row: string) => within.getByRole("row", { name: row }).getByRole("cell");

async function storm(table: Table) {
  await table.tap(WARSAW);
  await table.press("Declare attack");
  await table.press("Roll the dice");
}

onTablets(() => {
  test("the battle board gives each side's dice and the chances, and leaves the fight in view", async ({ page }) => {
    const table = await beforeWarsaw(page, "9-3 INF");
    await table.tap(WARSAW);
    await expect(cells(side(table.card, "Attack"), "Dice in all")).toHaveText(["9", "9"]);
    await expect(cells(side(table.card, "Defence"), "Objective: +1 each (9.8)")).toHaveText(["1"]);
    const chart = table.card.getByRole("table", { name: "The defender loses" });
    await expect(cells(chart, "cleared")).toHaveText(/^\d\.\d%$/);
    for (const space of [FROM, WARSAW]) expect((await table.locate(space)).clear).toBe(true);
    await expectAccessible(page);

    await table.press("Declare attack");
    await table.press("Roll the dice");
    expect((await table.prompt()).title).toBe("Stand or retreat");
    await expect(side(table.card, "Defence")).toContainText(/\d hits? not yet taken/);
    expect((await table.locate(WARSAW)).clear).toBe(true);
  });

  test("a plain attack takes four taps from the target to the advance", async ({ page }) => {
    const table = await beforeWarsaw(page, "1-3 INF");
    await storm(table);
    await table.tap(WARSAW);
    await expect(table.map.locator(`.stack[data-space="${WARSAW}"]`)).toHaveAccessibleName(/Germany 9-6 ARM/);
    expect((await table.prompt()).title).not.toBe("Advance");
  });

  test("a naval battle has a board", async ({ page }) => {
    const table = await stage(page, "west-1940", (position) => {
      Object.assign(position, { phase: "raiding", queue: [], units: [], air: [] });
      const berth = "control North Sea";
      position.navy = ["Germany", "Britain"].map((nation) => ({ nation, ship: "SURF", berth, factors: 9 }));
    });
    await play(table, passer, ({ title }) => title === "Battle for the North Sea");
    await expect(side(table.card, "The enemy").getByRole("rowheader", { name: /SURF \(6.31\)/ })).toBeVisible();
    await expect(table.card.getByRole("table", { name: "You lose" })).toContainText(/No factor\s*\d+\.\d%/);
    await expectAccessible(page);
  });

  test("the calculator stands alone, and gives the odds of the command line", async ({ page }) => {
    await page.goto("#/odds/third-reich");
    await page.getByRole("button", { name: "Clear" }).tap();
    await expect(page.getByRole("status").first()).toContainText("An attack needs a ground unit");
    const add = async (group: string, field: string, times = 1) => {
      const more = side(side(page.locator("main"), group), field).getByRole("button", { name: "More" });
      for (let count = 0; count < times; count++) await more.tap();
    };
    await add("Attackers", "4-6 ARM");
    await add("Attackers", "3-3 INF", 2);
    await add("Attackers", "TAC", 10);
    await add("Defenders", "3-3 INF");
    for (const name of ["Swamp", "River"]) await page.getByRole("button", { name }).tap();
    await expect(page.getByRole("status").first()).toHaveText("Chance to clear 51.75%");
    await expect(cells(side(page.locator("main"), "Attack"), "Dice in all")).toHaveText(["8", "12"]);
    await expectAccessible(page);
  });

  test("the plots and the dice follow the game, and the calculator opens beside it", async ({ page }) => {
    const table = await beforeWarsaw(page, "1-3 INF");
    await storm(table);
    await table.more("Plots and dice");
    const losses = page.getByRole("region", { name: "Ground losses" });
    await expect(losses.getByRole("img")).toHaveAccessibleName(/Now: Poland 1/);
    await expectAccessible(page);
    await table.press("As tables");
    await expect(cells(losses, "Now")).toHaveText(["1"]);

    await table.press("Dice");
    const axis = page.locator(".luck").first();
    await expect(cells(axis, "Land")).toHaveText(["18", /^\d\.\d\d$/, /^\d+$/, "4.5"]);
    await expectAccessible(page);
    await table.more("Odds calculator");
    await expect(page.getByRole("complementary")).toContainText("Chance to clear");
    await expectAccessible(page);
  });
});

test("on a phone the board starts folded, and then stays as it was left", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const table = await beforeWarsaw(page, "1-3 INF");
  await table.tap(WARSAW);
  await expect(table.card).toBeHidden();
  await table.press(`Battle board: ${WARSAW}`);
  await table.press("Cancel");
  await table.tap(WARSAW);
  await expect(table.card).toBeVisible();
});
