import { expect } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { against } from "./support/computer.ts";
import { finish, offered, passer, play } from "./support/players.ts";
import { playByMail, receive, send, sit, test } from "./support/post.ts";
import { Pupil } from "./support/pupil.ts";
import { Table } from "./support/table.ts";

const [GAME, NAME] = ["advanced-third-reich", "Advanced Third Reich"];
/** The Polish hex that covers Warsaw from the west. */
const [GATE, WARSAW] = ["M34", "M35"];

const stack = (table: Table, hex: string) => table.map.locator(`.stack[data-space="${hex}"]`);

/** Takes every proposal, and declines the rest, until this step. */
const reach = (table: Table, step: string) => play(table, passer, ({ title }) => title.split(":")[0] === step);

async function move(table: Table, from: string, to: string) {
  await table.tap(from);
  await table.tap(to);
  await expect(stack(table, to)).toHaveAccessibleName(/German 4-6 armour/);
}

async function planTheBreakthrough(table: Table) {
  await move(table, "M32", "M33");
  await move(table, "L32", "L33");
  await finish(table, "End movement");
  await table.tap(GATE);
  await expect(table.card).toContainText("could exploit a breakthrough");
}

test("Germany breaks through to Warsaw in Fall 1939, and hands the game on by file", { tag: "@core" }, async ({ page, profile }) => {
  const table = await Table.start(page, "1939", GAME);
  await reach(table, "Movement");
  await planTheBreakthrough(table);
  await table.press("Attack");
  await reach(table, "Advance");
  await table.press("Advance");
  await expect(stack(table, GATE)).toHaveAccessibleName(/breakthrough/);

  const [reserve] = offered(await reach(table, "Exploitation"), "source");
  await move(table, reserve?.space ?? "", GATE);
  await finish(table, "End exploitation");
  await table.tap(WARSAW);
  await table.press("Attack");
  await reach(table, "Advance");
  await table.press("Advance");
  await playByMail(table, "Allies");
  await sit(table);

  const allies = new Table(await profile());
  await receive(allies.page, await send(table), true);
  expect((await allies.prompt()).who).toContain("Allies");
  const log = await allies.log();
  for (const told of [/breakthrough/i, /exploits/, /attrition on the western front/i, /Germany conquers Poland/]) expect(log).toMatch(told);
  await allies.press("Show the whole front");
  await expect(stack(allies, WARSAW)).toHaveAccessibleName(/German/);
});

test("a pupil who taps only what the coach points at plays Germany's first turn", async ({ page }) => {
  const pupil = await Pupil.enrol(page, NAME);
  await pupil.follow();
  for (const topic of ["Options", "Moving", "Reading the odds", "Breakthrough", "Attrition", "Exploitation", "Building"]) {
    expect(pupil.heard.some((words) => words.startsWith(topic)), topic).toBe(true);
  }
});

test("the start page says that the later rules are a reconstruction", async ({ page }) => {
  await page.goto("");
  await page.getByRole("button", { name: NAME, exact: true }).tap();
  await expect(page.getByRole("note")).toContainText(/after section 9.* reconstruction/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Play 1940", exact: true }).tap();
  await Table.opened(page);
  await expect(page.locator(".header")).toContainText("Spring 1940");
});

test("the computer plays the Axis turn in the worker", async ({ page }) => {
  const table = await against(page, "1939", { Allies: "Here", Axis: "Computer" }, "instant", GAME);
  const asked = () => expect(table.bar.locator(".seat")).toContainText("Allies", { timeout: 60_000 });
  await play(table, (table, prompt) => (prompt.who.includes("Allies") ? passer(table, prompt) : asked()), ({ options }) => {
    return options.includes("End movement");
  });
  expect(page.workers()).toHaveLength(1);
  expect(await table.log()).toContain("German attack on");
});

test("diplomatic points, options, a battle board and the build sheet pass axe", async ({ page }) => {
  const table = await Table.start(page, "1939", GAME);
  for (const step of ["Diplomatic points", "Options", "Movement"]) {
    await reach(table, step);
    await expectAccessible(page);
  }
  await planTheBreakthrough(table);
  await expectAccessible(page);
  await table.press("Cancel");
  await reach(table, "Construction");
  await expectAccessible(page);
});
