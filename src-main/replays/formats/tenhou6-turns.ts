/**
 * tenhou.net/6 lists what each seat took and gave, but not the order of turns. The only choice in rebuilding it is who
 * calls a discard: a seat's next call may match it and yet be of a later copy. So calls are tried first, a pon or kan
 * before a chi, and undone if the rest does not fit.
 */
import { Refusal } from "../../../src-shared/i18n/refusal";
import type { Call, Kita, OwnKan, Tsumo } from "../../../src-shared/table/events";
import type { Tile } from "../../../src-shared/tiles/tile";
import type { Move } from "../../engine/game-log";

export type Take = Tsumo | Call;
/** A discard's `pai` is null for the tile just drawn. */
export type Give = OwnKan | Kita | { type: "dahai"; pai: Tile | null; riichi: boolean };

export interface SeatLists {
  takes: Take[];
  gives: Give[];
}

/** A wrong choice mostly fails within a few turns, and a real round takes a few hundred. This bounds the rest. */
const MAX_TURNS_TRIED = 20_000;

class TurnSearch {
  private readonly moves: Move[] = [];
  private readonly taken: number[];
  private readonly given: number[];
  private turnsTried = 0;
  /** The first order that uses every entry. */
  complete: Move[] | null = null;
  furthest = { seat: 0, moves: 0 };

  constructor(
    private readonly seats: readonly SeatLists[],
    private readonly lastActor: number | undefined,
  ) {
    this.taken = seats.map(() => 0);
    this.given = seats.map(() => 0);
  }

  private nextTake(seat: number): Take | undefined {
    return this.seats[seat].takes[this.taken[seat]];
  }

  /** True if every entry is used, and the round ends on the seat that its result names. */
  private isDone(): boolean {
    const { seats, taken, given, moves, lastActor } = this;
    if (!seats.every(({ takes, gives }, seat) => taken[seat] === takes.length && given[seat] === gives.length))
      return false;
    const fits = lastActor === undefined || moves.at(-1)?.actor === lastActor;
    if (fits || !this.complete) this.complete = moves.slice();
    return fits;
  }

  draw(seat: number): boolean {
    if (this.moves.length >= this.furthest.moves) this.furthest = { seat, moves: this.moves.length };
    const take = this.nextTake(seat);
    return take?.type === "tsumo" ? this.turn(take) : this.isDone();
  }

  private turn(take: Take): boolean {
    if (++this.turnsTried > MAX_TURNS_TRIED) return false;
    const { actor } = take;
    const [moves, given] = [this.moves.length, this.given[actor]];
    this.moves.push(take);
    this.taken[actor]++;
    if (take.type === "daiminkan" ? this.draw(actor) : this.give(take)) return true;
    this.moves.length = moves;
    this.taken[actor]--;
    this.given[actor] = given;
    return false;
  }

  private give(take: Take): boolean {
    const { actor } = take;
    const give = this.seats[actor].gives.at(this.given[actor]);
    if (!give) return this.isDone();
    this.given[actor]++;
    if (give.type !== "dahai") {
      this.moves.push(give);
      return this.draw(actor);
    }
    const pai = give.pai ?? take.pai;
    if (give.riichi) this.moves.push({ type: "reach", actor });
    this.moves.push({ type: "dahai", actor, pai, tsumogiri: give.pai === null });
    return this.callsOn(actor, pai).some((call) => this.turn(call)) || this.draw((actor + 1) % this.seats.length);
  }

  private callsOn(discarder: number, pai: Tile): Call[] {
    const calls: Call[] = [];
    for (let seat = 0; seat < this.seats.length; seat++) {
      const take = this.nextTake(seat);
      if (!take || take.type === "tsumo" || take.target !== discarder || take.pai !== pai) continue;
      if (take.type === "chi") calls.push(take);
      else calls.unshift(take);
    }
    return calls;
  }
}

/** `lastActor` is the seat whose tile was won on, if one was. */
export function inTurnOrder(seats: readonly SeatLists[], dealer: number, lastActor: number | undefined): Move[] {
  const search = new TurnSearch(seats, lastActor);
  search.draw(dealer);
  if (!search.complete) throw new Refusal("log.noTurnOrder", search.furthest);
  return search.complete;
}
