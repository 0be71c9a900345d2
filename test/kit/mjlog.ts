/** Writes a game as Tenhou would. The product only reads this format. */
import { TENHOU_YAKU } from "../../src-main/replays/formats/tenhou-yaku";
import type { GameRecord } from "../../src-shared/protocol/replays";
import type { Rules } from "../../src-shared/rules/schema";
import type { Call, GameEvent, Hora, Kita, OwnKan, Ryukyoku } from "../../src-shared/table/events";
import { tileOfId } from "../../src-shared/tiles/notation";
import { type Tile, kindOf } from "../../src-shared/tiles/tile";

const DRAW_TYPES: Partial<Record<Ryukyoku["reason"], string>> = {
  nagashimangan: "nm",
  kyushu_kyuhai: "yao9",
  sufuurenta: "kaze4",
  suucha_riichi: "reach4",
  suukansansen: "kan4",
  sanchaho: "ron3",
};

function tag(name: string, attributes: Record<string, unknown>): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== null);
  return `<${name}${given.map(([key, value]) => ` ${key}="${value}"`).join("")}/>`;
}

const bySeat = (prefix: string, values: readonly unknown[]) =>
  Object.fromEntries(values.map((value, seat) => [prefix + seat, value]));
const hundreds = (scores: readonly number[]) => [0, 1, 2, 3].map((seat) => (scores[seat] ?? 0) / 100);
const changes = (deltas: readonly number[]) => hundreds(deltas).flatMap((delta) => [0, delta]);

const goType = ({ red_fives, kuitan, length, players }: Rules): number =>
  0x01 | (red_fives[1] ? 0 : 0x02) | (kuitan ? 0 : 0x04) | (length === "south" ? 0x08 : 0) | (players === 3 ? 0x10 : 0);

class Writer {
  private wall: number[] = [];
  private hands: number[][] = [];
  private latest = 0;
  private readonly pons = new Map<number, number>();

  constructor(private readonly rules: Rules) {}

  /** Takes an id for the tile out of the list. */
  private take(ids: number[], tile: Tile): number {
    const place = ids.findIndex((id) => tileOfId(id, this.rules.red_fives[1] > 0) === tile);
    return ids.splice(place, 1)[0];
  }

  private meld(move: Call | OwnKan | Kita): number {
    const [hand, kind] = [this.hands[move.actor], kindOf(move.pai)];
    if (move.type === "kita") return (this.take(hand, move.pai) << 8) | 0x20;
    if (move.type === "kakan") {
      this.take(hand, move.pai);
      return (this.pons.get(kind) ?? 0) ^ 0x18;
    }
    const own = move.consumed.map((tile) => this.take(hand, tile));
    if (!("target" in move)) return own[0] << 8;
    const from = (move.target - move.actor + 4) % 4;
    if (move.type === "daiminkan") return (this.latest << 8) | from;
    const ids = [...own, this.latest].sort((a, b) => a - b);
    const called = ids.indexOf(this.latest);
    if (move.type === "pon") {
      const leftOut = 6 - ids.reduce((sum, id) => sum + (id % 4), 0);
      const m = ((kind * 3 + called) << 9) | (leftOut << 5) | 0x08 | from;
      this.pons.set(kind, m);
      return m;
    }
    const run = Math.floor(ids[0] / 36) * 7 + ((ids[0] >> 2) % 9);
    return ids.reduce((m, id, nth) => m | ((id % 4) << (3 + 2 * nth)), ((run * 3 + called) << 10) | 0x04 | from);
  }

  private win({ actor, target, pai, ura, score, points, pao, deltas }: Hora): Record<string, unknown> {
    const all = Array.from({ length: 136 }, (_, id) => id);
    const hand = this.hands[actor];
    const others = all.filter((id) => !hand.includes(id));
    const machi = actor === target ? this.latest : this.take(others, pai);
    const numbered = score.yaku.map(({ id, han }) => [TENHOU_YAKU.indexOf(id === "nukidora" ? "dora" : id), han]);
    return {
      who: actor,
      fromWho: target,
      paoWho: pao,
      hai: [...new Set([...hand, machi])],
      machi,
      ten: [score.fu, points, 0],
      ...(score.yakuman > 0 ? { yakuman: numbered.map(([id]) => id) } : { yaku: numbered }),
      doraHaiUra: ura.length > 0 ? ura.map((tile) => this.take(all, tile)) : null,
      sc: changes(deltas),
    };
  }

  write(event: GameEvent, owari: number[] | null): string {
    switch (event.type) {
      case "start_kyoku": {
        const { wind, dealer, honba, sticks, scores, hands, indicator } = event;
        this.wall = Array.from({ length: 136 }, (_, id) => id);
        this.hands = hands.map((hand) => hand.map((tile) => this.take(this.wall, tile)));
        const seed = [wind * 4 + dealer, honba, sticks, 0, 0, this.take(this.wall, indicator ?? 0)];
        return tag("INIT", { seed, ten: hundreds(scores), oya: dealer, ...bySeat("hai", this.hands) });
      }
      case "tsumo":
        this.latest = this.take(this.wall, event.pai);
        this.hands[event.actor].push(this.latest);
        return `<${"TUVW"[event.actor]}${this.latest}/>`;
      case "dahai":
        if (event.tsumogiri) this.hands[event.actor].pop();
        else this.latest = this.take(this.hands[event.actor], event.pai);
        return `<${"DEFG"[event.actor]}${this.latest}/>`;
      case "dora":
        return tag("DORA", { hai: this.take(this.wall, event.indicator) });
      case "reach":
      case "reach_accepted":
        return tag("REACH", { who: event.actor, step: event.type === "reach" ? 1 : 2 });
      case "hora":
        return tag("AGARI", { ...this.win(event), owari });
      case "ryukyoku": {
        const shown = this.hands.map((hand, seat) => (event.hands[seat] ? hand : null));
        const type = DRAW_TYPES[event.reason];
        return tag("RYUUKYOKU", { type, sc: changes(event.deltas), ...bySeat("hai", shown), owari });
      }
      case "end_kyoku":
      case "end_game":
        return "";
      default:
        return tag("N", { who: event.actor, m: this.meld(event) });
    }
  }
}

export function writeMjlog({ rules, players, events }: GameRecord, type = goType(rules)): string {
  const writer = new Writer(rules);
  const names = players.map(({ name }) => encodeURIComponent(name));
  const body = events.map((event, index) => {
    const end = events[index + 2];
    const owari =
      end?.type === "end_game" ? hundreds(end.scores).flatMap((score, seat) => [score, end.results[seat] ?? 0]) : null;
    return writer.write(event, owari);
  });
  const header = [tag("SHUFFLE", { seed: "" }), tag("GO", { type, lobby: 0 }), tag("UN", bySeat("n", names))];
  return `<mjloggm ver="2.3">${[...header, ...body].join("")}</mjloggm>`;
}
