import { z } from "zod";
import { YAKU_IDS } from "../scoring/yaku";
import { kindName } from "../tiles/notation";
import { ALL_KINDS } from "../tiles/tile";

const integer = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);
const points = integer(0, 1_000_000);
const scoreLimit = integer(-1_000_000, 1_000_000).nullable();
const copies = integer(0, 4);
const flag = z.boolean();

const KIND_NAMES = ALL_KINDS.map(kindName);
const wallKind = z.string().refine((name) => KIND_NAMES.includes(name), "Expected a kind from 1m to 7z");

/** Every option, in the groups that the editor and `docs/rules.md` show. Their wording is in `i18n`. */
export const RULE_GROUPS = {
  game: {
    players: integer(2, 4),
    length: z.enum(["single", "east", "south"]),
    dealer_repeats_on_win: flag,
    dealer_repeats_on_draw: z.enum(["never", "tenpai", "always"]),
    dealer_repeats_on_abort: flag,
    agari_yame: flag,
    tenpai_yame: flag,
    extension: flag,
    bust: z.enum(["never", "after_round", "at_once"]),
    min_score: scoreLimit,
    max_score: scoreLimit,
  },
  points: {
    start_points: points,
    goal_points: points,
    // The difference from the starting points is the oka, which goes to first place.
    return_points: points,
    // In thousands, from first place to last.
    uma: z.array(integer(-1000, 1000)).min(2).max(4),
    ties: z.enum(["seating", "share"]),
    leftover_sticks: z.enum(["first_place", "nobody"]),
    riichi_stick: points,
    // On a tsumo the payers share it.
    honba: points,
    // Between each tenpai and each noten player, except that two against two pay and receive the second amount.
    noten_payment: points,
    noten_payment_two_two: points,
    may_hide_tenpai: flag,
  },
  tiles: {
    // Copies by mpsz name. A kind that is not named has four.
    wall: z.record(wallKind, copies),
    // Among the fives of man, pin and sou.
    red_fives: z.tuple([copies, copies, copies]),
    dead_wall: integer(14, 18),
  },
  dora: {
    dora: flag,
    ura_dora: flag,
    kan_dora: flag,
    kan_ura_dora: flag,
    instant_dora_ankan: flag,
    instant_dora_daiminkan: flag,
    instant_dora_kakan: flag,
    nukidora: flag,
  },
  play: {
    ban_kuikae: flag,
    ban_suji_kuikae: flag,
    riichi_needs_stick: flag,
    riichi_needs_score_in_range: flag,
    riichi_min_tiles: integer(0, 8),
    furiten_riichi: flag,
    riichi_ankan: z.enum(["same_waits", "same_shape", "never"]),
  },
  winning: {
    min_han: integer(1, 13),
    allowed_yaku: z.union([z.literal("all"), z.array(z.enum(YAKU_IDS)).max(YAKU_IDS.length)]),
    kuitan: flag,
    renhou: z.enum(["none", "mangan", "yakuman"]),
    kokushi_robs_ankan: flag,
    head_bump: flag,
    multi_ron_honba: z.enum(["nearest", "each"]),
    multi_ron_sticks: z.enum(["nearest", "own_back"]),
  },
  scoring: {
    kiriage: flag,
    // Off is aotenjou: no mangan or any other limit.
    limit_hands: flag,
    kazoe_yakuman: flag,
    double_yakuman: flag,
    multiple_yakuman: flag,
    double_wind_fu: z.union([z.literal(2), z.literal(4)]),
    tsumo_loss: flag,
    pao: z.enum(["none", "dragons_winds", "dragons_winds_kans"]),
    pao_covers: z.enum(["whole_hand", "own_yakuman"]),
    pao_ron_honba: z.enum(["liable", "discarder"]),
  },
  draws: {
    abort_nine_terminals: flag,
    abort_four_winds: flag,
    abort_all_riichi: flag,
    abort_four_kans: flag,
    abort_triple_ron: flag,
    nagashi_mangan: flag,
  },
} as const;

const { game, points: money, tiles, dora, play, winning, scoring, draws } = RULE_GROUPS;

/** The shape of the options. `resolveRules` also checks that they make a playable game together. */
export const rulesSchema = z
  .object({ ...game, ...money, ...tiles, ...dora, ...play, ...winning, ...scoring, ...draws })
  .strict();

export type Rules = Readonly<z.infer<typeof rulesSchema>>;
export type RuleName = keyof Rules;
