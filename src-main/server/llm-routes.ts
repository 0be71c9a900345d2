import { z } from "zod";
import { type LlmLog, type LlmOverview, apiKeySchema, ownPersonaSchema } from "../../src-shared/protocol/llm";
import type { LlmSeats } from "../llm/llm-seats";
import type { Library } from "../replays/library";
import { jsonBody } from "./json-body";
import { HttpRefusal, type Route } from "./routes";

const LISTED_GAMES = 200;

export function llmRoutes(seats: LlmSeats, library: Library): Route[] {
  const overview = (): LlmOverview => ({ seats: seats.statuses(), personas: seats.personas.own() });
  return [
    { method: "GET", path: /^\/api\/llm$/, allow: "owner", handle: overview },
    {
      method: "POST",
      path: /^\/api\/llm\/personas$/,
      allow: "owner",
      async handle({ request }): Promise<LlmOverview> {
        seats.personas.save(await jsonBody(request, ownPersonaSchema));
        return overview();
      },
    },
    {
      method: "POST",
      path: /^\/api\/llm\/seats\/(?<id>[\w-]+)\/key$/,
      allow: "owner",
      async handle({ request, params }): Promise<LlmOverview> {
        const { api_key } = await jsonBody(request, z.object({ api_key: apiKeySchema })).catch(() => {
          // The parser's own error would quote the body.
          throw new HttpRefusal(400, "llm.refusal.badKey");
        });
        await seats.find(params.id).enterKey(api_key);
        return overview();
      },
    },
    { method: "GET", path: /^\/api\/llm\/games$/, allow: "owner", handle: () => library.withLlm(LISTED_GAMES) },
    {
      method: "GET",
      path: /^\/api\/llm\/games\/(?<id>[\w-]+)$/,
      allow: "owner",
      handle({ params }, caller): LlmLog[] {
        if (!library.summary(params.id, caller)) throw new HttpRefusal(404, "host.noSuchReplay");
        return library.record(params.id).llm ?? [];
      },
    },
  ];
}
