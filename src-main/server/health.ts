import type { Capacity } from "../load/capacity";
import type { Warnings } from "../load/warnings";
import type { Limits } from "./limits";
import type { Route } from "./routes";

/** It stays `ok` under any load, since a supervisor that restarted the host would only interrupt its games. */
export function healthRoutes(capacity: Capacity, limits: Limits, warnings: Warnings): Route[] {
  const handle = (): object => ({
    status: "ok",
    ...capacity.status,
    running_games: capacity.runningGames,
    connections: limits.connections,
    storage: warnings.has("limits.journalFailing") || warnings.has("limits.libraryFailing") ? "failing" : "ok",
  });
  // RiichiLab's bots know it by the second name.
  return [/^\/health$/, /^\/status$/].map((path) => ({ method: "GET", path, allow: "anyone", handle }));
}
