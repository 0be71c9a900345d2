/** The rules of a log that does not state them: a first guess from what it shows, then others if that one fails. */
import { translate } from "../../../src-shared/i18n/translate";
import { PRESETS, PRESET_NAMES, type PresetName } from "../../../src-shared/rules/presets";
import { type RuleChoice, differences, resolveRules } from "../../../src-shared/rules/resolve";
import { type Rules, rulesSchema } from "../../../src-shared/rules/schema";
import type { RoundStart } from "../../../src-shared/table/events";
import { type Tile, isRed, tileOf } from "../../../src-shared/tiles/tile";
import { type GameLog, type LoggedRound, hidesTiles } from "../../engine/game-log";
import { Playback } from "../../engine/verify";

export function presetWith(preset: PresetName, changes: Partial<Rules>): RuleChoice {
  const overrides = differences(preset, { ...PRESETS[preset], ...changes });
  return { preset, overrides, rules: resolveRules(preset, overrides) };
}

/** Undefined unless this is the first round of a game. */
export function startPointsOf({ wind, dealer, honba, scores }: RoundStart): number | undefined {
  const opening = wind === 0 && dealer === 0 && honba === 0 && scores.every((score) => score === scores[0]);
  return opening ? rulesSchema.shape.start_points.safeParse(scores[0]).data : undefined;
}

const tilesSeen = ({ hands, indicators, ura, moves }: LoggedRound): Tile[] =>
  [...hands, indicators, ura, moves.map((move) => (move.type === "tsumo" ? move.pai : 0))].flat();

/** By suit: the stated number if the tiles allow it, or else the nearest that they do. */
function redFives(rounds: readonly LoggedRound[], stated: readonly number[]): Rules["red_fives"] {
  const seen = rounds.map(tilesSeen);
  const most = (tile: Tile): number => Math.max(...seen.map((tiles) => tiles.filter((one) => one === tile).length));
  const reds = (suit: number): number => {
    const five = suit * 9 + 4;
    return Math.min(4, Math.max(most(tileOf(five, true)), Math.min(stated[suit], 4 - most(tileOf(five)))));
  };
  const hasNone = !seen.some((tiles) => tiles.some(isRed)) && [0, 1, 2].some((suit) => reds(suit) < stated[suit]);
  if (hasNone) return [0, 0, 0];
  return [rounds[0].hands.length === 3 ? 0 : reds(0), reds(1), reds(2)];
}

export function firstGuess(
  site: "tenhou" | "majsoul",
  rounds: readonly LoggedRound[],
  hints: Partial<Rules>,
): RuleChoice {
  const preset = rounds[0].hands.length === 3 ? (`${site}-3p` as const) : site;
  const usual: Rules = PRESETS[preset];
  return presetWith(preset, {
    ...hints,
    start_points: startPointsOf(rounds[0].start) ?? usual.start_points,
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
function misfit(log: GameLog): number {
  const { verdict, endsEarly } = new Playback(log);
  const tooShort = log.rules.length === "east" && log.rounds.some((round) => hidesTiles(round) && round.start.wind > 1);
  return 2 * (verdict.failures.length + Number(tooShort)) + Number(endsEarly);
}

/** At most this many changes are made to the first guess, so that a damaged log is not explained away. */
const MAX_CHANGES = 3;

/** The log under the rules that fit it best, with a note if they are not the ones that it came with. */
export function withLikelyRules(guess: GameLog): GameLog {
  let best = { log: guess, misfit: misfit(guess) };
  for (let changes = 0; changes < MAX_CHANGES && best.misfit > 0; changes++) {
    const before = best;
    for (const choice of alternatives(before.log)) {
      const log = { ...guess, ...choice };
      const found = best.misfit > 0 ? misfit(log) : 0;
      if (found < best.misfit) best = { log, misfit: found };
    }
    if (best === before) break;
  }
  const { log } = best;
  if (log === guess) return log;
  const rules = JSON.stringify({ preset: log.preset, ...log.overrides });
  return { ...log, notes: [...log.notes, translate("log.otherRules", { rules })] };
}
