/**
 * The moments at which one seat had a choice. They are found from that seat's masked events alone, so nothing hidden can
 * reach a review, and a bot's own log serves as well as a full one.
 */
import type { GameRecord } from "../../src-shared/protocol/replays";
import type { Rules } from "../../src-shared/rules/schema";
import { type Action, HORA, NINE_TERMINALS, PASS } from "../../src-shared/table/actions";
import { apply } from "../../src-shared/table/apply";
import { type GameEvent, isOffer } from "../../src-shared/table/events";
import { claimActions, turnActions } from "../../src-shared/table/legal";
import { mask } from "../../src-shared/table/mask";
import { type TableState, emptyTable } from "../../src-shared/table/state";
import { sortTiles } from "../../src-shared/tiles/tile";
import { outranks } from "../engine/log-driver";
import type { PublicGameView } from "../strategy/view";
import type { Play } from "./advise";

export interface Moment {
  /** The index of the last event that the seat had seen. */
  position: number;
  /** Its table moves on with the iteration. */
  view: PublicGameView;
  play: Play;
}

/** Enough to pass the indicators and a riichi's stick, and to reach every winner. */
const LOOKAHEAD = 8;

const plain = (action: Action): Play => ({ action, discard: null });

function actionsAfter(event: GameEvent, table: TableState, rules: Rules, seat: number): Action[] {
  if (table.players[seat].hand.hidden > 0) return [];
  if (isOffer(event)) return claimActions(table, rules, seat);
  const onTurn = event.type === "tsumo" || event.type === "chi" || event.type === "pon";
  return onTurn && event.actor === seat ? turnActions(table, rules) : [];
}

function playOf([next, after]: readonly GameEvent[]): Play | null {
  if (next.type === "dahai") return { action: next, discard: next.pai };
  if (next.type === "reach") return after?.type === "dahai" ? { action: next, discard: after.pai } : null;
  if ("consumed" in next) return plain({ type: next.type, pai: next.pai, consumed: sortTiles(next.consumed) });
  if (next.type === "hora" || next.type === "kita") return plain({ type: next.type });
  return next.type === "ryukyoku" && next.reason === "kyushu_kyuhai" ? plain(NINE_TERMINALS) : null;
}

/** Null where the events cannot tell, because another seat's claim went first. */
function claimOf(coming: readonly GameEvent[], { player, rules, legal_actions }: PublicGameView): Play | null {
  const [next] = coming;
  if (next.type === "ryukyoku") {
    if (next.reason === "sanchaho") return legal_actions.includes(HORA) ? plain(HORA) : null;
    return next.reason === "chombo" ? null : plain(PASS);
  }
  if (next.type === "hora" && coming.some((event) => event.type === "hora" && event.actor === player))
    return plain(HORA);
  if (!("target" in next)) return plain(PASS);
  if (next.actor === player) return playOf(coming);
  return outranks(next, { actions: legal_actions }, rules) ? null : plain(PASS);
}

function eventsAfter(events: readonly GameEvent[], position: number): GameEvent[] {
  const coming = events.slice(position + 1, position + 1 + LOOKAHEAD);
  const end = coming.findIndex(({ type }) => type === "end_kyoku" || type === "start_kyoku");
  return coming.slice(0, end < 0 ? undefined : end).filter(({ type }) => type !== "dora" && type !== "reach_accepted");
}

export function* momentsOf({ rules, events }: Pick<GameRecord, "rules" | "events">, seat: number): Generator<Moment> {
  const table = emptyTable([]);
  for (const [position, event] of events.entries()) {
    apply(table, mask(event, seat));
    const legal_actions = actionsAfter(event, table, rules, seat);
    if (legal_actions.length < 2) continue;
    const view = { player: seat, rules, table, legal_actions };
    const coming = eventsAfter(events, position);
    const play = coming.length > 0 && (isOffer(event) ? claimOf(coming, view) : playOf(coming));
    if (play) yield { position, view, play };
  }
}
