/** Events from outside. The schema makes them safe to play; only playing them shows that they make a game. */
import { z } from "zod";
import { LIMIT_BASE, type Limit } from "../../../src-shared/scoring/points";
import { YAKU_IDS } from "../../../src-shared/scoring/yaku";
import { DRAW_REASONS, type GameEvent } from "../../../src-shared/table/events";
import { HIDDEN, KIND_COUNT, type Tile, isFive, isRed, kindOf } from "../../../src-shared/tiles/tile";
import { isObject } from "./json-values";
import { listOf } from "./reading";

const isTile = (value: number): boolean =>
  Number.isInteger(value) && value >= 0 && value < 2 * KIND_COUNT && (!isRed(value) || isFive(kindOf(value)));

export const tile = z.number().refine(isTile, "Expected a tile");
const maybeHidden = z.number().refine((value: Tile) => value === HIDDEN || isTile(value), "Expected a tile");
const hand = maybeHidden.array().max(14);
export const count = z.number().int().min(0).safe();

/** Nine events in ten are draws and discards, and checking those by hand halves the time that a file takes. */
function drawOrDiscard(json: unknown, players: number): GameEvent | null {
  if (!isObject(json)) return null;
  const { type, actor, pai, tsumogiri } = json;
  if (typeof actor !== "number" || typeof pai !== "number") return null;
  if (!Number.isInteger(actor) || actor < 0 || actor >= players || !isTile(pai)) return null;
  if (type === "tsumo") return { type, actor, pai };
  return type === "dahai" && typeof tsumogiri === "boolean" ? { type, actor, pai, tsumogiri } : null;
}

export function eventsSchema(players: number): z.ZodType<GameEvent[], z.ZodTypeDef, unknown> {
  return listOf(eventSchema(players), (json) => drawOrDiscard(json, players));
}

function eventSchema(players: number): z.ZodType<GameEvent> {
  const actor = count.max(players - 1);
  const scores = z.number().int().safe().array().length(players);
  const yaku = z.object({ id: z.enum([...YAKU_IDS, "dora", "aka-dora", "ura-dora", "nukidora"]), han: count.max(999) });
  const limit = z.enum(Object.keys(LIMIT_BASE) as [Limit]).nullable();
  const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
    z.object({ type: z.literal(type), ...shape });
  const meld = (size: number) => ({ actor, pai: tile, consumed: tile.array().length(size) });
  return z.discriminatedUnion("type", [
    event("start_kyoku", {
      wind: count.max(3),
      dealer: actor,
      honba: count,
      sticks: count,
      scores,
      hands: hand.array().length(players),
      indicator: tile.nullable(),
      live: count,
    }),
    event("tsumo", { actor, pai: maybeHidden }),
    event("dahai", { actor, pai: tile, tsumogiri: z.boolean() }),
    event("chi", { ...meld(2), target: actor }),
    event("pon", { ...meld(2), target: actor }),
    event("daiminkan", { ...meld(3), target: actor }),
    event("ankan", meld(4)),
    event("kakan", meld(3)),
    event("kita", { actor, pai: tile }),
    event("dora", { indicator: tile }),
    event("reach", { actor }),
    event("reach_accepted", { actor, cost: count }),
    event("hora", {
      actor,
      target: actor,
      pai: maybeHidden,
      hand,
      ura: tile.array().max(5),
      score: z.object({ yaku: yaku.array().max(32), han: count, fu: count, yakuman: count, limit, base: count }),
      points: count,
      pao: actor.nullable(),
      deltas: scores,
    }),
    event("ryukyoku", {
      reason: z.enum(DRAW_REASONS),
      actor: actor.nullable(),
      hands: hand.nullable().array().length(players),
      deltas: scores,
    }),
    event("end_kyoku", {}),
    event("end_game", {
      scores,
      ranks: count.min(1).max(players).array().length(players),
      results: z.number().safe().array().length(players),
    }),
  ]);
}
