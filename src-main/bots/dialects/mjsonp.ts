import { tilesOf } from "../../../src-shared/hand/hand";
import { toMjai } from "../../../src-shared/protocol/mjai-action";
import { mjaiNames } from "../../../src-shared/protocol/mjai-event";
import type { Action } from "../../../src-shared/table/actions";
import { apply } from "../../../src-shared/table/apply";
import type { GameEvent } from "../../../src-shared/table/events";
import { emptyTable } from "../../../src-shared/table/state";
import { mjaiName } from "../../../src-shared/tiles/notation";
import type { Tile } from "../../../src-shared/tiles/tile";
import type { BotRequest, Dialect, Mouthpiece, Seating } from "./dialect";
import { Lockstep } from "./lockstep";
import { plainEvent } from "./mjai-app";
import { drawOf, winOf } from "./mjsonp-results";

/** gimite's TCP protocol: every event is answered, and a move is the answer to the event that calls for it. */
export class Mjsonp extends Lockstep implements Dialect {
  private readonly seat: number;
  private readonly table = emptyTable([]);

  constructor(line: Mouthpiece, { seat, names }: Seating) {
    super(line);
    this.seat = seat;
    this.post({ type: "start_game", id: seat, names });
  }

  tell(events: readonly GameEvent[], request: BotRequest | null): void {
    for (const [index, event] of events.entries()) {
      apply(this.table, event);
      const asked = index === events.length - 1 ? request : null;
      this.post({ ...this.describe(event), ...this.choicesAt(event, asked?.actions) }, asked);
    }
  }

  private describe(event: GameEvent): object {
    const { table } = this;
    if (event.type === "hora") return winOf(event, table);
    if (event.type === "ryukyoku") return drawOf(event, table);
    if (event.type !== "reach_accepted") return plainEvent(event);
    const deltas = table.scores.map((_, seat) => (seat === event.actor ? -event.cost : 0));
    return { ...plainEvent(event), deltas, scores: table.scores };
  }

  private choicesAt(event: GameEvent, actions: readonly Action[] | undefined): object | null {
    if (!("actor" in event) || event.type === "ryukyoku") return null;
    const { type, actor } = event;
    const isOwn = actor === this.seat;
    if (isOwn && (type === "chi" || type === "pon" || type === "reach")) return { cannot_dahai: this.kept(actions) };
    const invites = isOwn ? type === "tsumo" : type === "dahai" || type === "kakan" || actions;
    if (!invites || !("pai" in event)) return null;
    const listed = actions?.filter((action) => action.type !== "dahai" && action.type !== "none") ?? [];
    return { possible_actions: listed.map((action) => this.wholeReply(action, actor, event.pai)) };
  }

  /** The tiles in the hand that may not be discarded. */
  private kept(actions: readonly Action[] | undefined): string[] {
    const mayGo = (tile: Tile): boolean =>
      actions?.some((action) => action.type === "dahai" && action.pai === tile) ?? true;
    return [...new Set(mjaiNames(tilesOf(this.table.players[this.seat].hand).filter((tile) => !mayGo(tile))))];
  }

  private wholeReply(action: Action, target: number, pai: Tile): object {
    const reply = toMjai(action, this.seat);
    if (action.type === "ankan") return { ...reply, pai: undefined };
    if (action.type === "ryukyoku") return { ...reply, reason: "kyushukyuhai" };
    return action.type === "reach" || action.type === "kakan" ? reply : { ...reply, target, pai: mjaiName(pai) };
  }
}
