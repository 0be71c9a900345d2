// node scripts/build.js [TARGET…]. With no target it builds what the npm package holds.
import { TARGETS, refresh } from "./refresh.js";

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown) {
  console.error(`There is no target "${unknown}". Choose from: ${Object.keys(TARGETS).join(", ")}.`);
  process.exit(2);
}

// npm runs this as `prepare` after any install. If a script of ours started that install, it builds what it needs.
if (!process.env.TENBOU_INSTALLING) {
  await refresh(/** @type {import("./refresh.js").Target[]} */ (named.length ? named : ["cli", "web", "library"]));
}
