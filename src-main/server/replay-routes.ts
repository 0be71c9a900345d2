import type { Library } from "../replays/library";
import { HttpRefusal, type Route } from "./routes";

/** The owner reads every game, and anyone else the games that they played in. */
export function replayRoutes(library: Library): Route[] {
  return [
    {
      method: "GET",
      path: /^\/api\/replays$/,
      allow: "session",
      handle: (_call, { personId, isOwner }) => (isOwner ? library.all(personId) : library.playedBy(personId)),
    },
    {
      method: "GET",
      path: /^\/api\/replays\/(?<id>[\w-]+)$/,
      allow: "session",
      async handle({ params }, { personId, isOwner }): Promise<unknown> {
        const summary = library.summary(params.id, personId);
        if (!summary || (!isOwner && summary.you === null)) throw new HttpRefusal(404, "host.noSuchReplay");
        const { rules, events } = await library.record(summary.id);
        return { ...summary, rules, events };
      },
    },
  ];
}
