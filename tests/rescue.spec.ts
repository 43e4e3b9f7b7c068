import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { passer, play } from "./support/players.ts";
import { onTablets } from "./support/screens.ts";
import { importFile, Table } from "./support/table.ts";

const fault = (page: Page) => page.getByRole("region", { name: "Fault" });

/** Leptos panics if the browser refuses it an element, and the panic ends in a trap. */
function refuseAnElement() {
  document.createElement = () => {
    Reflect.deleteProperty(document, "createElement");
    throw new Error("Refused");
  };
}

async function rescued(page: Page) {
  const exporting = fault(page).getByRole("button", { name: "Export the game" }).tap();
  const [download] = await Promise.all([page.waitForEvent("download"), exporting]);
  return readFile(await download.path(), "utf8");
}

async function gameUnderWay(page: Page) {
  const table = await Table.start(page);
  await play(table, passer, ({ title }) => title === "Buy impulse chits");
  return { table, file: await table.export() };
}

onTablets(() => {
  test("after a panic the game can be exported, and taken up again", async ({ page, otherDevice, faults }) => {
    const { table, file } = await gameUnderWay(page);
    await page.evaluate(refuseAnElement);
    await table.press("Tracks");
    await expect(fault(page)).toContainText("panicked at");
    await expectAccessible(page);

    await otherDevice.goto("");
    await importFile(otherDevice, await rescued(page));
    expect(await (await Table.opened(otherDevice)).export()).toBe(file);

    await table.press("Reload");
    expect(await (await Table.opened(page)).export()).toBe(file);
    expect(faults.splice(0).join()).toContain("unreachable");
  });
});

test("a game that could not be stored is rescued too", async ({ page, faults }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const { table, file } = await gameUnderWay(page);
  await page.evaluate(refuseAnElement);
  await table.press("Tracks");
  expect(JSON.parse(await rescued(page))).toEqual(JSON.parse(file));
  await table.press("Go to the start page");
  await expect(page.getByRole("heading", { name: "New game" })).toBeVisible();
  faults.length = 0;
});

test("a trap without a panic is caught, and no game is offered where none is open", async ({ page, faults }) => {
  await gameUnderWay(page);
  await page.getByRole("link", { name: "Start page" }).tap();
  await page.evaluate(() => {
    // A module whose start function is the one instruction `unreachable`.
    const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
    void WebAssembly.instantiate(new Uint8Array(bytes));
  });
  await expect(fault(page)).toContainText("RuntimeError");
  await expect(fault(page).getByRole("button")).toHaveText(["Reload", "Go to the start page"]);
  faults.length = 0;
});

test("an app that cannot be loaded says so", async ({ page, faults }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("");
  await expect(fault(page)).toContainText("It could not start");
  faults.length = 0;
});
