import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/paths.js";

/** From the root of the checkout. */
export const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);

const FENCE = /^```(\w*)\n(.*?)^```$/gms;

const textOf = (page: string): string => readFileSync(join(ROOT, page), "utf8");

export const proseOf = (page: string): string => textOf(page).replace(FENCE, "");

export const blocksOf = (page: string, language: string): string[] =>
  [...textOf(page).matchAll(FENCE)].filter(([, tag]) => tag === language).map(([, , code]) => code);
