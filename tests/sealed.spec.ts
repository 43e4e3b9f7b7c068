import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { type Player, towardWarsaw } from "./support/players.ts";
import { type Mail, pick, send, sit, test } from "./support/post.ts";
import { stored, Table } from "./support/table.ts";
import { count, pass } from "./support/world.ts";

/** Every profile of the tests has the same random numbers, so each device skips its own share of them. */
async function device(page: Page, number: number) {
  await page.addInitScript((number) => void crypto.getRandomValues(new Uint8Array(100 * number)), number);
  await page.reload();
  return new Table(page);
}

/** Seals the seats played here, and returns the phrase. */
async function seal(table: Table) {
  const words = table.page.getByRole("list", { name: "Recovery phrase" }).getByRole("listitem");
  await expect(words).toHaveCount(12);
  const phrase = (await words.allTextContents()).join(" ");
  await table.press("I have kept it");
  return phrase;
}

/** Imports a file. Returns whether it can go straight back, with nothing to look at or decide. */
async function open(table: Table, mail: Mail, isNew = false) {
  const { page } = table;
  await pick(page, mail);
  if (isNew) await table.press("Open the game");
  const onward = page.getByRole("button", { name: /^(Go to my turn|Go to the game|See the proposal)$/ });
  await expect(onward.or(table.bar.getByRole("heading", { name: /^Over to/ }))).toBeVisible();
  if (!(await onward.isVisible())) return true;
  await onward.tap();
  return false;
}

/** The Axis begins a sealed game on this page, and the Allies seal their seat in a profile of their own. */
async function begin(page: Page, other: Page, player: Player, address?: string) {
  const [axis, allies] = [new Table(page), await device(other, 1)];
  if (address) await page.goto(`#/new/${address}/by-mail?options=sealed`);
  await page.getByRole("button", { name: "Begin" }).tap();
  const phrases = [await seal(axis)];
  await sit(axis, player);
  await open(allies, await send(axis), true);
  phrases.push(await seal(allies));
  return { axis, allies, phrases };
}

/** Passes the game to and fro until it is over, or a file's name says that it has come far enough. */
async function correspond(holder: Table, other: Table, player: Player, goal: RegExp) {
  const [files, relays] = [[] as Mail[], [] as Mail[]];
  for (; files.length < 40; [holder, other] = [other, holder]) {
    await sit(holder, player);
    const mail = await send(holder);
    files.push(mail);
    if (await open(other, mail)) relays.push(mail);
    if (goal.test(mail.name) || (await other.prompt()).over) return { files, relays };
  }
  throw new Error(`No file is named like ${String(goal)}`);
}

test("two profiles play a sealed turn of Third Reich by files alone", { tag: "@core" }, async ({ page, profile }) => {
  await page.goto("");
  const start = new Table(page);
  await start.press("By email");
  await expect(start.button("Ordinary")).toHaveAttribute("aria-pressed", "true");
  await expect(start.button("Sealed")).toContainText(/About \d+ emails a turn/);
  await start.press("Sealed");
  await start.press("Play Poland 1939 sealed");
  const { axis, allies, phrases } = await begin(page, await profile(), towardWarsaw);
  const { files, relays } = await correspond(allies, axis, towardWarsaw, /winter-1939/);

  expect(relays.length).toBeGreaterThan(0);
  expect(files.filter(({ text }) => phrases.some((phrase) => text.includes(phrase)))).toEqual([]);
  const log = await axis.log();
  expect(log).toMatch(/General Offensive[^]*A link for the dice, from Axis[^]*A link for the dice, from Allies[^]*Germany scores/);
  expect(await allies.log()).toContain(log.slice(0, log.search(/Winter 1939|surrenders/)));
});

test("two profiles play a sealed round of Global 1940, whose battles share one exchange", async ({ page, profile }) => {
  let hasAttacked = false;
  const player: Player = async (table, prompt) => {
    if (hasAttacked || prompt.title !== "Combat move") return pass(table, prompt);
    hasAttacked = true;
    for (const [target, from] of [["France", "Holland Belgium"], ["Yugoslavia", "Greater Southern Germany"]] as const) {
      await table.tap(target);
      await table.tap(from);
      await count(table, "infantry", "All");
      await table.press("Send them");
    }
    await table.press("Fight the battles");
  };
  const { axis, allies } = await begin(page, await profile(), player, "global-1940/short");
  await correspond(allies, axis, player, /round-2/);

  const log = await axis.log();
  const germany = log.slice(0, log.indexOf("Round 1, USSR"));
  expect(germany).toMatch(/Battle for France/);
  expect(germany).toMatch(/Battle for Yugoslavia/);
  expect(germany.match(/A link for the dice/g)).toHaveLength(2);
});

