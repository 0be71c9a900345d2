import { z } from "zod";
import type { LanStatus } from "../../src-shared/protocol/lan";
import { jsonBody } from "../server/json-body";
import type { Call, Route } from "../server/routes";
import type { Lan } from "./lan";

const switchSchema = z.object({ open: z.boolean() });

export function lanRoutes(lan: Lan): Route[] {
  async function flip({ request }: Call): Promise<LanStatus> {
    await lan.set((await jsonBody(request, switchSchema)).open);
    return lan.status;
  }
  return [
    { method: "GET", path: /^\/api\/lan$/, allow: "owner", handle: () => lan.status },
    { method: "PUT", path: /^\/api\/lan$/, allow: "owner", handle: flip },
    { method: "POST", path: /^\/api\/lan\/search$/, allow: "owner", handle: () => lan.nearby() },
  ];
}
