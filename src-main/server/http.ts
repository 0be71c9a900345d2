import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Logger } from "pino";
import sirv from "sirv";
import { Refusal } from "../../src-shared/i18n/refusal";
import { errorMessage } from "../../src-shared/protocol/server";
import { isStorageFault } from "../replays/database";
import { type Access, bearerToken } from "./access";
import type { Limits } from "./limits";
import { HttpRefusal, type Route, dispatch, sendJson } from "./routes";

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "media-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

function setSecurityHeaders(request: IncomingMessage, response: ServerResponse): void {
  // Older Safari does not count a WebSocket as 'self'.
  const sockets = new URL(`ws://${request.headers.host}`).origin;
  response.setHeader("Content-Security-Policy", `${CONTENT_POLICY}; connect-src 'self' ${sockets}`);
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Referrer-Policy", "no-referrer");
}

interface HttpOptions {
  routes: readonly Route[];
  webRoot: string;
  access: Access;
  limits: Limits;
  log: Logger;
}

function refusalFor(error: unknown): Refusal {
  if (isStorageFault(error)) return new HttpRefusal(503, "limits.storageFault", { cause: error.message });
  return error instanceof Refusal ? error : new HttpRefusal(500, "host.internalError");
}

function statusOf(refusal: Refusal): number {
  if (refusal instanceof HttpRefusal) return refusal.status;
  return refusal.code ? { busy: 503, rate_limited: 429 }[refusal.code] : 400;
}

/** Null unless the request names a path on this host. */
export function urlOf({ url = "" }: IncomingMessage): URL | null {
  return url.startsWith("/") ? new URL(`http://host${url}`) : null;
}

/** Answers with a route if one has the path, and otherwise with the page's files. */
export function httpListener({ routes, webRoot, access, limits, log }: HttpOptions): RequestListener {
  // `dev` looks on the disk at each request, so the page can be rebuilt under a running host.
  const files = sirv(webRoot, { dev: true, etag: true, brotli: true, gzip: true, single: true });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // The owner imports a folder with a request for each file.
    if (!access.isOwner(request, bearerToken(request) ?? "")) limits.requests.spend(limits.addressOf(request));
    if (!access.admits(request)) throw new HttpRefusal(403, "host.foreignSite");
    setSecurityHeaders(request, response);
    const url = urlOf(request);
    if (url && (await dispatch(routes, { request, response, url }, access))) return;
    if (!url || url.pathname.startsWith("/api/")) throw new HttpRefusal(404, "host.noSuchRoute");
    if (request.method !== "GET" && request.method !== "HEAD") throw new HttpRefusal(405, "host.wrongMethod");
    // sirv gets the path with `..` resolved, and no range: it throws on one that runs backwards, and the files are small.
    request.url = url.pathname;
    request.headers.range = undefined;
    files(request, response);
  }

  return (request, response) =>
    answer(request, response).catch((error: unknown) => {
      if (!(error instanceof Refusal)) log.error({ err: error }, "A request failed");
      const refusal = refusalFor(error);
      if (response.headersSent) response.destroy();
      else sendJson(response, statusOf(refusal), errorMessage(refusal));
    });
}
