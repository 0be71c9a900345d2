import type { Call, Kita, OwnKan } from "../../../src-shared/table/events";
import { type Tile, sortTiles } from "../../../src-shared/tiles/tile";

const COPIES = [0, 1, 2, 3];

/** Unpacks the `m` of an `<N>` tag. Tenhou counts directions modulo four, even with three players. */
export function decodeMeld(actor: number, m: number, tileOf: (id: number) => Tile): Call | OwnKan | Kita {
  const target = (actor + (m & 3)) % 4;
  const tiles = (ids: number[]): Tile[] => sortTiles(ids.map(tileOf));
  const call = (type: Call["type"], ids: number[], called: number): Call => {
    return { type, actor, target, pai: tileOf(ids[called]), consumed: tiles(ids.toSpliced(called, 1)) };
  };
  if (m & 0x04) {
    const run = Math.floor((m >> 10) / 3);
    const lowest = Math.floor(run / 7) * 9 + (run % 7);
    const ids = [0, 1, 2].map((nth) => (lowest + nth) * 4 + ((m >> (3 + 2 * nth)) & 3));
    return call("chi", ids, (m >> 10) % 3);
  }
  if (m & 0x18) {
    const first = Math.floor((m >> 9) / 3) * 4;
    const leftOut = (m >> 5) & 3;
    const ids = COPIES.toSpliced(leftOut, 1).map((copy) => first + copy);
    if (m & 0x08) return call("pon", ids, (m >> 9) % 3);
    return { type: "kakan", actor, pai: tileOf(first + leftOut), consumed: tiles(ids) };
  }
  const id = m >> 8;
  if (m & 0x20) return { type: "kita", actor, pai: tileOf(id) };
  const ids = COPIES.map((copy) => id - (id % 4) + copy);
  if (target !== actor) return call("daiminkan", ids, id % 4);
  return { type: "ankan", actor, pai: tiles(ids)[3], consumed: tiles(ids) };
}
