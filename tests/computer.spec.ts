import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { against, seat, setPace } from "./support/computer.ts";
import { test } from "./support/fixtures.ts";
import { passer, play } from "./support/players.ts";
import { Table } from "./support/table.ts";

/** What the page sends to its workers from now on, and how many replies it has had. */
async function overhear(page: Page) {
  return page.evaluateHandle(() => {
    const heard = { sent: [] as string[], replies: 0 };
    window.Worker = class extends Worker {
      override postMessage(message: unknown, ports: unknown) {
        heard.sent.push(JSON.stringify(message));
        super.postMessage(message, ports as Transferable[]);
      }
    };
    window.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        this.port1.addEventListener("message", ({ data }: MessageEvent<{ reply?: string }>) => data?.reply && heard.replies++);
      }
    };
    return heard;
  });
}

test("a game against the computer is thought in a worker that is told no secret", async ({ page }) => {
  await page.goto("");
  await setPace(page, "instant");
  const [table, heard] = [new Table(page), await overhear(page)];
  await table.press("Against the computer");
  await table.press("Play Poland 1939 against the computer");
  await seat(page, "Axis", "Computer");
  await seat(page, "Allies", "Here");
  await expectAccessible(page);
  await table.press("Begin");

  for (;;) {
    await expect(table.button("Stop")).toBeHidden({ timeout: 60_000 });
    const { over, curtain, who } = await table.prompt();
    if (over) break;
    expect([curtain, who]).toEqual([false, expect.stringContaining("Allies")]);
    await table.press("Suggest");
    await expect(table.button("Do that")).toBeEnabled();
    await table.press("Leave this step to it");
  }
  const { seed } = JSON.parse(await table.export()) as { seed: string };
  const { sent, replies } = await heard.jsonValue();
  expect(replies).toBeGreaterThan(5);
  expect(sent.filter((message) => message.includes("briefing"))).toHaveLength(1);
  expect(sent.join()).not.toMatch(new RegExp(`${seed}|${BigInt(`0x${seed}`)}|secrets`));
});

test("the computer is stopped, its seat is taken and given back, and without a worker it still plays", async ({ page }) => {
  const table = await against(page, "poland-1939", { Axis: "Computer", Allies: "Computer" }, "slow");
  await expect.poll(() => page.workers().length).toBe(1);
  await table.press("Stop");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(table.bar).toContainText("Stopped");
  await expectAccessible(page);
  const digest = await table.export();
  await page.waitForTimeout(1200);
  expect(await table.export()).toBe(digest);

  await table.press("Take the seat");
  await expect(table.button("Suggest")).toBeVisible();
  await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await page.reload();
  await expect(table.button("Suggest")).toBeVisible();
  await table.more("Seats and mail");
  for (const name of ["Axis", "Allies"]) await seat(page, name, "Computer");
  await expectAccessible(page);
  await table.press("Close");
  await expect(table.button("Slow")).toHaveAttribute("aria-pressed", "true");
  await table.press("Instant");
  await expect(page.getByRole("region", { name: "Verdict" })).toBeVisible({ timeout: 90_000 });
  expect(page.workers()).toEqual([]);
});

test("a suggestion is shown and taken, and a step that is left to the computer is undone at once", async ({ page }) => {
  const table = await Table.start(page);
  await play(table, passer, ({ title }) => title === "Buy impulse chits");
  const suggestion = page.getByRole("region", { name: "Suggestion" });
  await table.press("Suggest");
  await expect(suggestion).toContainText("Face down: ");
  while (!(await table.prompt()).title.startsWith("Move")) {
    if ((await table.prompt()).curtain) await table.liftCurtain();
    if (await suggestion.isHidden()) await table.press("Suggest");
    await table.button("Do that").tap();
  }

  const before = await table.appearance();
  await table.press("Suggest");
  await expect(page.locator(".map .suggested .arrow").first()).toBeAttached();
  await expectAccessible(page);
  await table.press("Leave this step to it");
  await expect(page.getByRole("alert")).toContainText("has given its orders");
  await table.press("Dismiss");
  const after = await table.appearance();
  expect(after.stacks).not.toEqual(before.stacks);
  expect(after.log).toContain("The computer decides for");
  await table.press("Undo");
  expect((await table.appearance()).stacks).toEqual(before.stacks);
});

test("the keyboard's focus stays in the bar as play passes to the computer and back", async ({ page }) => {
  const table = await against(page, "poland-1939", { Axis: "Computer", Allies: "Here" }, "slow");
  await table.button("End building").press("Space");
  await expect(table.button("Stop")).toBeVisible();
  await expect(table.bar).toBeFocused();
  await table.button("Instant").press("Space");
  await expect(table.bar.getByRole("group", { name: "Question" })).toBeFocused();
});
