import { PRESETS } from "../../../src-shared/rules/presets";
import type { RuleChoice } from "../../../src-shared/rules/resolve";
import type { Rules } from "../../../src-shared/rules/schema";
import { presetWith } from "./likely-rules";

/** The bits of `<GO type>` that bear on the rules. */
const NO_RED_FIVES = 0x02;
const NO_KUITAN = 0x04;
const HANCHAN = 0x08;
const THREE_PLAYERS = 0x10;
const CUSTOM_LOBBY = 0x100;
const PARLOUR = 0x200;
const HIGH_PARLOUR = 0x400;
const ONE_ROUND = 0x800;

const FIRST_TOURNAMENT_LOBBY = 10000;

/** How the seed of a `<SHUFFLE>` tag began in the early years. The very first logs have no such tag. */
export const EARLY_SHUFFLE = "mt19937ar-sha512-n288,";

export interface Header {
  type: number;
  lobby: number;
  /** From the years before tenpai-yame, when East-only games also had a smaller uma. */
  early: boolean;
}

export const playersOf = ({ type }: Header): number => (type & THREE_PLAYERS ? 3 : 4);
export const hasRedFives = ({ type }: Header): boolean => (type & NO_RED_FIVES) === 0;

/** Such a lobby has settings of its own, which the type does not tell. */
export const isCustom = ({ type, lobby }: Header): boolean =>
  (type & CUSTOM_LOBBY) !== 0 || lobby >= FIRST_TOURNAMENT_LOBBY;

export function hasStandardUma(header: Header): boolean {
  const { type, early } = header;
  if (isCustom(header) || type & (PARLOUR | HIGH_PARLOUR | ONE_ROUND)) return false;
  return !early || (type & HANCHAN) !== 0;
}

export function rulesOf(header: Header, startPoints: number | undefined): RuleChoice {
  const { type, early } = header;
  const preset = type & THREE_PLAYERS ? "tenhou-3p" : "tenhou";
  const usual: Rules = PRESETS[preset];
  const parlour = (type & (PARLOUR | HIGH_PARLOUR)) !== 0;
  return presetWith(preset, {
    length: type & ONE_ROUND ? "single" : type & HANCHAN ? "south" : "east",
    tenpai_yame: !early,
    start_points: startPoints ?? usual.start_points,
    honba: type & HIGH_PARLOUR ? usual.honba * 5 : usual.honba,
    red_fives: hasRedFives(header) ? usual.red_fives : [0, 0, 0],
    kuitan: (type & NO_KUITAN) === 0,
    kiriage: parlour,
    instant_dora_daiminkan: parlour,
    instant_dora_kakan: parlour,
  });
}
