/** The MJAI events that happen inside a round, in every dialect. */
import { Refusal } from "../../../src-shared/i18n/refusal";
import { CHOMBO_REASON } from "../../../src-shared/protocol/mjai-event";
import { DRAW_REASONS, type Dora, type Ryukyoku } from "../../../src-shared/table/events";
import { HIDDEN, NORTH, sortTiles, tileOf } from "../../../src-shared/tiles/tile";
import type { LoggedDraw, LoggedWin, Move } from "../../engine/game-log";
import type { Fields } from "./mjai-fields";

/** Null for an event of another kind. */
export function moveOf(type: string, event: Fields): Move | Dora | null {
  switch (type) {
    case "tsumo":
      return { type, actor: event.seat("actor"), pai: event.maybeHidden("pai") };
    case "dahai":
      return { type, actor: event.seat("actor"), pai: event.tile("pai"), tsumogiri: event.raw("tsumogiri") === true };
    case "chi":
    case "pon":
    case "daiminkan": {
      const consumed = event.consumed(type === "daiminkan" ? 3 : 2);
      return { type, actor: event.seat("actor"), target: event.seat("target"), pai: event.tile("pai"), consumed };
    }
    case "ankan":
      return { type, actor: event.seat("actor"), pai: event.consumed(4)[3], consumed: event.consumed(4) };
    case "kakan":
      return { type, actor: event.seat("actor"), pai: event.tile("pai"), consumed: event.consumed(3) };
    case "kita":
    case "nukidora":
      return { type: "kita", actor: event.seat("actor"), pai: event.optional("pai", event.tile) ?? tileOf(NORTH) };
    case "reach":
      return { type, actor: event.seat("actor") };
    case "dora":
      return { type, indicator: event.tile("dora_marker") };
    default:
      return null;
  }
}

export function winOf(event: Fields): LoggedWin {
  const pai = event.optional("pai", event.tile);
  const shown = event.optional("hora_tehais", event.tiles);
  // The winning tile is among them after a tsumo, in some dialects.
  const hand = shown?.length && shown.length % 3 === 2 ? shown.toSpliced(shown.lastIndexOf(pai ?? HIDDEN), 1) : shown;
  return {
    type: "hora",
    actor: event.seat("actor"),
    target: event.seat("target"),
    deltas: event.optional("deltas", event.scores),
    pai,
    hand: hand?.length ? sortTiles(hand) : undefined,
    han: event.optional("fan", event.count),
    fu: event.optional("fu", event.count),
    points: event.optional("hora_points", event.count),
    pao: event.optional("pao", event.seat),
  };
}

const REASONS = new Map<unknown, Ryukyoku["reason"]>([
  ...DRAW_REASONS.map((reason) => [reason, reason] as const),
  ["fanpai", "exhaustive_draw"],
  ["kyushukyuhai", "kyushu_kyuhai"],
  ["sufonrenta", "sufuurenta"],
  ["sukaikan", "suukansansen"],
  ["suchareach", "suucha_riichi"],
]);

/** A reason in words of the writer's own is inferred from the play, like a missing one. */
export function drawOf(event: Fields, players: number): LoggedDraw {
  const text = event.raw("reason");
  const isChombo = typeof text === "string" && text.startsWith(CHOMBO_REASON);
  const reason = isChombo ? "chombo" : REASONS.get(text);
  const actor = isChombo ? Number.parseInt(text.slice(CHOMBO_REASON.length)) : event.optional("actor", event.seat);
  if (reason === "chombo" && !(actor !== undefined && actor >= 0 && actor < players))
    throw new Refusal("log.badField", { name: "reason" });
  const wallRanOut = reason === "exhaustive_draw" || reason === "nagashimangan";
  return {
    type: "ryukyoku",
    reason,
    actor,
    tenpai: wallRanOut ? event.optional("tenpais", event.bySeat)?.map(Boolean) : undefined,
    hands: event
      .optional("tehais", event.hands)
      ?.map((hand) => (hand.length === 0 || hand.includes(HIDDEN) ? null : sortTiles(hand))),
    deltas: event.optional("deltas", event.scores),
  };
}
