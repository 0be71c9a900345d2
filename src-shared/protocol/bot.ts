/** The frames of RiichiLab's protocol. The JSON Schemas in `docs/schemas` are made from these. */
import { z } from "zod";
import { mjaiActionSchema, replySchema } from "./mjai-action";
import type { MjaiEvent } from "./mjai-event";
import { ACK_STATUSES, type ActionAck } from "./server";

const count = z.number().int().min(0);
const seat = count.max(3);
const tileId = count.max(135).describe("kind * 4 + copy; 16, 52 and 88 are the red fives");
const bySeat = <Item extends z.ZodTypeAny>(item: Item): z.ZodArray<Item> => z.array(item).min(3).max(4);

const pai = z.string().regex(/^([1-9][mps]|5[mps]r|[ESWNPFC?])$/);
const [actor, consumed, points] = [seat, pai.array().min(2).max(4), bySeat(z.number().int())];

export const botEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start_game"), id: seat }),
  z.object({
    type: z.literal("start_kyoku"),
    bakaze: z.enum(["E", "S", "W", "N"]),
    kyoku: count.min(1).max(4),
    honba: count,
    kyotaku: count,
    oya: seat,
    scores: points,
    dora_marker: pai,
    tehais: bySeat(pai.array().length(13)),
  }),
  z.object({ type: z.enum(["tsumo", "kita"]), actor, pai }),
  z.object({ type: z.literal("dahai"), actor, pai, tsumogiri: z.boolean() }),
  z.object({ type: z.enum(["chi", "pon", "daiminkan"]), actor, target: seat, pai, consumed }),
  z.object({ type: z.enum(["ankan", "kakan"]), actor, pai, consumed }),
  z.object({ type: z.literal("dora"), dora_marker: pai }),
  z.object({ type: z.enum(["reach", "reach_accepted"]), actor }),
  z.object({
    type: z.literal("hora"),
    actor,
    target: seat,
    deltas: points,
    ura_markers: pai.array(),
    tsumo: z.literal(true).optional(),
  }),
  z.object({ type: z.literal("ryukyoku"), reason: z.string(), deltas: points }),
  z.object({ type: z.literal("end_kyoku") }),
  z.object({ type: z.literal("end_game"), scores: points }),
]) satisfies z.ZodType<MjaiEvent | { type: "start_game"; id: number }>;

export const botReplySchema = replySchema.and(z.object({ request_id: count.nullish() }));

const meldSchema = z.object({
  meld_type: z.enum(["Chi", "Pon", "Daiminkan", "Ankan", "Kakan"]),
  tiles: tileId.array(),
  opened: z.boolean(),
  from_who: z.number().int().min(-1).max(3),
  called_tile: tileId.nullable(),
});
export type ObservedMeld = z.infer<typeof meldSchema>;

const legalActionSchema = z.object({
  action_type: z.enum([
    ...meldSchema.shape.meld_type.options,
    ...(["Discard", "Tsumo", "Ron", "Kita", "Riichi", "KyushuKyuhai", "Pass"] as const),
  ]),
  tile: tileId.nullable(),
  consume_tiles: tileId.array(),
  actor: seat,
});
export type ObservedAction = z.infer<typeof legalActionSchema>;

export const observationSchema = z.object({
  player_id: seat,
  hands: bySeat(tileId.array()),
  melds: bySeat(meldSchema.array()),
  discards: bySeat(tileId.array()),
  dora_indicators: tileId.array(),
  scores: bySeat(z.number().int()),
  riichi_declared: bySeat(z.boolean()),
  _legal_actions: legalActionSchema.array(),
  events: z.string().array().describe("The events since this seat's previous request, each as JSON text"),
  honba: count,
  riichi_sticks: count,
  round_wind: seat,
  oya: seat,
  kyoku_index: seat,
  waits: count.max(33).array(),
  is_tenpai: z.boolean(),
  tsumogiri_flags: bySeat(z.boolean().array()),
  riichi_sutehais: bySeat(tileId.nullable()),
  last_tedashis: bySeat(tileId.nullable()),
  last_discard: tileId.nullable(),
  drawn_tile: tileId.nullable(),
  forced_tedashi: z.boolean(),
});
export type Observation = z.infer<typeof observationSchema>;

export const requestActionSchema = z.object({
  type: z.literal("request_action"),
  request_id: count.min(1),
  time: z.object({ grace_ms: count, bank_ms: count, deadline_ms: count }),
  possible_actions: mjaiActionSchema.array().min(1),
  observation: z.string().describe("Base64 of the JSON that observation.json describes"),
});
export type RequestAction = z.infer<typeof requestActionSchema>;

export const actionAckSchema = z.object({
  type: z.literal("action_ack"),
  request_id: count.min(1),
  status: z.enum(ACK_STATUSES),
  elapsed_ms: count,
  bank_consumed_ms: count,
  bank_ms: count,
  action: mjaiActionSchema.optional(),
  reason: z.string().optional(),
  attempted: mjaiActionSchema.optional(),
  legal_types: z.string().array().optional(),
} satisfies Record<keyof ActionAck, z.ZodTypeAny>);

export const validationResultSchema = z.object({
  type: z.literal("validation_result"),
  passed: z.boolean(),
  reason: z.enum(["disconnected", "penalized (illegal action)"]).optional(),
});
export type ValidationResult = z.infer<typeof validationResultSchema>;

/** Clients look for the text under one name or the other. */
export const botErrorSchema = z.object({ type: z.literal("error"), error: z.string(), message: z.string() });
export type BotError = z.infer<typeof botErrorSchema>;
