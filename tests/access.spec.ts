import { readdir, readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";
import { Pupil } from "./support/pupil.ts";
import { onTablets } from "./support/screens.ts";
import { Table } from "./support/table.ts";

const expectTheme = (page: Page, theme: string) => expect(page.locator("html")).toHaveAttribute("data-theme", theme);

onTablets(() => {
  test("the theme follows the system until it is chosen, and the dark one can be read", async ({ page }) => {
    await page.goto("");
    await expectTheme(page, "light");
    await page.emulateMedia({ colorScheme: "dark" });
    await expectTheme(page, "dark");
    await expect(page.getByRole("button", { name: "Automatic", pressed: true })).toBeVisible();
    await expectAccessible(page);

    const [pupil, table] = [await Pupil.enrol(page), new Table(page)];
    await expect(table.map.locator(".artwork")).toHaveCSS("filter", /brightness\(0\./);
    await pupil.follow("Reading the odds");
    await expectAccessible(page);
    await table.press("Cancel");
    await table.more("Settings");
    await expectAccessible(page);
    await table.press("Light");
    await expectTheme(page, "light");
    await expect(table.map.locator(".artwork")).toHaveCSS("filter", "none");
  });
});

test("a chosen theme is in force before the page has a body", async ({ page }) => {
  await page.goto("");
  await page.getByRole("button", { name: "Dark" }).tap();
  await page.addInitScript(() => {
    const note = () => document.body && (window.name ||= document.documentElement.dataset.theme ?? "none");
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  expect(await page.evaluate(() => window.name)).toBe("dark");
});

test("the style sheets name a colour only to give it to a variable", async () => {
  const literals = [];
  for (const sheet of await readdir("style")) {
    const lines = (await readFile(`style/${sheet}`, "utf8")).split("\n");
    const bare = lines.filter((line) => /#[\da-f]{3,8}\b|\b(rgb|hsl)a?\(/i.test(line) && !/^\s*--/.test(line));
    literals.push(...bare.map((line) => `${sheet}: ${line.trim()}`));
  }
  expect(literals).toEqual([]);
});

test("a screen reader hears each prompt, result and refusal once", async ({ page }) => {
  const [pupil, table] = [await Pupil.enrol(page), new Table(page)];
  await pupil.follow("Pick up this one");
  const heard = await page.evaluateHandle(() => {
    const heard: string[] = [];
    const live = "[aria-live]:not(.coach *), [role=alert], [role=log], [role=status]";
    const listen = (node: Node) => {
      const element = node instanceof Element ? node : node.parentElement;
      const spoken = element?.closest(live) ? node : element === node && element?.querySelector("[role=alert]");
      if (spoken && !(spoken instanceof Comment)) heard.push(spoken.textContent ?? "");
    };
    const notice = ({ type, target, addedNodes }: MutationRecord) => (type === "childList" ? addedNodes.forEach(listen) : listen(target));
    new MutationObserver((changes) => changes.forEach(notice)).observe(document.body, { childList: true, characterData: true, subtree: true });
    return heard;
  });
  const times = async (words: string) => (await heard.jsonValue()).filter((it) => it.includes(words)).length;

  await pupil.obey();
  await table.tap("2011");
  expect(await times(await page.getByRole("alert").evaluate((alert) => alert.textContent))).toBe(1);
  await pupil.follow("Losses");
  expect(await times("Germany: Declare attacks")).toBe(1);
  const result = await page.locator(".report .news").last().evaluate((line) => line.firstChild?.textContent ?? "");
  expect(await times(result)).toBe(1);
});

test("a panel takes the focus, and Escape closes it and gives the focus back", async ({ page }) => {
  const table = await Table.start(page);
  await table.button("Log").press("Enter");
  await expect(page.getByRole("complementary", { name: "Log" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("complementary")).toHaveCount(0);
  await expect(table.button("Log")).toBeFocused();

  await table.button("More").press("Enter");
  await table.button("Settings").press("Enter");
  await expect(page.getByRole("complementary", { name: "Settings" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(table.button("More")).toBeFocused();
});
