import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { TextKey, TextParams } from "../../src-shared/i18n/translate";
import type { Access, Caller } from "./access";

/** A plain `Refusal` is answered with 400. */
export class HttpRefusal extends Refusal {
  constructor(
    readonly status: number,
    key: TextKey,
    params?: TextParams,
  ) {
    super(key, params);
  }
}

export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  /** The named groups of the route's path. */
  params: Record<string, string>;
}

/** `handle` returns the value to send as JSON, or answers through `response` itself. */
export type Route = { method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE"; path: RegExp } & (
  | { allow: "anyone"; handle(call: Call): unknown }
  | { allow: "session" | "owner"; handle(call: Call, caller: Caller): unknown }
);

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "Content-Type": "application/json; charset=utf-8", "Cache-Control": "no-store" });
  response.end(JSON.stringify(body));
}

function handle(route: Route, call: Call, access: Access): unknown {
  if (route.allow === "anyone") return route.handle(call);
  const caller = access.callerOf(call.request);
  if (!caller) throw new HttpRefusal(401, "host.needToken");
  if (route.allow === "owner" && !caller.isOwner) throw new HttpRefusal(403, "host.onlyOwner");
  return route.handle(call, caller);
}

/** False if no route has the request's path. */
export async function dispatch(routes: readonly Route[], call: Omit<Call, "params">, access: Access): Promise<boolean> {
  const { request, response, url } = call;
  const onPath = routes.filter(({ path }) => path.test(url.pathname));
  if (onPath.length === 0) return false;
  const route = onPath.find(({ method }) => method === (request.method === "HEAD" ? "GET" : request.method));
  if (!route) {
    response.setHeader("Allow", onPath.map(({ method }) => method).join(", "));
    throw new HttpRefusal(405, "host.wrongMethod");
  }
  const body = await handle(route, { ...call, params: route.path.exec(url.pathname)?.groups ?? {} }, access);
  if (!response.headersSent) sendJson(response, 200, body);
  return true;
}
