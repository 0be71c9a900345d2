import { type Meld, isKan } from "../hand/meld";
import { lowestBit } from "../tiles/kind-masks";
import { EAST, type Kind, isDragon, isOrphan, kindOf, windKind } from "../tiles/tile";
import type { Reading } from "./reading";

export interface FuPart {
  id:
    | "base"
    | "chiitoitsu"
    | "closed-ron"
    | "tsumo"
    | "wait"
    | "pair"
    | `${"open" | "closed"}-${"triplet" | "kan"}`
    | "open-pinfu";
  fu: number;
  /** The tile of the triplet, kan or pair. */
  kind?: Kind;
}

function part(parts: FuPart[] | undefined, id: FuPart["id"], fu: number, kind?: Kind): number {
  if (fu > 0) parts?.push({ id, fu, kind });
  return fu;
}

function tripletFu({ win, wait }: Reading, kind: Kind, parts?: FuPart[]): number {
  let meld: Meld | undefined;
  for (const melded of win.melds) if (melded.kind === kind && melded.type !== "chi") meld = melded;
  const closed = meld ? meld.type === "ankan" : win.tsumo || wait !== "shanpon" || kindOf(win.tile) !== kind;
  const fu = (closed ? 4 : 2) * (isOrphan(kind) ? 2 : 1);
  if (meld && isKan(meld)) return part(parts, closed ? "closed-kan" : "open-kan", fu * 4, kind);
  return part(parts, closed ? "closed-triplet" : "open-triplet", fu, kind);
}

function tripletsFu(reading: Reading, mask: number, firstKind: Kind, parts?: FuPart[]): number {
  let fu = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    fu += tripletFu(reading, firstKind + lowestBit(rest), parts);
  }
  return fu;
}

function pairFu({ pair, win, rules }: Reading): number {
  const [seat, round] = [pair === windKind(win.seatWind), pair === windKind(win.roundWind)];
  if (seat && round) return rules.double_wind_fu;
  return seat || round || isDragon(pair) ? 2 : 0;
}

/** The fu, rounded up. Pass `parts` to have each of their sources added to it. */
export function countFu(reading: Reading, parts?: FuPart[]): number {
  const { form, win, wait, closed } = reading;
  if (form === "chiitoitsu") return part(parts, "chiitoitsu", 25);
  let fu = part(parts, "base", 20);
  fu += tripletsFu(reading, reading.triplets, 0, parts) + tripletsFu(reading, reading.honorTriplets, EAST, parts);
  fu += part(parts, "pair", pairFu(reading), reading.pair);
  fu += part(parts, "wait", wait === "ryanmen" || wait === "shanpon" ? 0 : 2);
  if (win.tsumo) fu += part(parts, "tsumo", closed && fu === 20 ? 0 : 2);
  else if (closed) fu += part(parts, "closed-ron", 10);
  else if (fu === 20) fu += part(parts, "open-pinfu", 10);
  return Math.ceil(fu / 10) * 10;
}
