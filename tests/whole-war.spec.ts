import { expect } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { passer, play } from "./support/players.ts";
import { stage } from "./support/staging.ts";
import type { Table } from "./support/table.ts";

const [WILHELMSHAVEN, PORTSMOUTH, NORMANDY] = ["1314", "0617", "0819"];
const [PARIS, SEDAN, METZ, COLOGNE, TOULON] = ["1019", "1118", "1318", "1317", "1524"];

const report = (table: Table) => table.page.getByRole("region", { name: "Report" });
const stack = (table: Table, space: string) => table.map.locator(`.stack[data-space="${space}"]`);
const treasury = (table: Table, tag: string) =>
  table.page.getByLabel("Treasuries").getByRole("listitem").filter({ hasText: tag }).locator("b").last();

test("submarines raid the convoys, and Britain pays for the hits", async ({ page }) => {
  const table = await stage(page, "west-1940", (position) => {
    Object.assign(position, { phase: "raiding", queue: ["Germany"], units: [], air: [] });
    position.navy = [
      { nation: "Germany", ship: "SUB", berth: WILHELMSHAVEN, factors: 10 },
      { nation: "Britain", ship: "SURF", berth: "control Western Approaches", factors: 2 },
    ];
  });
  await table.tap(WILHELMSHAVEN);
  const zone = table.card.getByRole("row", { name: "Western Approaches" });
  await expect(zone).toContainText(/Britain 2 SURF.*Britain\s10/s);
  await table.press("Western Approaches");
  await expect(treasury(table, "GE")).toHaveText("173");

  const { confirm = "" } = await play(table, passer, ({ title }) => title === "Raid in the Western Approaches");
  const hits = Number(/\d+/.exec(confirm));
  await expect(report(table)).toContainText("Escorts: Britain scores");
  await expect(report(table)).toContainText(`Raiders: Germany scores ${hits} hit`);
  await expect(table.card).toContainText("Trade at risk");

  // The hits are laid on France first, as the poorer of the two.
  const more = table.bar.locator(".stepper", { hasText: "BRPs of Britain" }).getByRole("button").last();
  while (await more.isEnabled()) await more.tap();
  await table.press(confirm);
  await expect(treasury(table, "UK")).toHaveText(String(125 - hits));
  await expect(treasury(table, "FR")).toHaveText("85");
});

test("a landing shows its odds, storms a defended beach and leaves a beachhead", async ({ page }) => {
  const table = await stage(page, "west-1940", (position) => {
    const active = [0, 1].map((unit) => ({ unit, points: 4 }));
    position.phase = "operations";
    position.impulse = { nation: "Britain", chit: "naval", stage: "landings", nations: ["Britain"], active };
    position.control[NORMANDY] = "Germany";
    position.units = [
      { nation: "Britain", front: "3-4 INF", back: 1, place: PORTSMOUTH },
      { nation: "Britain", front: "4-5 ARM", back: 2, place: PORTSMOUTH },
      { nation: "Germany", front: "1-3 INF", place: NORMANDY },
    ];
    position.air = [];
    position.navy = [
      { nation: "Britain", ship: "SURF", berth: PORTSMOUTH, factors: 18 },
      { nation: "Britain", ship: "LC", berth: PORTSMOUTH, factors: 2 },
    ];
  });
  await table.tap(PORTSMOUTH);
  await table.tap(NORMANDY);
  await expect(table.card.getByRole("row", { name: "Western Approaches" })).toContainText("Nobody");
  await expect(table.figure("Chance to lose each LC")).toHaveText("2 in 6");
  await expect(table.figure("Chance to get ashore")).toHaveText(/9\d%/);
  await table.press(`Sail to land at ${NORMANDY}`);
  await table.press("Go in");

  await table.press(`Plan the assault on ${NORMANDY}`);
  await expect(table.figure("Dice from ships' guns")).toBeVisible();
  await table.press("Declare attack");
  await play(table, passer, ({ title }) => title.startsWith("Fleet at"));

  await expect(stack(table, NORMANDY)).toHaveAccessibleName(/ARM.*beachhead/i);
  await expect(stack(table, NORMANDY)).not.toHaveAccessibleName(/German/);
  expect(await table.log()).toContain(`Britain has a beachhead in ${NORMANDY}`);
});

test("a bribe brings a client into the war as an ally", async ({ page }) => {
  // No bribe for an alliance has better than even odds, so there are several clients to try.
  const clients = ["Hungary", "Romania", "Bulgaria", "Spain", "Turkey", "Yugoslavia", "Greece"];
  const table = await stage(page, "west-1940", (position) => {
    Object.assign(position, { phase: "diplomacy", queue: ["Germany"], units: [], air: [], navy: [] });
    for (const minor of clients) position.politics.influence[minor] = { Germany: 9, Britain: 3 };
  });
  const bribe = async (minor: string) => {
    const before = Number(await treasury(table, "GE").innerText());
    await table.press(`${minor} 9`);
    await expect(table.figure("Chance (4 or more)")).toHaveText("50%");
    await expect(table.figure("If it works")).toHaveText("Germany 10, Ally");
    await table.press("Pay 4 BRPs and roll");
    await expect(treasury(table, "GE")).toHaveText(String(before - 4));
    return (await report(table).innerText()).includes(`Germany bribes ${minor}, and succeeds`);
  };
  let ally = "";
  for (const minor of clients) ally ||= (await bribe(minor)) ? minor : "";

  await expect(report(table)).toContainText(`${ally} and Germany become allies`);
  await table.press("Charts");
  await table.press("Diplomacy");
  await expect(page.getByRole("row", { name: `${ally} Germany Britain, France` })).toBeVisible();
});

test("France asks for terms, accepts them and becomes Vichy", async ({ page }) => {
  // The modifiers leave neither roll to chance.
  const table = await stage(page, "west-1940", (position) => {
    Object.assign(position, { phase: "repairs", queue: ["Germany"], air: [] });
    for (const hex of [PARIS, SEDAN, METZ]) position.control[hex] = "Germany";
    position.powers.France?.enemies?.push("Italy");
    position.powers.Italy = { ...position.powers.Italy, enemies: ["France"] };
    position.units = [
      { nation: "Germany", front: "4-6 ARM", back: 2, place: PARIS },
      { nation: "Germany", front: "3-3 INF", back: 1, reduced: true, place: COLOGNE },
    ];
    position.navy = [{ nation: "France", ship: "SURF", berth: TOULON, factors: 9 }];
  });
  await table.press("End repairs");
  for (const line of ["France asks for terms", "Maginot Line is breached: -3", "Paris has fallen: -4", "will to fight on, -14"]) {
    await expect(report(table)).toContainText(line);
  }

  await expect(table.figure("Accepts Peace with Honor")).toHaveText("100%");
  await expect(table.figure("Accepts Complete Surrender")).toHaveText("50%");
  await expect(table.card).toContainText("Italy is at war with France");
  await table.press("Peace with Honor");
  await table.press("Offer these terms");

  await play(table, passer, ({ title }) => title === "Deploy Vichy");
  for (const line of ["France accepts Peace with Honor", "Vichy is founded", "Algeria passes to Vichy"]) {
    await expect(report(table)).toContainText(line);
  }
  await expect(table.bar.getByRole("button", { name: /Vichy.*SURF/ }).first()).toBeVisible();
  await expect(treasury(table, "FR")).toHaveCount(0);
  await table.press("End deployment");
  await expect(page.locator(".header")).toContainText("Summer 1940");
});
