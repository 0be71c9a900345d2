import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { Refusal } from "../../src-shared/i18n/refusal";
import { type BotsOverview, PROGRAM_DIALECTS } from "../../src-shared/protocol/lab";
import type { Bots } from "../bots/bots";
import type { AckLog } from "../bots/lab/ack-log";
import { questionIn } from "../bots/lab/ask-again";
import { Lab } from "../bots/lab/lab";
import { type Library, OWNER } from "../replays/library";
import { jsonBody } from "./json-body";
import { type Call, HttpRefusal, type Route } from "./routes";

const ROWS_A_WRITE = 500;
/** Rows that come in a rush go out together. */
const GATHER_MS = 30;

const named = z.object({ name: z.string() });
const index = z.number().int().min(0);
const SCHEMAS = {
  token: named.extend({ players: z.union([z.literal(3), z.literal(4)]).default(4) }),
  program: named.extend({ dialect: z.enum(PROGRAM_DIALECTS), command: z.string() }),
  clock: named.extend({ stopped: z.boolean() }),
  opinion: named.extend({ replay: z.string(), seat: index, position: index }),
};

/** Aborts when the caller hangs up. */
function patienceOf({ response }: Call): AbortSignal {
  const caller = new AbortController();
  response.on("close", () => caller.abort(new Refusal("bots.refusals.hostGone")));
  return caller.signal;
}

/** JSON Lines without end. A slow reader falls behind in the log, and nothing is queued for it. */
async function follow(log: AckLog, call: Call): Promise<void> {
  const { response, url } = call;
  const [bot, since] = [url.searchParams.get("bot"), Number(url.searchParams.get("since"))];
  const signal = patienceOf(call);
  response
    .writeHead(200, { "Content-Type": "application/jsonl; charset=utf-8", "Cache-Control": "no-store" })
    .flushHeaders();
  for (let sent = 0; !signal.aborted; ) {
    const rows = log.after(sent, ROWS_A_WRITE);
    sent = rows.at(-1)?.row ?? sent;
    const wanted = rows.filter((row) => row.at >= since && (bot === null || row.bot === bot));
    const hasRoom = response.write(wanted.map((row) => `${JSON.stringify(row)}\n`).join(""));
    // Both waits end in an error only when the caller has gone.
    if (!hasRoom) await once(response, "drain", { signal }).catch(() => {});
    else if (rows.length === 0)
      await once(log.events, "row", { signal }).then(
        () => sleep(GATHER_MS),
        () => {},
      );
  }
}

export function labRoutes(bots: Bots, library: Library, mjaiPort: number | null): Route[] {
  const { roster, log } = bots;
  const lab = new Lab(bots);
  const route = (method: Route["method"], path: string, handle: (call: Call) => unknown): Route => ({
    method,
    path: new RegExp(`^/api${path}$`),
    allow: "owner",
    handle: async (call: Call) => (await handle(call)) ?? {},
  });
  const post = <Schema extends z.ZodTypeAny>(
    path: string,
    schema: Schema,
    handle: (body: z.output<Schema>, signal: AbortSignal) => unknown,
  ): Route =>
    route("POST", path, async (call) => {
      const signal = patienceOf(call);
      return handle(await jsonBody(call.request, schema), signal);
    });
  const ROW = "/lab/rows/(?<row>\\d+)";

  return [
    route(
      "GET",
      "/bots",
      (): BotsOverview => ({ bots: bots.statuses(), clock: bots.options.botClock, mjai_port: mjaiPort }),
    ),
    route("DELETE", "/bots", ({ url }) => bots.remove(url.searchParams.get("name") ?? "")),
    post("/bots/tokens", SCHEMAS.token, ({ name, players }) => ({ name, token: roster.createToken(name, players) })),
    post("/bots/programs", SCHEMAS.program, ({ name, dialect, command }) => roster.addProgram(name, dialect, command)),
    post("/bots/clock", SCHEMAS.clock, ({ name, stopped }) => bots.monitorOf(roster.get(name).name).stopClock(stopped)),
    post("/lab/validation", named, ({ name }, signal) => lab.validate(name, signal)),
    post("/lab/drills", named, ({ name }, signal) => lab.drill(name, signal)),
    post("/lab/opinion", SCHEMAS.opinion, ({ name, replay, seat, position }, signal) => {
      if (!library.summary(replay, OWNER)) throw new HttpRefusal(404, "host.noSuchReplay");
      return lab.ask(name, questionIn(library.record(replay), seat, position), signal);
    }),
    route("GET", "/lab/rows", (call) => follow(log, call)),
    route("GET", ROW, ({ params }) => lab.detail(Number(params.row))),
    route("POST", `${ROW}/ask`, (call) => lab.askAgain(Number(call.params.row), patienceOf(call))),
    route("POST", `${ROW}/rerun`, (call) => lab.rerun(Number(call.params.row), patienceOf(call))),
  ];
}
