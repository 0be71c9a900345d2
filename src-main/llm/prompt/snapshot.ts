/** The whole table in few tokens, from one seat's view alone. The standing rules explain the notation. */
import { tilesOf } from "../../../src-shared/hand/hand";
import { waits, waitsWithout } from "../../../src-shared/hand/waits";
import { tileSet } from "../../../src-shared/rules/wall";
import type { EndGame, RoundResult } from "../../../src-shared/table/events";
import { isGenbutsu } from "../../../src-shared/table/furiten";
import { type Discard, type TableState, seatWind } from "../../../src-shared/table/state";
import { formatTiles, tileName } from "../../../src-shared/tiles/notation";
import { kindOf, sortTiles } from "../../../src-shared/tiles/tile";
import type { PublicGameView } from "../../strategy/view";
import { kindsText } from "./menu";

const WINDS = ["East", "South", "West", "North"];

const windOf = (table: TableState, seat: number): string => WINDS[seatWind(table, seat)];
const words = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" ");

function roundLine({ table, rules }: PublicGameView): string {
  const { wind, dealer, honba, sticks, live, indicators } = table;
  const dora = indicators.map((indicator) => tileSet(rules).doraOf[kindOf(indicator)]);
  return words(
    `Round ${WINDS[wind]} ${dealer + 1}`,
    honba > 0 && `honba ${honba}`,
    sticks > 0 && `sticks ${sticks}`,
    `wall ${live}`,
    dora.length > 0 && `dora ${kindsText(dora)}`,
  );
}

function discardText({ tile, tsumogiri, riichi, called }: Discard): string {
  const name = tileName(tile);
  return (tsumogiri ? name.toUpperCase() : name) + (riichi ? "*" : "") + (called ? "^" : "");
}

function playerLine(table: TableState, seat: number, label: string): string {
  const { river, melds, kita, riichi } = table.players[seat];
  return words(
    `${windOf(table, seat)} ${label} ${table.scores[seat]}`,
    riichi !== "none" && "riichi",
    ...melds.map(({ type, tiles }) => `${type} ${formatTiles(sortTiles(tiles))}`),
    kita > 0 && `kita ${kita}`,
    river.length > 0 && `river ${river.map(discardText).join("")}`,
  );
}

function handLine({ table, player }: PublicGameView): string {
  const me = table.players[player];
  const drawn = table.turn === player ? table.drawn : null;
  const tiles = tilesOf(me.hand);
  if (drawn !== null) tiles.splice(tiles.indexOf(drawn), 1);
  // After a call the hand has a tile too many and no drawn one, so only the menu can give its waits.
  const waiting = drawn !== null ? waitsWithout(me.hand, kindOf(drawn)) : tiles.length % 3 === 1 ? waits(me.hand) : [];
  return words(
    `Hand ${formatTiles(tiles)}`,
    waiting.length > 0 && `waits ${kindsText(waiting)}`,
    waiting.some((kind) => isGenbutsu(me, kind)) && "furiten",
    drawn !== null && `drew ${tileName(drawn)}`,
  );
}

/** `labels` runs by seat. */
export function snapshot(view: PublicGameView, labels: readonly string[]): string {
  const { table } = view;
  const { offer } = table;
  const seats = labels.map((_, seat) => seat).sort((a, b) => seatWind(table, a) - seatWind(table, b));
  const lines = [roundLine(view), ...seats.map((seat) => playerLine(table, seat, labels[seat])), handLine(view)];
  if (offer)
    lines.push(
      `${windOf(table, offer.actor)} ${offer.type === "dahai" ? "discards" : offer.type} ${tileName(offer.pai)}`,
    );
  return lines.join("\n");
}

export function resultLine(result: RoundResult, labels: readonly string[]): string {
  if (result.type === "ryukyoku") return `Last round: ${result.reason}`;
  const { actor, target, points, score } = result;
  const how = actor === target ? "by tsumo" : `from ${labels[target]}`;
  return `Last round: ${labels[actor]} won ${points} ${how} (${score.yaku.map(({ id }) => id).join(" ")})`;
}

export function standings({ ranks, scores }: EndGame, labels: readonly string[]): string {
  const seats = labels.map((_, seat) => seat).sort((a, b) => ranks[a] - ranks[b]);
  const places = seats.map((seat) => `Place ${ranks[seat]} ${labels[seat]} ${scores[seat]}`);
  return ["The game is over.", ...places].join("\n");
}
