import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { passer, play } from "./support/players.ts";
import { download, pick, test } from "./support/post.ts";
import { importFile, stored, Table } from "./support/table.ts";

const home = (page: Page) => page.getByRole("link", { name: "Start page" }).tap();
const games = (page: Page) => page.locator(".saved > li");
const longGame = () => readFile("tests/saves/format-1/barbarossa-1941-finished.json", "utf8");
const blocks = (file: string) => (JSON.parse(file) as { blocks: string[] }).blocks;

/** Leaves about this many characters free. */
const fill = (page: Page, free = 0) =>
  page.evaluate((free) => {
    localStorage.setItem("~free", "x".repeat(free));
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`~${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
    localStorage.removeItem("~free");
  }, free);

/** Cuts the middle out of the stored values whose keys end so. */
const damage = (page: Page, ending: string) =>
  page.evaluate((ending) => {
    for (const key of Object.keys(localStorage).filter((key) => key.endsWith(ending))) {
      const text = localStorage.getItem(key) ?? "";
      localStorage.setItem(key, text.slice(0, text.length / 2) + text.slice(text.length / 2 + 400));
    }
  }, ending);

test("full storage is reported, keeps the last save, and catches up once there is room", async ({ page }) => {
  const table = await Table.start(page);
  await fill(page);
  const before = await stored(page);
  await play(table, passer, ({ title }) => title === "Redeploy");
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  await expectAccessible(page);
  expect(Object.keys(await stored(page)).sort()).toEqual(Object.keys(before).sort());

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("~")) localStorage.removeItem(key);
  });
  await passer(table, await table.prompt());
  await expect(page.getByRole("alert")).toHaveCount(0);
  const file = await table.export();
  await page.reload();
  expect(await (await Table.opened(page)).export()).toBe(file);
});

test("with storage blocked, a game can still be played, exported and imported", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const store of ["localStorage", "indexedDB"]) Object.defineProperty(window, store, { get });
  });
  const table = await Table.start(page);
  await expect(page.getByRole("alert")).toContainText("export before you leave");
  await play(table, passer, (prompt) => prompt.title === "Redeploy");
  const file = (await download(page, () => table.press("Export now"))).text;

  await home(page);
  await importFile(page, file);
  await expect(table.bar.getByRole("heading")).toHaveText("Redeploy");
  expect(await table.export()).toBe(file);
});

test("old history overflows to IndexedDB, and the game outlives even its loss", async ({ page }) => {
  const file = await longGame();
  await page.goto("");
  await fill(page, (blocks(file)[0]?.length ?? 0) + 40_000);
  await importFile(page, file);
  await Table.opened(page);
  expect(Object.keys(await stored(page)).filter((key) => /\/\d+$/.test(key))).toHaveLength(1);
  await page.reload();
  const table = await Table.opened(page);
  expect(blocks(await table.export())).toEqual(blocks(file));

  await page.evaluate(() => new Promise((gone) => (indexedDB.deleteDatabase("hexfront").onsuccess = gone)));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("older history is missing");
  await home(page);
  await importFile(page, file);
  await page.getByRole("button", { name: "Play my version" }).tap();
  expect(blocks(await (await Table.opened(page)).export())).toEqual(blocks(file));
});

test("two tabs never overwrite each other", async ({ page, context }) => {
  const stale = await Table.start(page);
  const tab = await context.newPage();
  await tab.goto(page.url());
  await play(await Table.opened(tab), passer, (prompt) => prompt.title === "Redeploy");
  const saved = await stored(tab);

  await expect.poll(() => stored(page)).toEqual(saved);
  await passer(stale, await stale.prompt());
  await expect(page.getByRole("alert")).toContainText("goes on in a copy");
  expect(await stored(page)).toMatchObject(saved);
  await home(page);
  await expect(games(page)).toHaveText([/second tab.*Action 1,/, /Action [2-9]/]);
});

test("a damaged save blocks no other, stays as it is, exports raw and falls back", async ({ page }) => {
  const table = await Table.start(page);
  await passer(table, await table.prompt());
  const good = await table.export();
  await passer(table, await table.prompt());
  await stored(page);
  await home(page);
  await damage(page, "/head");
  const [[key = "", damaged] = []] = Object.entries(await stored(page)).filter(([key]) => key.endsWith("/head"));

  await page.reload();
  await page.getByRole("link", { name: /^Open/ }).tap();
  await expect(page.getByRole("alert")).toContainText("This is its last good copy, at action 1");
  expect(await table.export()).toBe(good);
  await passer(table, await table.prompt());
  expect((await stored(page))[key]).toBe(damaged);
  await home(page);
  await expect(games(page)).toHaveCount(2);
  expect((await download(page, () => table.press("Export raw"))).text).toContain(JSON.stringify(damaged));
});

test("damaged data is replaced by its second copy", async ({ page }) => {
  const file = await (await Table.start(page)).export();
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await stored(page);
  await damage(page, "/0");
  await page.reload();
  expect(await (await Table.opened(page)).export()).toBe(file);
});

test("a stored game with no good copy is left as it is", async ({ page }) => {
  await Table.start(page);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, "garbled")));
  const before = await stored(page);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("has been left as it is");
  expect(await stored(page)).toEqual(before);
});

test("a game stored in format 1 opens, and reminds its player to export", async ({ page }) => {
  const file = await readFile("tests/saves/format-1/poland-1939-mid-battle.json", "utf8");
  await page.goto("");
  await page.evaluate((file) => {
    const { blocks, ...head } = JSON.parse(file) as { blocks: string[]; id: string };
    const saved_at = Date.now() - 6.5 * 86_400_000;
    const card = { game: "third-reich", scenario: "poland-1939", turn: "Fall 1939", actions: 9, status: "Axis to play", saved_at };
    const record = { card, blocks: blocks.length, head: JSON.stringify(head) };
    for (const [part, text] of [...blocks.entries(), ["head", JSON.stringify(record)]]) {
      localStorage.setItem(`hexfront/game/${head.id}/${part}`, text ?? "");
    }
  }, file);
  await page.reload();
  await expect(games(page)).toHaveText([/Poland 1939.*Not exported for 6 days/]);
  await page.getByRole("link", { name: "Open" }).tap();
  await expect(page.getByRole("alert")).toContainText("not been exported for 6 days");
  expect(blocks(await (await Table.opened(page)).export())).toEqual(blocks(file));
  await home(page);
  await expect(games(page)).not.toContainText("Not exported");
});

test("games are renamed, copied, deleted with undo, and all backed up in one file", async ({ page, profile }) => {
  const table = await Table.start(page);
  const file = await table.export();
  await home(page);
  await table.press("Rename");
  await page.getByLabel("Name", { exact: true }).fill("<b>Tuesdays</b>");
  await table.press("Save the name");
  await table.press("Copy");
  await expect(games(page).getByRole("heading")).toHaveText(["<b>Tuesdays</b> (a copy)", "<b>Tuesdays</b>"]);
  await table.button("Delete").last().tap();
  await expect(page.getByRole("link", { name: "Open" })).toHaveCount(1);
  await expectAccessible(page);
  await table.press("Undo");
  await table.button("Delete").first().tap();
  await table.press("Delete for good");
  await page.goto("#/new/third-reich/barbarossa-1941");
  await Table.opened(page);
  await home(page);
  await expect(page.getByText(/Your games use 0\.\d of about 5 MB/)).toBeVisible();
  const backup = await download(page, () => table.press("Back up all games"));

  const other = await profile();
  for (const words of [/Barbarossa 1941.*is restored.*Tuesdays.*is restored/, /already here.*already here/]) {
    await pick(other, backup);
    await expect(other.getByRole("dialog")).toContainText(words);
    await expectAccessible(other);
    await other.getByRole("button", { name: "Done" }).tap();
  }
  await games(other).filter({ hasText: "Tuesdays" }).getByRole("link", { name: "Open" }).tap();
  expect(await (await Table.opened(other)).export()).toBe(file);
});

test("the browser is asked to keep the games", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((sessionStorage.asked = "yes")));
    navigator.storage.persisted = () => Promise.resolve(Boolean(sessionStorage.asked));
  });
  await Table.start(page);
  await home(page);
  await expect(page.getByText("has agreed not to clear them")).toBeVisible();
});
