import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { onTablets } from "./support/screens.ts";
import { stage } from "./support/staging.ts";
import { importFile, Table } from "./support/table.ts";

const bench = (page: Page) => page.getByRole("region", { name: "Umpire" });
const edits = (page: Page) => page.getByRole("log", { name: "Edits" }).getByRole("listitem");
const list = (page: Page, name: string) => bench(page).getByRole("combobox", { name, exact: true });
const patches = (table: Table) => table.map.locator(".corrections path");

async function propose(table: Table) {
  await table.press("Propose");
  await table.agree();
  await expect(table.bar).toBeVisible();
}

async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).tap()]);
  return readFile(await file.path(), "utf8");
}

const load = (page: Page, label: string, buffer: Buffer) =>
  page.getByLabel(label).setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });

onTablets(() => {
  test("an umpire's edits are previewed, taken back, agreed and logged", async ({ page }) => {
    const table = await Table.start(page);
    await table.more("Umpire");
    await table.tap("1913");
    await table.press("Poland 2-4 CAV");
    await expectAccessible(page);
    await table.tap("2013");
    await table.press("Nations");
    await table.press("Stockpile: more");
    await table.press("Stockpile: more");
    await table.press("Surrendered");
    await table.press("Take back");
    await expect(edits(page)).toHaveText([/2-4 CAV goes from .*1913.* to .*2013/, /stockpile of Germany goes from 40 to 42/]);

    await table.press("Propose");
    await table.press("Refuse");
    await table.press("Put aside");
    await expect(page.getByLabel("Treasuries")).toContainText("40");
    await table.more("Umpire");
    await propose(table);
    await page.reload();
    await expect(page.getByLabel("Treasuries")).toContainText("42");
    expect(await table.log()).toMatch(/Umpire's edit[^]*2-4 CAV goes from[^]*from 40 to 42 BRPs/);
  });

  test("a corrected hex is drawn, says so, and is kept for new games until it is dropped", async ({ page }) => {
    const table = await Table.start(page);
    await table.more("Umpire");
    await table.press("Hexes");
    await table.tap("1913");
    await expect(bench(page)).toContainText("Reconstructed.");
    await list(page, "Terrain").selectOption("swamp");
    await list(page, "North (1912)").selectOption("canal");
    await expect(bench(page)).toContainText("Corrected by the players: the terrain is swamp, not clear");
    await expectAccessible(page);
    await propose(table);
    await expect(patches(table).first()).toBeAttached();

    await table.more("Map, charts and scenario");
    await table.press("Keep the map for new games");
    await expect(page.getByText("New games on this device now use your map.")).toBeVisible();
    await expectAccessible(page);
    await Table.start(page, "barbarossa-1941");
    await expect(page).toHaveTitle(/Barbarossa/);
    await expect(patches(table).first()).toBeAttached();

    await page.goto("#/");
    await table.press("Map, charts and scenarios");
    await table.press("Drop your map");
    await expectAccessible(page);
    await table.press("Yes, drop");
    await Table.start(page);
    await expect(patches(table)).toHaveCount(0);
  });

  test("a position is saved as a scenario, then played, exported and deleted", async ({ page }) => {
    const table = await Table.start(page);
    await table.more("Umpire");
    await table.press("Turn");
    await list(page, "Turn").selectOption("Winter 1939");
    await propose(table);
    await table.more("Map, charts and scenario");
    await page.getByLabel("Name", { exact: true }).fill("A <b>late</b> start");
    await table.press("Save as a scenario");
    await expect(page.getByText("is now among the scenarios")).toBeVisible();

    await page.goto("#/");
    expect(JSON.parse(await download(page, "Export A <b>late</b> start"))).toMatchObject({ position: { turn: "Winter 1939" } });
    await table.press("Play A <b>late</b> start");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Winter 1939");
    await page.goto("#/");
    await table.press("Delete A <b>late</b> start");
    await table.press("Yes, delete");
    await expect(table.button("Play A <b>late</b> start")).toHaveCount(0);
  });

  test("corrected charts join a game by consent, and travel in its save", async ({ page, otherDevice }) => {
    const table = await Table.start(page);
    await table.more("Map, charts and scenario");
    const charts = await download(page, "Export the charts");
    await load(page, "Load into this game", Buffer.from(charts.replace('"growth": 50', '"growth": fifty')));
    await expect(page.getByRole("alert")).toContainText(/mine.json was not loaded.* at line \d+/);
    const corrected = "\ufeff" + charts.replace('"growth": 50', '"growth": 45').replaceAll("\n", "\r\n");
    await load(page, "Load into this game", Buffer.from(corrected, "utf16le"));
    await expect(edits(page)).toHaveText(["In the charts, nations Germany growth: 50 becomes 45."]);
    await propose(table);

    await otherDevice.goto("./");
    await importFile(otherDevice, await table.export());
    await (await Table.opened(otherDevice)).more("Map, charts and scenario");
    expect(await download(otherDevice, "Export the charts")).toContain('"growth": 45');
  });
});

test("an umpire first goes back out of an unfinished procedure", async ({ page }) => {
  // Ending the last step of Fall leads to the roll for the winter, at which real dice wait.
  const table = await stage(page, "poland-1939", (position) => {
    Object.assign(position, { phase: "repairs", queue: ["Germany"] });
    for (const unit of position.units) unit.reduced = unit.name === "III";
  });
  await table.more("Use real dice");
  await table.agree();
  await page.locator(".options .finish").tap();
  await table.more("Umpire");
  await expect(page.getByRole("dialog", { name: "Consent" })).toContainText("Play returns to action 1");
  await table.agree();
  await expect(bench(page)).toBeVisible();
});

test("a full store is said to be full", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("button", { name: "Map, charts and scenarios" }).tap();
  const scenario = await download(page, "Export the scenario");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await load(page, "Load a file for new games", Buffer.from(scenario));
  await expect(page.getByRole("alert")).toContainText("storage is full");
});
