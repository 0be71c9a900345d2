import fc from "fast-check";
import type { ZodTypeAny } from "zod";
import { Refusal } from "../../src-shared/i18n/refusal";
import { PRESET_NAMES } from "../../src-shared/rules/presets";
import { type RuleChoice, readRules } from "../../src-shared/rules/resolve";
import { rulesSchema } from "../../src-shared/rules/schema";
import { YAKU_IDS } from "../../src-shared/scoring/yaku";
import { kindName } from "../../src-shared/tiles/notation";
import { ALL_KINDS } from "../../src-shared/tiles/tile";

const points = fc.constantFrom(0, 100, 250, 1000, 1500);
const copies = fc.nat(4);

const AMOUNTS = {
  start_points: fc.constantFrom(0, 5000, 25000),
  min_score: fc.constantFrom(null, 0, -10000),
  max_score: fc.constantFrom(null, 50000),
  riichi_stick: points,
  honba: points,
  noten_payment: points,
  noten_payment_two_two: points,
  wall: fc.dictionary(fc.constantFrom(...ALL_KINDS.map(kindName)), copies, { maxKeys: 24, size: "max" }),
  red_fives: fc.tuple(copies, copies, copies),
  dead_wall: fc.integer({ min: 14, max: 18 }),
  riichi_min_tiles: fc.nat(8),
  min_han: fc.constantFrom(1, 2, 4, 13),
  allowed_yaku: fc.subarray([...YAKU_IDS]),
};

/** Flags and choices come from the schema, so that a new one is covered as soon as it is added. */
function choices([name, { _def: def }]: [string, ZodTypeAny]): [string, fc.Arbitrary<unknown>][] {
  if (def.typeName === "ZodBoolean") return [[name, fc.boolean()]];
  return def.typeName === "ZodEnum" ? [[name, fc.constantFrom(...def.values)]] : [];
}

function playable(json: unknown): RuleChoice | null {
  try {
    return readRules(json);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Any preset with any changes that `readRules` accepts. */
export const randomRules: fc.Arbitrary<RuleChoice> = fc
  .record(
    {
      preset: fc.constantFrom(...PRESET_NAMES),
      ...AMOUNTS,
      ...Object.fromEntries(Object.entries(rulesSchema.shape).flatMap(choices)),
    },
    { requiredKeys: ["preset"] },
  )
  .map(playable)
  .filter((choice) => choice !== null);
