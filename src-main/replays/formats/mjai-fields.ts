import { Refusal } from "../../../src-shared/i18n/refusal";
import { tileNamed } from "../../../src-shared/tiles/notation";
import { HIDDEN, type Tile, sortTiles } from "../../../src-shared/tiles/tile";

/** The fields of one MJAI event, each checked as it is read. A game has a thousand events, too many for a schema. */
export class Fields {
  constructor(
    private readonly event: Record<string, unknown>,
    private readonly players: number,
  ) {}

  private bad(name: string): never {
    throw new Refusal("log.badField", { name });
  }

  raw(name: string): unknown {
    return this.event[name];
  }

  /** Undefined for a field that is absent or null. */
  optional<Value>(name: string, read: (this: Fields, name: string) => Value): Value | undefined {
    return (this.event[name] ?? null) === null ? undefined : read.call(this, name);
  }

  count(name: string, limit = Number.MAX_SAFE_INTEGER): number {
    const value = this.event[name];
    return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < limit ? value : this.bad(name);
  }

  seat(name: string): number {
    return this.count(name, this.players);
  }

  /** One that everybody sees. */
  tile(name: string, value = this.event[name]): Tile {
    return (typeof value === "string" ? tileNamed(value) : undefined) ?? this.bad(name);
  }

  maybeHidden(name: string, value = this.event[name]): Tile {
    return value === "?" ? HIDDEN : this.tile(name, value);
  }

  list(name: string, value = this.event[name]): unknown[] {
    return Array.isArray(value) && value.length <= 14 ? value : this.bad(name);
  }

  tiles(name: string): Tile[] {
    return this.list(name).map((value) => this.tile(name, value));
  }

  consumed(size: number): Tile[] {
    const tiles = this.tiles("consumed");
    return tiles.length === size ? sortTiles(tiles) : this.bad("consumed");
  }

  /** Some three-player logs list an empty fourth seat. */
  bySeat(name: string): unknown[] {
    const list = this.list(name);
    return list.length >= this.players ? list.slice(0, this.players) : this.bad(name);
  }

  hands(name: string): Tile[][] {
    return this.bySeat(name).map((hand) => this.list(name, hand).map((value) => this.maybeHidden(name, value)));
  }

  scores(name: string): number[] {
    return this.bySeat(name).map((value) => (Number.isSafeInteger(value) ? (value as number) : this.bad(name)));
  }
}
