import { type ArenaOverview, arenaRequestSchema } from "../../src-shared/protocol/arena";
import { ARENA_PAGE_GAMES } from "../../src-shared/protocol/arena-limits";
import type { Replay } from "../../src-shared/protocol/replays";
import type { Reviews } from "../analysis/reviews";
import type { Arena } from "../arena/arena";
import { reportCsv } from "../arena/csv";
import { BUILT_IN_NAMES } from "../arena/entrants";
import { gameSummaries, replayOf } from "../arena/games";
import type { Roster } from "../bots/roster";
import { jsonBody } from "./json-body";
import { type Call, HttpRefusal, type Route } from "./routes";

export function arenaRoutes(arena: Arena, reviews: Reviews, roster: Roster): Route[] {
  const onRun = (method: Route["method"], suffix: string, handle: (id: string, call: Call) => unknown): Route => ({
    method,
    path: new RegExp(`^/api/arena/(?<id>[\\w-]+)${suffix}$`),
    allow: "owner",
    async handle(call: Call): Promise<unknown> {
      if (!arena.has(call.params.id)) throw new HttpRefusal(404, "arena.refusals.noSuchRun");
      return (await handle(call.params.id, call)) ?? {};
    },
  });

  async function replayIn(id: string, { params }: Call): Promise<Replay> {
    const replay = replayOf(await arena.results(id), Number(params.game));
    if (!replay) throw new HttpRefusal(404, "arena.refusals.noSuchGame");
    return { ...replay, id: `${id}-${params.game}`, finished_at: arena.updatedAt(id) };
  }

  return [
    {
      method: "GET",
      path: /^\/api\/arena$/,
      allow: "owner",
      handle: async (): Promise<ArenaOverview> => ({
        seats: [...BUILT_IN_NAMES, ...roster.all().map(({ name }) => `bot:${name}`)],
        runs: await arena.list(),
      }),
    },
    {
      method: "POST",
      path: /^\/api\/arena$/,
      allow: "owner",
      handle: async ({ request }: Call) => ({ id: await arena.start(await jsonBody(request, arenaRequestSchema)) }),
    },
    onRun("GET", "", (id) => arena.describe(id)),
    onRun("DELETE", "", (id) => arena.remove(id)),
    onRun("POST", "/stop", (id) => arena.stop(id)),
    onRun("POST", "/continue", (id) => arena.resume(id)),
    onRun("GET", "/csv", async (id, { response }) => {
      const { report } = await arena.describe(id);
      response.writeHead(200, { "Content-Type": "text/csv; charset=utf-8" }).end(reportCsv(report));
    }),
    onRun("GET", "/pages/(?<page>\\d+)", async (id, { params }) =>
      gameSummaries(await arena.results(id), Number(params.page) * ARENA_PAGE_GAMES, ARENA_PAGE_GAMES),
    ),
    onRun("GET", "/games/(?<game>\\d+)", replayIn),
    onRun("GET", "/games/(?<game>\\d+)/review/(?<seat>\\d)", async (id, call) =>
      reviews.ofGame(await replayIn(id, call), Number(call.params.seat)),
    ),
  ];
}
