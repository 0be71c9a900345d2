/**
 * RiichiLab names each physical tile by an id from 0 to 135. Our tiles have no such identity, so they are numbered in
 * the order that one seat first sees them, and keep their numbers for the round.
 */
import type { ObservedMeld } from "../../../src-shared/protocol/bot";
import type { Call, Dahai, GameEvent, OwnKan, StartKyoku } from "../../../src-shared/table/events";
import { tileOfId } from "../../../src-shared/tiles/notation";
import { ALL_KINDS, type Tile, isFive, isRed, kindOf } from "../../../src-shared/tiles/tile";

export const MELD_TYPES = { chi: "Chi", pon: "Pon", daiminkan: "Daiminkan", ankan: "Ankan", kakan: "Kakan" } as const;

export const tileWithId = (id: number): Tile => tileOfId(id, true);
export const ascending = (ids: readonly number[]): number[] => ids.toSorted((a, b) => a - b);

/** The ids of one round's tiles, as far as one seat has seen them. */
export class NumberedTiles {
  /** Ascending, without the drawn tile. */
  held: number[];
  drawn: number | null = null;
  /** The latest discard, or the tile that can be robbed. */
  offered: number | null = null;
  readonly discards: number[][];
  readonly melds: ObservedMeld[][];
  readonly indicators: number[];
  /** By kind. The first id of a five is kept for the red one. */
  private readonly nextId = ALL_KINDS.map((kind) => kind * 4 + (isFive(kind) ? 1 : 0));

  constructor(
    private readonly seat: number,
    { hands, indicator }: StartKyoku,
  ) {
    this.held = ascending(hands[seat].map((tile) => this.number(tile)));
    this.discards = hands.map(() => []);
    this.melds = hands.map(() => []);
    this.indicators = indicator === null ? [] : [this.number(indicator)];
  }

  /** With the drawn tile last. */
  get hand(): number[] {
    return this.drawn === null ? this.held : [...this.held, this.drawn];
  }

  follow(event: GameEvent): void {
    switch (event.type) {
      case "tsumo":
        if (event.actor === this.seat) this.drawn = this.number(event.pai);
        break;
      case "dahai":
        this.discard(event);
        break;
      case "chi":
      case "pon":
      case "daiminkan":
        this.call(event);
        break;
      case "ankan":
      case "kakan":
        this.declareKan(event);
        break;
      case "kita":
        this.offered = this.show(event.actor, event.pai);
        break;
      case "dora":
        this.indicators.push(this.number(event.indicator));
        break;
    }
  }

  private number(tile: Tile): number {
    return isRed(tile) ? kindOf(tile) * 4 : this.nextId[kindOf(tile)]++;
  }

  /** The id of a tile that leaves a seat's hand. Of our own copies, the drawn one goes last unless it is asked for. */
  private show(actor: number, tile: Tile, isDrawn = false): number {
    if (actor !== this.seat) return this.number(tile);
    const { hand } = this;
    const [id] = hand.splice(isDrawn ? -1 : hand.findIndex((held) => tileWithId(held) === tile), 1);
    this.held = ascending(hand);
    this.drawn = null;
    return id;
  }

  private discard({ actor, pai, tsumogiri }: Dahai): void {
    this.offered = this.show(actor, pai, tsumogiri);
    this.discards[actor].push(this.offered);
  }

  private call({ type, actor, target, consumed }: Call): void {
    const called_tile = this.discards[target][this.discards[target].length - 1];
    const tiles = ascending([called_tile, ...consumed.map((tile) => this.show(actor, tile))]);
    this.melds[actor].push({ meld_type: MELD_TYPES[type], tiles, opened: true, from_who: target, called_tile });
  }

  private declareKan({ type, actor, pai, consumed }: OwnKan): void {
    if (type === "ankan") {
      const tiles = ascending(consumed.map((tile) => this.show(actor, tile)));
      this.melds[actor].push({ meld_type: "Ankan", tiles, opened: false, from_who: -1, called_tile: null });
      this.offered = tiles[0];
      return;
    }
    const added = this.show(actor, pai);
    this.offered = added;
    this.melds[actor] = this.melds[actor].map((meld) =>
      meld.meld_type === "Pon" && meld.tiles[0] >> 2 === added >> 2
        ? { ...meld, meld_type: "Kakan", tiles: ascending([...meld.tiles, added]) }
        : meld,
    );
  }
}