test("a changed link and a second history are named, and the second history gets no link", async ({ page, profile }) => {
  const { axis, allies } = await begin(page, await profile(), towardWarsaw, "third-reich/poland-1939");
  await sit(allies);
  await open(axis, await send(allies));
  
  const before = { name: "before.json", text: await axis.export() };
  const stored = await page.evaluate(() => ({ ...localStorage }));
  await sit(axis, towardWarsaw);
  const first = await send(axis);

  const link = [...first.text.matchAll(/"link":"([^"]+)"/g)].at(-1)?.[1] ?? "none";
  await pick(allies.page, { ...first, text: first.text.replace(link, "A".repeat(43) + "=") });
  await expect(allies.page.getByRole("dialog")).toContainText("its link is not the next in that seat's chain");
  await allies.press("Close");
  await open(allies, first);
  await send(allies);

  // The Axis player winds their browser back, and makes no attack this time.
  const cheat = new Table(await profile());
  await cheat.page.evaluate((all) => { Object.assign(localStorage, all); }, stored);
  await cheat.page.goto(page.url());
  await Table.opened(cheat.page);
  expect(await cheat.export()).toBe(before.text);
  await sit(cheat);
  await pick(allies.page, await send(cheat));
  await expect(allies.page.getByRole("dialog")).toContainText("a second history for a batch of dice whose link has been given");
});

test("a seat is restored from its phrase, or resealed if that is lost", async ({ page, profile }) => {
  const { axis, allies, phrases } = await begin(page, await profile(), towardWarsaw, "third-reich/poland-1939");
  await sit(allies);
  await open(axis, await send(allies));
  await sit(axis, towardWarsaw);
  const mail = await send(axis);

  const laptop = new Table(await profile());
  await open(laptop, mail, true);
  const restore = async (phrase = "") => {
    await laptop.bar.getByLabel("Recovery phrase").fill(phrase);
    await laptop.press("Restore my seat");
  };
  await restore(phrases[1]?.replace(/\w+/, "<b>panzer"));
  await expect(laptop.bar.getByRole("alert")).toHaveText("A recovery phrase has 12 words, and this has 13.");
  await expectAccessible(laptop.page);
  await restore(phrases[1]?.toUpperCase());
  await expect(laptop.button("Send to Axis")).toBeVisible();
  await laptop.page.reload();
  await laptop.more("Seats and mail");
  await laptop.press("My recovery phrase");
  await expect(laptop.page.getByRole("list", { name: "Recovery phrase" }).getByRole("listitem")).toHaveText(phrases[1]?.split(" ") ?? []);

  const phone = await device(await profile(), 2);
  await open(phone, mail, true);
  await phone.press("Reseal");
  await phone.agree();
  await open(axis, await send(phone));
  await axis.press("Accept");
  await open(phone, await send(axis));
  expect(await seal(phone)).not.toBe(phrases[1]);
  await open(axis, await send(phone));
  expect(await axis.log()).toMatch(/A new seal for Allies[^]*Germany scores/);
});

test("a second tab keeps the phrase that the first has made", async ({ page }) => {
  await page.goto("#/new/third-reich/poland-1939/by-mail?options=sealed");
  await page.getByRole("button", { name: "Begin" }).tap();
  await stored(page);
  const tab = await device(await page.context().newPage(), 1);
  await tab.page.goto(page.url());
  await expect(tab.button("I have kept it")).toBeVisible();
  const phrase = await seal(new Table(page));
  await tab.press("I have kept it");
  await tab.more("Seats and mail");
  await tab.press("My recovery phrase");
  await expect(tab.page.getByRole("list", { name: "Recovery phrase" }).getByRole("listitem")).toHaveText(phrase.split(" "));
});

test("looking at a copy that is set aside spends no link", async ({ page, profile }) => {
  const { axis, allies, phrases } = await begin(page, await profile(), towardWarsaw, "third-reich/poland-1939");
  await sit(allies);
  await open(axis, await send(allies));
  await sit(axis, towardWarsaw);
  const laptop = new Table(await profile());
  await open(laptop, await send(axis), true);
  const [game, home] = [laptop.page.url(), laptop.page.getByRole("link", { name: "Start page" })];
  await home.tap();
  await laptop.press("Copy");
  await laptop.page.goto(game);
  await laptop.bar.getByLabel("Recovery phrase").fill(phrases[1] ?? "");
  await laptop.press("Restore my seat");
  await expect(laptop.button("Send to Axis")).toBeVisible();

  await home.tap();
  await laptop.page.getByRole("listitem").filter({ hasText: "(a copy)" }).getByRole("link").tap();
  await expect(laptop.bar).toContainText("This copy waits for your device");
  await laptop.press("Go on with this copy");
  await expect(laptop.button("Send to Axis")).toBeVisible();
});

test("a finished game is audited", async ({ page, profile }) => {
  const { axis, allies } = await begin(page, await profile(), towardWarsaw, "third-reich/poland-1939");
  await sit(allies);
  await open(axis, await send(allies));
  await sit(axis);
  await open(allies, await send(axis));
  await allies.more("Seats and mail");
  await allies.press("Concede");
  await allies.press("Yes, concede");
  await allies.press("Close");
  await pick(page, await send(allies));
  await axis.press("Go to the game");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText(/[Aa]udit (is )?passed/);
});
