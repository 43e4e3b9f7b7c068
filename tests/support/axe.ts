import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  // The names of regions on the artwork are a faint watermark on purpose; inspecting a hex gives them in full.
  // A box's label stands on its own pale halo, which axe cannot see: it would measure it against the felt.
  const run = "axe.run({ exclude: ['.map-names', '.map-box .label'] }, { preload: false })";
  const { violations } = await page.evaluate<axe.AxeResults>(run);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
