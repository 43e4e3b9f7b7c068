import { expect } from "@playwright/test";
import { playByMail, receive, send, test } from "./support/post.ts";
import { Table } from "./support/table.ts";
import { asks, count, passUntil, stack } from "./support/world.ts";

test("a round of Global 1940 is played by touch, with a raid, a scramble and a landing, and handed on by file", async ({ page, profile }) => {
  await page.goto("");
  await new Table(page).press("Global 1940");
  await new Table(page).press("Play Short game");
  const axis = await Table.opened(page);

  await test.step("Germany raids London, and the RAF scrambles over the Channel", async () => {
    await count(axis, "Tank");
    await count(axis, "Tank");
    await expect(axis.card).toContainText(/2.×.Tank/);
    await axis.press("Buy");

    await axis.tap("United Kingdom");
    await axis.press("Bombing raid");
    await count(axis, "strategic bombers", "All");
    await axis.press("Send them");
    await axis.tap("Sea Zone 110");
    await axis.tap("Western Germany");
    await count(axis, "submarine");
    await expect(axis.bar).toContainText(/Attack wins.?\d+%.*If they scramble.?\d+%/);
    await axis.press("Send them");
    await axis.press("Fight the battles");

    await passUntil(axis, (title) => title === "Scramble");
    await count(axis, "fighter", "All");
    await axis.press("Scramble");
    await passUntil(axis, (title) => title.startsWith("Mobilize"));
    await expect(stack(axis, "United Kingdom")).toHaveAccessibleName(/with \d+ damage/);
  });

  await test.step("Japan declares war and lands on Guam", async () => {
    await passUntil(axis, (title, who) => title === "Combat move" && who.startsWith("Japan"));
    await axis.press("Declare war");
    await axis.press("USA");
    await axis.press("Declare war on USA");
    await axis.tap("Japan");
    await axis.press("None");
    await count(axis, "infantry");
    await count(axis, "tank");
    await asks(axis, "Combat move: from Japan");
    await axis.tap("Guam");
    await axis.press("Fight the battles");
    await asks(axis, "Noncombat move");
    await expect(stack(axis, "Guam")).toHaveAccessibleName(/Japan 1 infantry.*Japan 1 tank/);
  });

  await passUntil(axis, (_title, who) => who.startsWith("ANZAC"));
  await playByMail(axis, "Allies");
  const allies = new Table(await profile());
  await receive(allies.page, await send(axis), true);
  await passUntil(allies, (_title, _who, options) => options.includes("Send to Axis"));
  await receive(page, await send(allies));

  await expect(page.getByRole("heading", { level: 1 })).toContainText(/Round 2 of 8.*Germany: Purchase/);
  expect(await axis.log()).toMatch(/scrambled[^]*Raid on United Kingdom[^]*Battle in Sea Zone 110[^]*Japan takes Guam[^]*Round 1, France/);
});
