import type { Logger } from "pino";
import type { TileSource } from "../engine/tile-source";
import type { Capacity } from "../load/capacity";
import type { Clock } from "../match/clock";
import type { Archive } from "../replays/archive";
import type { JournalStore } from "../replays/journal-store";
import type { Library } from "../replays/library";
import type { SeatKinds } from "../seats/kinds";
import type { Advise } from "./coach";
import type { Sessions } from "./sessions";

/** What the host lends to its rooms. */
export interface Services {
  clock: Clock;
  log: Logger;
  sessions: Sessions;
  capacity: Capacity;
  journals: JournalStore;
  archive: Archive;
  library: Library;
  seatKinds: SeatKinds;
  advise: Advise;
  aiServices: { readonly available: boolean };
  /** Deals every game in place of a fresh seed. */
  tileSource?: TileSource;
}
