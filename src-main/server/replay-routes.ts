/** The owner reads and keeps the whole library. Anyone else reads the games that they played in. */
import type { ServerResponse } from "node:http";
import { Refusal } from "../../src-shared/i18n/refusal";
import { EXPORT_FORMATS, type ExportFormat } from "../../src-shared/protocol/log-formats";
import { replayQuerySchema } from "../../src-shared/protocol/replay-query";
import type { Replay, ReplaySummary } from "../../src-shared/protocol/replays";
import type { Reviews } from "../analysis/reviews";
import { playerStatistics } from "../analysis/statistics";
import { EXTENSIONS } from "../replays/formats/write";
import type { Library } from "../replays/library";
import { type Transfers, fileStem } from "../replays/transfers";
import { liveWalls } from "../replays/walls";
import type { Caller } from "./access";
import { type Call, HttpRefusal, type Route } from "./routes";

function sendFile(response: ServerResponse, name: string, text: string): void {
  const headers = {
    "Content-Type": "application/octet-stream",
    "Content-Disposition": `attachment; filename="${name}"`,
  };
  response.writeHead(200, { ...headers, "Cache-Control": "no-store" }).end(text);
}

export function replayRoutes(library: Library, transfers: Transfers, reviews: Reviews): Route[] {
  const onGame = (suffix: string, handle: (game: ReplaySummary, call: Call, caller: Caller) => unknown): Route => ({
    method: "GET",
    path: new RegExp(`^/api/replays/(?<id>[\\w-]+)${suffix}$`),
    allow: "session",
    handle(call: Call, caller: Caller): unknown {
      const game = library.summary(call.params.id, caller);
      if (!game) throw new HttpRefusal(404, "host.noSuchReplay");
      return handle(game, call, caller);
    },
  });

  return [
    {
      method: "GET",
      path: /^\/api\/replays$/,
      allow: "session",
      handle({ url }, caller): ReplaySummary[] {
        const query = replayQuerySchema.safeParse(Object.fromEntries(url.searchParams));
        if (query.success) return library.list(query.data, caller);
        const [{ path, message }] = query.error.issues;
        throw new Refusal("replays.refusals.badQuery", { reason: [...path, message].join(": ") });
      },
    },
    {
      method: "GET",
      path: /^\/api\/statistics$/,
      allow: "session",
      handle: ({ url }, caller) => playerStatistics(library, url.searchParams.get("player") ?? "", caller),
    },
    onGame("", (game): Replay => {
      const record = library.record(game.id);
      const { rules, events, ledger, chat, imported } = record;
      return { ...game, rules, events, ledger, chat, imported, walls: liveWalls(record) };
    }),
    onGame(`/file/(?<format>${EXPORT_FORMATS.join("|")})`, async (game, { params, response }, { isOwner }) => {
      const format = params.format as ExportFormat;
      sendFile(response, fileStem(game) + EXTENSIONS[format], await transfers.exportGame(game.id, format, isOwner));
    }),
    onGame("/review/(?<seat>\\d)", ({ id }, { params }) => reviews.ofSaved(id, Number(params.seat))),
    onGame("/report/(?<seat>\\d)", async (game, { params: { seat }, response }) => {
      sendFile(response, `${fileStem(game)}-seat-${seat}.html`, await reviews.report(game.id, Number(seat)));
    }),
  ];
}
