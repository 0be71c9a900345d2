import type { Ask, Game } from "../../src-main/engine/game";
import type { PublicGameView } from "../../src-main/strategy/view";
import { apply } from "../../src-shared/table/apply";
import { mask } from "../../src-shared/table/mask";
import { type TableState, emptyTable } from "../../src-shared/table/state";
import { MajiangPlayer } from "./majiang-player";

/** Our strategy and majiang-ai behind every seat of a game that others play, each seeing only what the seat sees. */
export class Onlookers {
  private readonly tables: TableState[];
  private readonly peers: MajiangPlayer[];
  private seen = 0;

  constructor(readonly game: Game) {
    this.tables = game.table.scores.map(() => emptyTable([]));
    this.peers = game.table.scores.map((_, seat) => new MajiangPlayer(seat));
  }

  at({ seat: player, actions }: Ask): { view: PublicGameView; peer: MajiangPlayer } {
    const { events, rules } = this.game;
    for (; this.seen < events.length; this.seen++) {
      for (const [seat, table] of this.tables.entries()) {
        const event = mask(events[this.seen], seat);
        apply(table, event);
        this.peers[seat].observe(event);
      }
    }
    return { view: { player, rules, table: this.tables[player], legal_actions: actions }, peer: this.peers[player] };
  }
}
