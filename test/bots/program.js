// A local program for the tests: node program.js STYLE SEAT
import { createInterface } from "node:readline";

const [style, seat] = [process.argv[2], Number(process.argv[3])];
console.error(`pid ${process.pid}`);
if (style === "dies") process.exit(3);
// Neither the end of its input nor SIGTERM stops it.
if (style === "hangs") process.on("SIGTERM", () => {}) && setInterval(() => {}, 1000);

/** @param {{ type: string, actor?: number, pai?: string }} event */
function moveFor({ type, actor, pai }) {
  if (type !== "tsumo" || actor !== seat) return { type: "none" };
  return { type: "dahai", actor, pai: style === "cheats" ? "5mr" : pai, tsumogiri: true };
}

for await (const line of createInterface(process.stdin)) {
  const input = JSON.parse(line);
  if (style === "mortal") {
    const meta = { mask_bits: 2 ** 45 + 1, q_values: [0.5, -1], shanten: 2 };
    if (input.can_act !== false) console.log(JSON.stringify({ ...moveFor(input), meta }));
  } else if (style !== "hangs") console.log(JSON.stringify(moveFor(input.at(-1))));
}
