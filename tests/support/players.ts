// Players that react to whatever the screen asks, so that a new step in the rules breaks no test.

import type { Mark, Point, Prompt, Table } from "./table.ts";

/** Takes one or more taps toward answering the prompt. */
export type Player = (table: Table, prompt: Prompt) => Promise<void>;

const MOST_PROMPTS = 1500;

/** Plays until the game is over, or a prompt comes up that `stop` accepts. */
export async function play(table: Table, player: Player, stop?: (prompt: Prompt) => boolean) {
  for (let count = 0; count < MOST_PROMPTS; count++) {
    const prompt = await table.prompt();
    if (stop?.(prompt)) return prompt;
    if (prompt.over && stop) throw new Error("The game ended before the prompt came up");
    if (prompt.over) return prompt;
    await (prompt.curtain ? table.liftCurtain() : player(table, prompt));
  }
  throw new Error(`The game is stuck at "${(await table.prompt()).title}"`);
}

export const offered = (prompt: Prompt, kind: Mark["kind"]) =>
  prompt.marks.filter((mark) => mark.offered && mark.kind === kind);

/** Ends a step, whatever the bar then warns of. */
export async function finish(table: Table, label: string) {
  await table.press(label);
  if (await table.button(`${label} anyway`).isVisible()) await table.press(`${label} anyway`);
}

/** Declines whatever can be declined, and otherwise takes the first choice. */
export const passer: Player = async (table, prompt) => {
  if (prompt.finish) return finish(table, prompt.finish);
  if (prompt.confirm) return table.press(prompt.confirm);
  const space = offered(prompt, "destination")[0]?.space;
  return space ? table.tap(space) : table.pick();
};

/** Makes for a point on the map and attacks what is in the way. Its opponent gives ground whenever it may. */
function invader(goal: Point, nation = "Germany"): Player {
  const away = (point: Point) => Math.round(Math.hypot(point.x - goal.x, point.y - goal.y));
  const nearest = (marks: Mark[]) => marks.toSorted((a, b) => away(a) - away(b));

  const march: Player = async (table, prompt) => {
    for (const from of nearest(offered(prompt, "source"))) {
      await table.tap(from.space);
      const picked = await table.prompt();
      const [to] = nearest(offered(picked, "destination").filter((mark) => mark.label !== "full"));
      const isAircraft = await table.bar.getByText("Aircraft that change base").isVisible();
      if (to && !isAircraft && away(to) < away(from)) await table.tap(to.space);
      else await table.press("Cancel");
    }
    await passer(table, await table.prompt());
  };

  const attack: Player = async (table, prompt) => {
    const [target] = nearest(offered(prompt, "target"));
    if (!target) return passer(table, prompt);
    await table.tap(target.space);
    if ((await table.prompt()).options.includes("Full air support")) await table.press("Full air support");
    if ((await table.prompt()).confirm) return table.press("Declare attack");
    await table.press("Cancel");
    await passer(table, prompt);
  };

  return async (table, prompt) => {
    const { title, who, options } = prompt;
    if (options.includes("Retreat")) return table.press("Retreat");
    if (!who.includes(nation)) return passer(table, prompt);
    if (/move$/i.test(title)) return march(table, prompt);
    if (/attacks?$/.test(title)) return attack(table, prompt);
    const [gap] = nearest(offered(prompt, "destination"));
    if (title === "Advance" && gap) return table.tap(gap.space);
    const offensive = options.find((option) => option.startsWith("General Offensive"));
    if (offensive && !prompt.confirm) return table.press(offensive);
    return passer(table, prompt);
  };
}

export const towardWarsaw = invader({ x: 1819, y: 1200 });
export const towardMoscow = invader({ x: 2338, y: 400 });

const inChina = invader({ x: 12731, y: 900 }, "Japan");

/** Japan's opening in 1941: it declares its wars, attacks in China, and takes up and puts down each fleet. */
export const towardChungking: Player = async (table, prompt) => {
  const { title, who, options } = prompt;
  if (!who.startsWith("Japan")) return passer(table, prompt);
  const war = options.find((option) => /^War on (United States|Britain|Dutch)/.test(option));
  if (war) return table.press(war);
  if (/^(Carrier strike|Naval movement|Landings)$/.test(title)) {
    for (const port of offered(prompt, "source")) {
      await table.tap(port.space);
      await table.press("Cancel");
    }
  }
  return inChina(table, prompt);
};
