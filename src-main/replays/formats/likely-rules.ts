/** The rules of a log that does not state them: a first guess from what it shows, then others if that one fails. */
import { translate } from "../../../src-shared/i18n/translate";
import { PRESETS, PRESET_NAMES, type PresetName } from "../../../src-shared/rules/presets";
import { type RuleChoice, differences, resolveRules } from "../../../src-shared/rules/resolve";
import { type Rules, rulesSchema } from "../../../src-shared/rules/schema";
import type { RoundStart } from "../../../src-shared/table/events";
import { HIDDEN, KIND_COUNT, type Tile, tileOf } from "../../../src-shared/tiles/tile";
import type { LoggedRound } from "../../engine/game-log";
import { Playback } from "../../engine/verify";
import type { Reading } from "./reading";

export function presetWith(preset: PresetName, changes: Partial<Rules>): RuleChoice {
  const overrides = differences(preset, { ...PRESETS[preset], ...changes });
  return { preset, overrides, rules: resolveRules(preset, overrides) };
}

/** Undefined unless this is the first round of a game. */
export function startPointsOf({ wind, dealer, honba, scores }: RoundStart): number | undefined {
  const opening = wind === 0 && dealer === 0 && honba === 0 && scores.every((score) => score === scores[0]);
  return opening ? rulesSchema.shape.start_points.safeParse(scores[0]).data : undefined;
}

/** By tile, the most copies that any one round shows. */
function mostCopies(rounds: readonly LoggedRound[]): Uint8Array {
  const most = new Uint8Array(2 * KIND_COUNT);
  for (const { hands, indicators, ura, moves } of rounds) {
    const seen = new Uint8Array(most.length);
    const count = (tile: Tile): void => {
      if (tile !== HIDDEN) most[tile] = Math.max(most[tile], ++seen[tile]);
    };
    for (const tiles of [...hands, indicators, ura]) tiles.forEach(count);
    const hidden = hands.map((hand) => hand.includes(HIDDEN));
    for (const move of moves)
      if ("pai" in move && move.type === (hidden[move.actor] ? "dahai" : "tsumo")) count(move.pai);
  }
  return most;
}

/** By suit: the stated number if the tiles allow it, or else the nearest that they do. */
function redFives(rounds: readonly LoggedRound[], stated: readonly number[]): Rules["red_fives"] {
  const most = mostCopies(rounds);
  const [plain, red] = [false, true].map((isRed) => [4, 13, 22].map((five) => most[tileOf(five, isRed)]));
  if (!red.some(Boolean) && plain.includes(4)) return [0, 0, 0];
  const reds = (suit: number): number => Math.min(4, Math.max(red[suit], Math.min(stated[suit], 4 - plain[suit])));
  return [rounds[0].hands.length === 3 ? 0 : reds(0), reds(1), reds(2)];
}

export function firstGuess(
  site: "tenhou" | "majsoul",
  rounds: readonly LoggedRound[],
  hints: Partial<Rules>,
): RuleChoice {
  const preset = rounds[0].hands.length === 3 ? (`${site}-3p` as const) : site;
  const usual: Rules = PRESETS[preset];
  const opening = startPointsOf(rounds[0].start);
  return presetWith(preset, {
    ...hints,
    start_points: opening ?? usual.start_points,
    red_fives: redFives(rounds, hints.red_fives ?? usual.red_fives),
  });
}

/** Ways in which sites, simulators and their earlier years depart from one another. */
const VARIATIONS: readonly Partial<Rules>[] = [
  { length: "east" },
  { length: "south" },
  { tenpai_yame: false },
  { agari_yame: false, tenpai_yame: false },
  { extension: false },
  { bust: "never", riichi_needs_stick: false },
  { instant_dora_daiminkan: true, instant_dora_kakan: true },
  { kuitan: true },
  { ban_kuikae: false, ban_suji_kuikae: false },
  { riichi_min_tiles: 1 },
  { nagashi_mangan: false },
  { tsumo_loss: false },
];

function alternatives({ preset, overrides, rules }: RuleChoice): RuleChoice[] {
  const { length, red_fives, start_points } = rules;
  const others = PRESET_NAMES.filter((name) => name !== preset && PRESETS[name].players === rules.players);
  return [
    ...VARIATIONS.map((variation) => presetWith(preset, { ...overrides, ...variation })),
    ...others.map((name) => presetWith(name, { length, red_fives, start_points })),
  ];
}

/** A failure weighs more than an early end, which may only mean that the last rounds were left out. */
const misfit = ({ verdict, endsEarly }: Playback): number => 2 * verdict.failures.length + Number(endsEarly);

/** At most this many changes are made to the first guess, so that a damaged log is not explained away. */
const MAX_CHANGES = 3;
/** Past this, other rules will not help, and trying them all would be slow. */
const MAX_FAILURES = 60;

/** Plays a log under its own rules or, if they are a guess, under those that fit it best, with a note of any change. */
export function playbackOf({ log, rulesKnown }: Reading): Playback {
  let best = new Playback(log);
  if (rulesKnown || best.verdict.failures.length > MAX_FAILURES) return best;
  for (let changes = 0; changes < MAX_CHANGES && misfit(best) > 0; changes++) {
    const before = best;
    for (const choice of alternatives(before.log)) {
      const other = new Playback({ ...log, ...choice });
      // Rules under which the game would go on would leave its final scores unchecked.
      if (misfit(other) < misfit(best) && (best.endsEarly || !other.endsEarly)) best = other;
      if (misfit(best) === 0) break;
    }
    if (best === before) break;
  }
  const rules = JSON.stringify({ preset: best.log.preset, ...best.log.overrides });
  if (best.log !== log) best.verdict.notes.push(translate("log.otherRules", { rules }));
  return best;
}
