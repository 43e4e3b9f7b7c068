import { expect } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { onTablets } from "./support/screens.ts";
import { type Position, stage } from "./support/staging.ts";

const [THE_HAGUE, LONDON, LIVERPOOL, PORTSMOUTH, BREST] = ["1015", "0717", "0515", "0617", "0520"];

function clear(position: Position, phase: string, queue: string[] = []) {
  Object.assign(position, { phase, queue, units: [], air: [], navy: [] });
}

onTablets(() => {
  test("Britain takes the Dutch survivors to a port of its choice", async ({ page }) => {
    const table = await stage(page, "west-1940", (position) => {
      clear(position, "repairs");
      const dutch = { controller: "Britain", allies: ["Britain"], enemies: ["Germany"] };
      position.powers["Netherlands"] = { ...position.powers["Netherlands"], ...dutch };
      position.powers["Germany"]?.enemies?.push("Netherlands");
      position.control[THE_HAGUE] = "Germany";
      position.navy = [{ nation: "Netherlands", ship: "SURF", berth: LONDON, factors: 18 }];
    });
    await expect(table.bar).toContainText("The Dutch survivors");
    await table.pick();
    await expectAccessible(page);
    await table.tap(LIVERPOOL);
    await table.press("Show the whole front");
    await expect(table.map.locator(`.stack[data-space="${LIVERPOOL}"]`)).toBeAttached();
  });

  test("joint conquerors agree on their shares of Turkey", async ({ page }) => {
    const table = await stage(page, "europe-1942", (position) => {
      clear(position, "repairs");
      const { conquests } = position as Position & { conquests: Record<string, string> };
      Object.assign(position, { turn: "Winter 1942", conquests: { ...conquests, Turkey: "Germany" } });
      Object.assign(position.powers["Turkey"] ?? {}, { surrendered: "Fall 1942" });
      for (const city of ["3322", "3618", "3817", "4215", "4318"]) position.control[city] = "Germany";
      for (const city of ["3219", "4020"]) position.control[city] = "Italy";
    });
    await expect(table.bar).toContainText("Divide Turkey");
    await table.bar.locator(".stepper", { hasText: "BRPs to Italy" }).getByRole("button").last().tap();
    await expectAccessible(page);
    await table.press("Propose these shares");
    expect(String(await table.log())).toContain("Germany 14, Italy 6");
  });

  test("a transfer by sea goes between the ports that the giver taps", async ({ page }) => {
    const table = await stage(page, "west-1940", (position) => {
      clear(position, "redeployment", ["Britain"]);
      position.navy = [PORTSMOUTH, LIVERPOOL].map((berth) => ({ nation: "Britain", ship: "SURF", berth, factors: 9 }));
    });
    await table.press("Transfer BRPs");
    await table.press("Aid to France");
    await table.tap(LIVERPOOL);
    await table.tap(BREST);
    await expect(table.bar).toContainText(/Liverpool.* to Brest/);
    await expectAccessible(page);
    await table.press("Send 10 BRPs");
    await expect(table.bar).not.toContainText("Send 10 BRPs");
  });
});
