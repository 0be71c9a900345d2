/** What only the owner does to the library. */
import { homedir } from "node:os";
import { join } from "node:path";
import getRawBody from "raw-body";
import { z } from "zod";
import { MAX_LOG_BYTES, tooLarge } from "../../src-shared/protocol/log-formats";
import { replayChangeSchema } from "../../src-shared/protocol/replay-query";
import type { ImportedGame, LibraryOverview } from "../../src-shared/protocol/replays";
import type { Library } from "../replays/library";
import type { Transfers } from "../replays/transfers";
import { jsonBody } from "./json-body";
import { HttpRefusal, type Route } from "./routes";

const exportSchema = z.object({ folder: z.string().trim().min(1), after: z.string().nullish() });

export function libraryRoutes(library: Library, transfers: Transfers): Route[] {
  return [
    {
      method: "GET",
      path: /^\/api\/library$/,
      allow: "owner",
      handle: (): LibraryOverview => ({ games: library.count(), export_folder: join(homedir(), "Tenbou replays") }),
    },
    {
      method: "POST",
      path: /^\/api\/library\/import$/,
      allow: "owner",
      async handle({ request, url }): Promise<ImportedGame[]> {
        const bytes = await getRawBody(request, { limit: MAX_LOG_BYTES }).catch(({ status, message }) => {
          // The rest is thrown away as it comes, or the sender would be left hanging in the middle of it.
          request.resume();
          if (status === 413) throw tooLarge();
          throw new HttpRefusal(400, "host.badBody", { reason: message });
        });
        return transfers.importFile(url.searchParams.get("name") ?? "", bytes);
      },
    },
    {
      method: "POST",
      path: /^\/api\/library\/export$/,
      allow: "owner",
      async handle({ request }): Promise<unknown> {
        const { folder, after } = await jsonBody(request, exportSchema);
        return transfers.exportPage(folder, after ?? undefined);
      },
    },
    {
      method: "PATCH",
      path: /^\/api\/replays\/(?<id>[\w-]+)$/,
      allow: "owner",
      async handle({ request, params }): Promise<object> {
        if (library.change(params.id, await jsonBody(request, replayChangeSchema))) return {};
        throw new HttpRefusal(404, "host.noSuchReplay");
      },
    },
  ];
}
