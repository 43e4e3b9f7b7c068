import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { Table } from "./table.ts";

/** The parts of a scenario's position that tests change. `docs/third-reich.md` describes the file. */
export interface Position {
  phase?: string;
  queue?: string[];
  impulse?: object;
  powers: Record<string, { enemies?: string[] }>;
  control: Record<string, string>;
  politics: { influence: Record<string, Record<string, number>> };
  units: { nation: string; front: string; place: string; back?: number; name?: string; reduced?: boolean }[];
  air: { wing: [string, string]; post: string; factors: number }[];
  navy: { nation: string; ship: string; berth: string; factors: number }[];
}

/** Opens a real scenario at a position that the test has rearranged. */
export async function stage(page: Page, id: string, rearrange: (position: Position) => void) {
  const file = `scenarios/${id}.json`;
  const scenario = JSON.parse(await readFile(`dist/data/third-reich/${file}`, "utf8")) as { position: Position };
  rearrange(scenario.position);
  await page.route(`**/${file}*`, (route) => route.fulfill({ json: scenario }));
  return Table.start(page, id);
}
