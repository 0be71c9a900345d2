/** From a preset and a host's changes to a rule set that can be played. */
import { z } from "zod";
import { Refusal } from "../i18n/refusal";
import { canStackTo } from "../scoring/stacking";
import { YAKU_IDS } from "../scoring/yaku";
import { kindName } from "../tiles/notation";
import { PRESETS, PRESET_NAMES, type PresetName } from "./presets";
import { type RuleName, type Rules, rulesSchema } from "./schema";
import { MAX_KANS, tileSet } from "./wall";

/** A rule set as it is saved and shared. */
export interface RuleChoice {
  preset: PresetName;
  overrides: Partial<Rules>;
  rules: Rules;
}

const RENHOU_MANGAN_HAN = 5;

function checkWall(rules: Rules): void {
  const { tiles, copies, live, replacements } = tileSet(rules);
  rules.red_fives.forEach((reds, suit) => {
    const five = suit * 9 + 4;
    if (reds > copies[five]) {
      throw new Refusal("impossibleRules.tooManyReds", {
        field: "red_fives",
        reds,
        copies: copies[five],
        tile: kindName(five),
      });
    }
  });
  // The dead wall is topped up from the live one, so it need only start with the indicators and the first kans' tiles.
  const indicators = 2 * (1 + MAX_KANS);
  const needed = tiles.length - live + Math.max(1, replacements + indicators - rules.dead_wall);
  if (tiles.length < needed) {
    throw new Refusal("impossibleRules.wallTooSmall", {
      field: "wall",
      tiles: tiles.length,
      needed,
      players: rules.players,
    });
  }
}

function checkYaku({ allowed_yaku, min_han, renhou }: Rules): void {
  const allowed = allowed_yaku === "all" ? YAKU_IDS : allowed_yaku;
  if (renhou === "mangan" && allowed.includes("renhou") && min_han <= RENHOU_MANGAN_HAN) return;
  const scorable = allowed.filter((id) => id !== "renhou" || renhou === "yakuman");
  if (scorable.length === 0) throw new Refusal("impossibleRules.noYaku", { field: "allowed_yaku" });
  if (!canStackTo(min_han, scorable))
    throw new Refusal("impossibleRules.hanOutOfReach", { field: "min_han", han: min_han });
}

function checkPoints({ uma, players, start_points, min_score, max_score, bust }: Rules): void {
  if (uma.length !== players)
    throw new Refusal("impossibleRules.umaLength", { field: "uma", players, given: uma.length });
  if (bust === "never") return;
  if (min_score !== null && start_points < min_score)
    throw new Refusal("impossibleRules.startsBust", { field: "min_score" });
  if (max_score !== null && start_points > max_score)
    throw new Refusal("impossibleRules.startsBust", { field: "max_score" });
}

/** Refuses a rule set that cannot be played. The refusal's `field` parameter names the option to change. */
export function resolveRules(preset: PresetName, overrides: Partial<Rules> = {}): Rules {
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  if (given.length === 0) return PRESETS[preset];
  const rules: Rules = { ...PRESETS[preset], ...Object.fromEntries(given) };
  checkPoints(rules);
  checkWall(rules);
  checkYaku(rules);
  return rules;
}

const fileSchema = rulesSchema
  .partial()
  .extend({ preset: z.string().toLowerCase().pipe(z.enum(PRESET_NAMES)).default("tenhou") });

/** Reads parsed JSON such as `{"preset": "tenhou", "min_han": 2}`. */
export function readRules(json: unknown): RuleChoice {
  const parsed = fileSchema.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    if (issue.code === "unrecognized_keys")
      throw new Refusal("impossibleRules.unknownOption", { field: issue.keys[0] });
    if (issue.path.length === 0) throw new Refusal("impossibleRules.notAnObject");
    throw new Refusal("impossibleRules.badValue", { field: issue.path.join("."), reason: issue.message });
  }
  const { preset, ...overrides } = parsed.data;
  return { preset, overrides, rules: resolveRules(preset, overrides) };
}

/** The wall is compared by what it holds, since a kind that is not named has four copies. */
const comparable = (rules: Rules, name: RuleName): string =>
  JSON.stringify(name === "wall" ? tileSet(rules).copies : rules[name]);

/** The options in which `rules` departs from the preset. */
export function differences(preset: PresetName, rules: Rules): Partial<Rules> {
  const names = Object.keys(rulesSchema.shape) as RuleName[];
  const changed = names.filter((name) => comparable(rules, name) !== comparable(PRESETS[preset], name));
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}
