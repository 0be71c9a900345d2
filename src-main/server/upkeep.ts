/** What the host does on timers of its own. */
import type { Logger } from "pino";
import type { Capacity } from "../load/capacity";
import { quotaMeter } from "../load/cgroup";
import { LoadLevel, type LoadSample, SAMPLE_MS } from "../load/load-level";
import { type SteadyClock, every } from "../load/steady-clock";
import { abandonedRoomSweep } from "../lobby/abandoned";
import type { Rooms } from "../lobby/rooms";
import { type Cancel, systemClock } from "../match/clock";
import { isStorageFault } from "../replays/database";
import type { Limits } from "./limits";
import type { Settings } from "./settings";

const SWEEP_MS = 500;
const EXPIRY_MS = 3_600_000;

/** The load of this very process from now on. The work of starting up is not held against it. */
export function ownLoad(clock: SteadyClock): () => LoadSample {
  const quotaUse = quotaMeter(systemClock);
  clock.forgetLag();
  return () => ({ lagMs: clock.takeLag(), ...quotaUse() });
}

export function watchLoad(takeSample: () => LoadSample, capacity: Capacity, settings: Settings, log: Logger): Cancel {
  const level = new LoadLevel({
    busyMs: settings.TENBOU_BUSY_LAG_MS,
    overloadedMs: settings.TENBOU_OVERLOADED_LAG_MS,
    severeMs: settings.TENBOU_SEVERE_LAG_MS,
  });
  return every(systemClock, SAMPLE_MS, () => {
    const sample = takeSample();
    const load = level.next(sample);
    if (load !== capacity.status.load) log.info({ load, ...sample }, "The load has changed");
    capacity.setLoad(load);
  });
}

/** Clears away dead sockets, abandoned rooms, unused sessions and deleted replays. */
export function sweep(rooms: Rooms, limits: Limits, settings: Settings): Cancel {
  const patience = { roomMs: settings.TENBOU_ABANDONED_LOBBY_TIMEOUT, gameMs: settings.TENBOU_ABANDONED_GAME_TIMEOUT };
  const { sessions, library } = rooms.services;
  const expire = (): void => {
    sessions.expire(settings.TENBOU_SESSION_DAYS);
    try {
      library.purge();
    } catch (error) {
      // The next hour will do.
      if (!isStorageFault(error)) throw error;
    }
  };
  expire();
  const sweeps = [
    every(systemClock, SWEEP_MS, () => limits.sweep()),
    every(systemClock, SWEEP_MS, abandonedRoomSweep(rooms, systemClock, patience)),
    every(systemClock, EXPIRY_MS, expire),
  ];
  return () => {
    for (const cancel of sweeps) cancel();
  };
}
