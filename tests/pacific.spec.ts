import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { passer, play } from "./support/players.ts";
import { type Position, stage } from "./support/staging.ts";
import { stack } from "./support/world.ts";

const [KWAJALEIN, PEARL_HARBOR, WAKE, BOMBAY] = ["P7945", "P9443", "P8338", "P1102"];
const SUEZ = "4227";

/** Japan and the United States at war, in a Japanese impulse at sea with only these forces on the map. */
function atSea(page: Page, step: string, forces: Pick<Position, "units" | "navy">) {
  return stage(page, "pacific-1941", (position) => {
    const impulse = { nation: "Japan", chit: "naval", stage: step, nations: ["Japan"], active: [] };
    Object.assign(position, { phase: "operations", impulse, air: [], pacific: {} }, forces);
    const { Japan, "United States": america } = position.powers;
    Japan?.enemies?.push("United States");
    Object.assign(Japan ?? {}, { plans_war_on: undefined });
    position.powers["United States"] = { ...america, enemies: ["Japan"] };
  });
}

test("carriers cross the ocean and strike the fleet at Pearl Harbor", async ({ page }) => {
  const table = await atSea(page, "counter_air", {
    units: [],
    navy: [
      { nation: "Japan", ship: "CV", berth: KWAJALEIN, factors: 18 },
      { nation: "Japan", ship: "SURF", berth: KWAJALEIN, factors: 9 },
      { nation: "United States", ship: "SURF", berth: PEARL_HARBOR, factors: 18 },
    ],
  });
  await table.tap(KWAJALEIN);
  await table.press("Strike Pearl Harbor…");
  await expect(table.figure("Hits to expect")).toHaveText("6.0");
  await expect(table.card.getByRole("img", { name: "United States 18 SURF" })).toBeVisible();
  await expectAccessible(page);

  await table.press(`Strike Pearl Harbor (${PEARL_HARBOR})`);
  await play(table, passer, ({ title }) => title.startsWith("Fleet at"));
  const hits = Number(/Naval strike on Pearl Harbor.*: (\d+) hit/.exec(await table.log())?.[1]);
  await table.press("Show the whole front");
  await expect(stack(table, PEARL_HARBOR)).toHaveAccessibleName(new RegExp(`United States ${18 - hits} SURF`));
});

test("marines storm an island", async ({ page }) => {
  const table = await atSea(page, "landings", {
    units: [
      { nation: "Japan", front: "9-3 MAR", back: 7, place: KWAJALEIN },
      { nation: "United States", front: "1-0 GAR", place: WAKE },
    ],
    navy: [
      { nation: "Japan", ship: "SURF", berth: KWAJALEIN, factors: 18 },
      { nation: "Japan", ship: "LC", berth: KWAJALEIN, factors: 2 },
    ],
  });
  await table.tap(KWAJALEIN);
  await table.press("Land at Wake…");
  await expect(table.figure("Chance to get ashore")).toHaveText(/9\d%/);
  await table.press(`Sail to land at Wake (${WAKE})`);
  await table.press("Go in");
  await table.press(`Plan the assault on Wake (${WAKE})`);
  await table.press("Declare attack");

  await play(table, passer, ({ title }) => title.startsWith("Fleet at"));
  await expect(stack(table, WAKE)).toHaveAccessibleName(/Japan \d-3 MAR/);
  await expect(stack(table, WAKE)).not.toHaveAccessibleName(/United States/);
});

test("a corps redeploys from Suez to India, from one map to the other", async ({ page }) => {
  const table = await stage(page, "world-1939", (position) => {
    Object.assign(position, { phase: "redeployment", queue: ["Britain"], air: [] });
    position.units = [{ nation: "Britain", front: "3-4 INF", back: 1, place: SUEZ }];
    position.navy = [{ nation: "Britain", ship: "SURF", berth: SUEZ, factors: 9 }];
  });
  await expect(table.figure("Redeployments (SRs) left")).toHaveText("9");
  await table.tap(SUEZ);
  await expect(table.bar).toContainText("marked on the other map too");
  await table.touch(page.getByRole("button", { name: /^Pacific \d+ to tap/ }));
  await table.tap(BOMBAY);
  await expect(table.card.getByRole("row", { name: "Zones" })).toContainText("Arabian Sea");
  expect((await table.locate(BOMBAY)).clear).toBe(true);

  await table.press(`Stop in Bombay (${BOMBAY})`);
  await expect(table.figure("Redeployments (SRs) left")).toHaveText("8");
  expect(await table.log()).toMatch(/3-4 INF.*Bombay/);
});
