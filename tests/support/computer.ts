import type { Page } from "@playwright/test";
import { Table } from "./table.ts";

type Sitter = "Here" | "Computer";
type Pace = "slow" | "instant";

/** Says who plays a seat, in the opening question or the seats panel. */
export const seat = (page: Page, name: string, sitter: Sitter) =>
  page.getByRole("group", { name, exact: true }).getByRole("button", { name: sitter, exact: true }).tap();

export const setPace = (page: Page, pace: Pace) =>
  page.evaluate((pace) => localStorage.setItem("hexfront/preference/pace", JSON.stringify(pace)), pace);

export async function against(page: Page, scenario: string, seats: Record<string, Sitter>, pace: Pace, game = "third-reich") {
  await page.goto("");
  await setPace(page, pace);
  await page.goto(`#/new/${game}/${scenario}/against-computer`);
  for (const [name, sitter] of Object.entries(seats)) await seat(page, name, sitter);
  const table = new Table(page);
  await table.press("Begin");
  return table;
}
