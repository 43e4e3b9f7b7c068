import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  // The names of regions on the artwork are a faint watermark on purpose; inspecting a hex gives them in full.
  const run = "axe.run({ exclude: ['.map-names'] }, { preload: false })";
  const { violations } = await page.evaluate<axe.AxeResults>(run);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
