/** The same walls played by four majiang-ai on their own engine and, through the adapter, on ours. */
import Ai from "@kobalab/majiang-ai";
import Majiang from "@kobalab/majiang-core";
import { Game } from "../../src-main/engine/game";
import { shuffledTiles } from "../../src-main/engine/seeded-source";
import { PRESETS } from "../../src-shared/rules/presets";
import type { GameEvent } from "../../src-shared/table/events";
import { mask } from "../../src-shared/table/mask";
import { type Tile, sortTiles } from "../../src-shared/tiles/tile";
import { majiangTile, tileFromMajiang } from "./majiang-notation";
import { MajiangPlayer, TENHOU_RULE } from "./majiang-player";
import { ourWall, theirWall } from "./majiang-wall";

export type Length = "single" | "east" | "south";

/** Each move as the tiles that it shows, then the final scores. It owes nothing to the adapter's own translation. */
export interface Transcript {
  moves: string[];
  scores: number[];
}

const SEATS = [0, 1, 2, 3];
const WINDS_PLAYED: Record<Length, number> = { single: 0, east: 1, south: 2 };

const line = (seat: number, move: string, tiles: readonly Tile[] = []): string =>
  [seat, move, ...sortTiles(tiles).map(majiangTile)].join(" ");

class SeededGame extends Majiang.Game {
  private rounds = 0;

  constructor(
    private readonly seed: string,
    length: Length,
  ) {
    const players = SEATS.map(() => new Ai());
    super(players, undefined, { ...TENHOU_RULE, 場数: WINDS_PLAYED[length] });
  }

  override kaiju(): void {
    super.kaiju(0);
  }

  override qipai(): void {
    super.qipai(theirWall(shuffledTiles(this.seed, this.rounds++, PRESETS.tenhou), TENHOU_RULE));
  }
}

function nativeMoves(round: Majiang.Message[]): string[] {
  const seatOf = (wind: number): number => (wind + (round[0].qipai?.jushu ?? 0)) % SEATS.length;
  return round.flatMap(({ dapai, fulou, gang, hule, pingju }) => {
    const meld = fulou ?? gang;
    if (meld) {
      const tiles = [...meld.m.replace(/\D/g, "")].map((digit) => tileFromMajiang(meld.m[0] + digit));
      return line(seatOf(meld.l), "meld", tiles);
    }
    if (hule) return line(seatOf(hule.l), "win");
    if (!dapai) return pingju ? "draw" : [];
    const discard = line(seatOf(dapai.l), "discard", [tileFromMajiang(dapai.p)]);
    return dapai.p.endsWith("*") ? [line(seatOf(dapai.l), "riichi"), discard] : discard;
  });
}

export function playNatively(seed: string, length: Length): Transcript {
  const { log, defen } = new SeededGame(seed, length).do_sync()._paipu;
  return { moves: log.flatMap(nativeMoves), scores: defen };
}

function adaptedMoves(event: GameEvent): string[] {
  if (event.type === "ankan") return [line(event.actor, "meld", event.consumed)];
  if ("consumed" in event) return [line(event.actor, "meld", [event.pai, ...event.consumed])];
  if (event.type === "dahai") return [line(event.actor, "discard", [event.pai])];
  if (event.type === "reach") return [line(event.actor, "riichi")];
  if (event.type === "hora") return [line(event.actor, "win")];
  return event.type === "ryukyoku" ? ["draw"] : [];
}

export function playAdapted(seed: string, length: Length): Transcript {
  const rules = { ...PRESETS.tenhou, length };
  const game = new Game(rules, (round, dealer) => ourWall(shuffledTiles(seed, round, rules), dealer));
  const players = SEATS.map((seat) => new MajiangPlayer(seat));
  let told = 0;
  while (game.status !== "finished") {
    if (game.status === "between_rounds") game.deal();
    for (; told < game.events.length; told++) {
      for (const seat of SEATS) players[seat].observe(mask(game.events[told], seat));
    }
    const { seat, actions } = game.asks[0];
    game.act(seat, players[seat].choose(actions));
  }
  return { moves: game.events.flatMap(adaptedMoves), scores: game.table.scores };
}
