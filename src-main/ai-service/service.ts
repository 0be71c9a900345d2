/** The service's end of `/internal/ai`. */
import { once } from "node:events";
import { ExponentialBackoff, handleWhen, retry } from "cockatiel";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import { Refusal } from "../../src-shared/i18n/refusal";
import { AI_SERVICE_PATH, type ServiceMessage, decideSchema } from "../../src-shared/protocol/ai-service";
import { MAX_FRAME_BYTES } from "../../src-shared/protocol/client";
import { readFrame } from "./frame";
import { AGENT, type Thinker } from "./thinker";

const HANDSHAKE_MS = 10_000;
const KEEP_ALIVE_MS = 15_000;
/** A connection that lasted this long was sound, so its loss starts the back-off afresh. */
const SOUND_MS = 10_000;

/** Answers that no retry would change. */
const TURNED_AWAY = { 401: "aiService.wrongSecret", 403: "aiService.forbidden", 404: "aiService.off" } as const;

export interface ServiceOptions {
  url: URL;
  secret: string;
  thinker: Thinker;
  log: Logger;
  signal: AbortSignal;
  onConnected?(): void;
}

/** The host's own address will do, as will the endpoint's. */
export function serviceUrl(text: string): URL {
  if (!/^(http|ws)s?:\/\/[^#]+$/.test(text) || !URL.canParse(text)) throw new Refusal("aiService.badUrl");
  const url = new URL(text.replace(/^http/, "ws"));
  return url.pathname === "/" ? new URL(AI_SERVICE_PATH, url) : url;
}

function connect({ url, secret, signal }: ServiceOptions): Promise<WebSocket> {
  const headers = { Authorization: `Bearer ${secret}` };
  const socket = new WebSocket(url, { headers, handshakeTimeout: HANDSHAKE_MS, maxPayload: MAX_FRAME_BYTES });
  let status = 0;
  socket.on("error", () => {});
  socket.on("upgrade", (response) => response.socket.setKeepAlive(true, KEEP_ALIVE_MS));
  socket.on("unexpected-response", (_request, { statusCode = 0 }) => {
    status = statusCode;
    socket.terminate();
  });
  const stop = (): void => socket.terminate();
  signal.addEventListener("abort", stop);
  socket.on("close", () => signal.removeEventListener("abort", stop));
  return new Promise((resolve, reject) => {
    socket.once("open", () => resolve(socket));
    socket.once("error", (error) => {
      const key = TURNED_AWAY[status as keyof typeof TURNED_AWAY];
      reject(key ? new Refusal(key, { host: url.host }) : error);
    });
  });
}

async function serveOnce(options: ServiceOptions): Promise<void> {
  const { thinker, log, url, onConnected } = options;
  const socket = await connect(options);
  const since = performance.now();
  const send = (message: ServiceMessage): void => socket.send(JSON.stringify(message));
  socket.on("message", async (data) => {
    const request = readFrame(data, decideSchema);
    if (request) send(await thinker.answer(request));
  });
  send({ type: "hello", agent: AGENT });
  log.info({ host: url.host }, "Connected");
  onConnected?.();
  const [code] = await once(socket, "close");
  if (performance.now() - since < SOUND_MS) throw new Error(`closed with ${code}`);
}

/** Serves until `signal` aborts, and reconnects whenever it must. Throws a `Refusal` if the host turns it away. */
export async function runService(options: ServiceOptions): Promise<void> {
  const { log, signal } = options;
  const persistently = retry(
    handleWhen((error) => !(error instanceof Refusal)),
    { backoff: new ExponentialBackoff({ initialDelay: 250, maxDelay: 10_000 }) },
  );
  persistently.onRetry((event) => {
    log.warn({ cause: "error" in event ? event.error.message : undefined }, "Not connected; trying again");
  });
  const attempt = (): Promise<void> | undefined => (signal.aborted ? undefined : serveOnce(options));
  while (!signal.aborted) {
    await persistently.execute(attempt, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }
}
