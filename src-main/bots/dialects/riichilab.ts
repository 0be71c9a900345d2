import { waits } from "../../../src-shared/hand/waits";
import type { Observation, ObservedAction, RequestAction } from "../../../src-shared/protocol/bot";
import { toMjai } from "../../../src-shared/protocol/mjai-action";
import { toMjaiEvent } from "../../../src-shared/protocol/mjai-event";
import type { ActionAck } from "../../../src-shared/protocol/server";
import { apply } from "../../../src-shared/table/apply";
import type { GameEvent } from "../../../src-shared/table/events";
import { type Discard, emptyTable } from "../../../src-shared/table/state";
import { type BotMessage, DEFAULT_CLOCKS } from "../../match/seat";
import type { BotRequest, Dialect, Mouthpiece, Seating } from "./dialect";
import { NumberedTiles } from "./numbered-tiles";
import { physicalOffers } from "./physical-offers";
import { readMessage } from "./read-message";

/** RiichiLab's protocol v2: every event as it happens, and at each decision a request that holds the whole position. */
export class RiichiLab implements Dialect {
  private readonly seat: number;
  private readonly table = emptyTable([]);
  private tiles: NumberedTiles | null = null;
  /** The frames since the previous request, which the next observation repeats. */
  private news = ['{"type":"start_game"}'];
  /** Strict clients quit on an acknowledgement of a request that they never received. */
  private readonly asked = new Set<number>();

  constructor(
    private readonly line: Mouthpiece,
    { seat }: Seating,
  ) {
    this.seat = seat;
    line.send(JSON.stringify({ type: "start_game", id: seat }));
  }

  tell(events: readonly GameEvent[], request: BotRequest | null): void {
    for (const event of events) {
      apply(this.table, event);
      if (event.type === "start_kyoku") this.tiles = new NumberedTiles(this.seat, event);
      else this.tiles?.follow(event);
      const frame = JSON.stringify(toMjaiEvent(event));
      this.news.push(frame);
      this.line.send(frame);
    }
    if (request && this.tiles) this.ask(request, this.tiles);
  }

  acknowledge(ack: ActionAck): void {
    if (this.asked.has(ack.request_id)) this.line.send(JSON.stringify(ack));
  }

  read(text: string): BotMessage {
    return readMessage(text);
  }

  flush(): void {}

  private ask({ id, kind, actions, time }: BotRequest, tiles: NumberedTiles): void {
    const { seat, table } = this;
    const { grace_ms, bank_ms } = time ?? DEFAULT_CLOCKS.bot;
    const offers = physicalOffers(actions, tiles, seat, table.players[seat].riichi === "accepted");
    const legal = offers.map(({ observed }) => observed);
    const head: Omit<RequestAction, "observation"> = {
      type: "request_action",
      request_id: id,
      time: { grace_ms, bank_ms, deadline_ms: grace_ms + bank_ms },
      possible_actions: offers.map(({ action }) => toMjai(action, seat)),
    };
    const observation = Buffer.from(JSON.stringify(this.observe(tiles, legal, kind === "claim")), "latin1").toString(
      "base64",
    );
    this.news = [];
    this.asked.add(id);
    // Base64 needs no escaping, and is most of the frame.
    this.line.ask(`${JSON.stringify(head).slice(0, -1)},"observation":"${observation}"}`);
  }

  private observe(tiles: NumberedTiles, legal: ObservedAction[], isClaim: boolean): Observation {
    const { seat, table } = this;
    const { players } = table;
    const winningKinds = isClaim ? waits(players[seat].hand) : [];
    const lastOf = (holds: (discard: Discard) => boolean): (number | null)[] =>
      players.map(({ river }, owner) => tiles.discards[owner][river.findLastIndex(holds)] ?? null);
    const riichiTiles = lastOf(({ riichi }) => riichi);
    return {
      player_id: seat,
      hands: players.map((_, owner) => (owner === seat ? tiles.hand : [])),
      melds: tiles.melds,
      discards: tiles.discards,
      dora_indicators: tiles.indicators,
      scores: table.scores,
      riichi_declared: riichiTiles.map((id) => id !== null),
      _legal_actions: legal,
      events: this.news,
      honba: table.honba,
      riichi_sticks: table.sticks,
      round_wind: table.wind,
      oya: table.dealer,
      kyoku_index: table.dealer,
      waits: winningKinds,
      is_tenpai: winningKinds.length > 0,
      tsumogiri_flags: players.map(({ river }) => river.map(({ tsumogiri }) => tsumogiri)),
      riichi_sutehais: riichiTiles,
      last_tedashis: lastOf(({ tsumogiri }) => !tsumogiri),
      last_discard: tiles.offered,
      drawn_tile: tiles.drawn,
      forced_tedashi: false,
    };
  }
}
