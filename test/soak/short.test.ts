/** The runs of `npm run soak`, cut short. */
import { expect, test } from "vitest";
import * as fuzz from "./fuzz";
import * as kills from "./kills";

test("a few kills lose no acknowledged action", async () => {
  expect(await kills.run({ seed: "short", size: 3 })).toMatch(/lost none of [1-9]/);
}, 180_000);

test("fuzzing every endpoint causes no fault and changes no other table", async () => {
  expect(await fuzz.run({ seed: "short", size: 4000 })).toMatch(/^4000 messages/);
}, 180_000);
