/** Gives faces to the tiles that a bot's own log hides, such that every move of the round is still possible. */
import { HIDDEN, type Kind, type Tile, kindOf } from "../../../src-shared/tiles/tile";
import type { LoggedRound } from "../../engine/game-log";
import { tenpaiHand, without } from "./tenpai-hand";

/** A hidden tile of the deal or of a draw. */
type Slot = (tile: Tile) => void;

function tilesUsedBy(move: LoggedRound["moves"][number]): readonly Tile[] {
  if (move.type === "dahai" || move.type === "kita" || move.type === "kakan") return [move.pai];
  return "consumed" in move ? move.consumed : [];
}

/** Fills the slots of the tiles that the seat goes on to use, and returns those that it still holds, oldest first. */
function followSeat({ hands, moves }: LoggedRound, seat: number): Slot[] {
  const hand = hands[seat];
  const slots: Slot[] = [...hand.keys()]
    .filter((nth) => hand[nth] === HIDDEN)
    .map((nth) => (tile) => hand.splice(nth, 1, tile));
  if (slots.length === 0) return [];
  for (const move of moves) {
    if (move.type === "dora" || move.actor !== seat) continue;
    if (move.type === "tsumo") slots.push((pai) => Object.assign(move, { pai }));
    // In riichi, only the drawn tile may start a kan or a kita.
    const usesDraw = move.type === "dahai" ? move.tsumogiri : !("target" in move);
    for (const [nth, tile] of tilesUsedBy(move).entries())
      (usesDraw && nth === 0 ? slots.pop() : slots.shift())?.(tile);
  }
  return slots;
}

function shownHand({ results }: LoggedRound, seat: number): readonly Tile[] {
  for (const result of results) {
    if (result.type === "ryukyoku") return result.hands?.[seat] ?? [];
    if (result.actor === seat && result.hand) return [...result.hand, result.pai ?? HIDDEN];
  }
  return [];
}

/** What a seat in riichi cannot be waiting on without being furiten. */
function kindsLetGo({ moves }: LoggedRound, seat: number, declared: number): Kind[] {
  return moves.flatMap((move, nth) =>
    move.type === "dahai" && (move.actor === seat || nth > declared) ? kindOf(move.pai) : [],
  );
}

const tilesIn = ({ hands, indicators, ura, moves }: LoggedRound): Tile[] =>
  [hands.flat(), indicators, ura, moves.flatMap((move) => (move.type === "tsumo" ? move.pai : []))].flat();

/** `wall` holds every tile of the game, shuffled. */
export function withHiddenTilesChosen(logged: LoggedRound, wall: readonly Tile[]): LoggedRound {
  const round: LoggedRound = JSON.parse(JSON.stringify(logged));
  const unused = (): Tile[] => without(wall, tilesIn(round));
  const fill = (slots: Slot[], tiles: readonly Tile[]): void => {
    for (const tile of tiles) if (tile !== HIDDEN) slots.shift()?.(tile);
  };
  const held = round.hands.map((_, seat) => followSeat(round, seat));
  for (const [seat, slots] of held.entries()) fill(slots, shownHand(round, seat));
  for (const [seat, slots] of held.entries()) {
    const declared = round.moves.findIndex((move) => move.type === "reach" && move.actor === seat);
    if (declared < 0 || slots.length === 0) continue;
    fill(slots, tenpaiHand(unused(), Math.floor(slots.length / 3), kindsLetGo(round, seat, declared)));
  }
  fill(held.flat(), unused());
  return round;
}
