/** The desktop window's web storage lives in memory, so the host keeps its settings. Only the page reads them. */
import type { Database } from "better-sqlite3";
import { z } from "zod";
import type { WriteQueue } from "../replays/write-queue";
import { jsonBody } from "./json-body";
import type { Call, Route } from "./routes";

const PATH = /^\/api\/preferences$/;
const preferencesSchema = z.record(z.union([z.string(), z.number(), z.boolean(), z.null()]));

export function preferenceRoutes(database: Database, writes: WriteQueue): Route[] {
  const read = database.prepare("SELECT preferences FROM people WHERE is_owner").pluck();
  const write = database.prepare("UPDATE people SET preferences = ? WHERE is_owner");
  async function keep({ request }: Call): Promise<object> {
    const preferences = await jsonBody(request, preferencesSchema);
    writes.addAtOnce(() => write.run(JSON.stringify(preferences)));
    return preferences;
  }
  return [
    { method: "GET", path: PATH, allow: "owner", handle: () => JSON.parse(read.get() as string) },
    { method: "PUT", path: PATH, allow: "owner", handle: keep },
  ];
}
