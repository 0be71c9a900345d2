import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { PAGES, proseOf } from "./manual";

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string): string[] =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function resolves(link: string, page: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("every relative link in %s leads to a file and a heading", (page) => {
  const links = [...proseOf(page).matchAll(/(?:\]\(|src=")(?!\w+:)([^)"\s]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !resolves(link, page))).toEqual([]);
});
