import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { test as base, watch } from "./fixtures.ts";
import { passer, type Player } from "./players.ts";
import { Table } from "./table.ts";

export interface Mail {
  name: string;
  text: string;
}

/** `profile` opens a browser that shares nothing with the others. */
export const test = base.extend<{ profile: () => Promise<Page> }>({
  profile: async ({ browser, baseURL, faults }, use) => {
    const pages: Page[] = [];
    await use(async () => {
      const context = await browser.newContext();
      await watch(context, baseURL, faults);
      const page = await context.newPage();
      pages.push(page);
      await page.goto("");
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
  },
});

export async function download(page: Page, start: () => Promise<void>): Promise<Mail> {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

export async function pick(page: Page, { name, text }: Mail) {
  await page.locator(".importing input").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function playByMail(table: Table, ...seats: string[]) {
  await table.more("Seats and mail");
  for (const seat of seats) {
    await table.page.getByRole("group", { name: seat, exact: true }).getByRole("button", { name: "By mail" }).tap();
  }
  await table.press("Close");
}

export const send = (table: Table) =>
  download(table.page, () => table.bar.getByRole("button", { name: /^Send (to|again)/ }).tap());

/** Imports a file that is addressed to this profile, and looks at the news. Returns what that bar said. */
export async function receive(page: Page, mail: Mail, isNew = false) {
  await pick(page, mail);
  if (isNew) await page.getByRole("button", { name: "Open the game" }).tap();
  const news = page.getByRole("region", { name: "History" });
  await expect(news).toContainText(/Since your last turn|The file is checked/);
  const said = await news.innerText();
  await news.getByRole("button", { name: /^(Go to my turn|Go to the game|See the proposal)$/ }).tap();
  return said;
}

/** Answers, in advance too, until the game has to be sent. */
export async function sit(table: Table, player: Player = passer) {
  for (let prompts = 0; prompts < 500; prompts++) {
    const prompt = await table.prompt();
    if (prompt.options.includes("Give my orders in advance")) await table.press("Give my orders in advance");
    else if (prompt.options.some((option) => option.startsWith("Send to"))) return;
    else await player(table, prompt);
  }
  throw new Error("The game never has to be sent");
}
