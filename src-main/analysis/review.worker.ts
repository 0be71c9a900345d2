import type { Review } from "../../src-shared/protocol/review";
import { unpack } from "../replays/entry";
import { job } from "../workers/outcome";
import { reportOf } from "./report/page";
import { type Reviewable, review } from "./review";

interface Saved {
  gzip: Uint8Array;
  seat: number;
}

export const ofGame = job(({ game, seat }: { game: Reviewable; seat: number }): Review => review(game, seat));

export const ofSaved = job(({ gzip, seat }: Saved): Review => review(unpack(gzip), seat));

export const report = job(({ gzip, seat }: Saved): string => {
  const record = unpack(gzip);
  return reportOf(record, review(record, seat));
});
