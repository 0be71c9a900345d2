import type { IncomingMessage } from "node:http";
import type { WebSocket } from "ws";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { BotError } from "../../src-shared/protocol/bot";
import { CLOSE_FULL, CLOSE_POLICY, errorMessage } from "../../src-shared/protocol/server";
import type { Bots } from "../bots/bots";
import { SocketLine } from "../bots/lines/socket-line";
import { BORROW_PATH } from "../bots/outside-seats";
import { playValidation } from "../bots/queue-games";
import { type Visit, impatiently } from "../bots/visit";
import { type Access, bearerToken } from "./access";
import { urlOf } from "./http";
import { HOST_FULL } from "./limits";
import { dismiss } from "./message-gate";
import type { Endpoint } from "./sockets";

function admit(bots: Bots, socket: WebSocket, request: IncomingMessage): Visit {
  const token = bearerToken(request);
  if (token === undefined) throw new Refusal("bots.refusals.noToken");
  const bot = bots.roster.withToken(token);
  if (!bot) throw new Refusal("bots.refusals.badToken");
  // A bot that a table is waiting for is part of a game that has been admitted already.
  if (bots.lounge.stateOf(bot.name) === "idle") bots.options.rooms().services.capacity.admit();
  return bots.lounge.admit(bot, new SocketLine(socket, request.socket));
}

/** RiichiLab refuses with a frame after a successful upgrade, and its clients look for one. */
function refuse(bots: Bots, socket: WebSocket, error: unknown): void {
  if (!(error instanceof Refusal)) bots.logFailure(error);
  const { message, code } = error instanceof Refusal ? error : new Refusal("host.internalError");
  socket.send(JSON.stringify({ type: "error", error: message, message } satisfies BotError));
  dismiss(socket, code === "busy" ? CLOSE_FULL : CLOSE_POLICY);
}

function forBots(bots: Bots, play: (visit: Visit) => unknown): Endpoint {
  const endpoint: Endpoint = async (socket, request) => {
    let visit: Visit | undefined;
    try {
      visit = admit(bots, socket, request);
      await play(visit);
    } catch (error) {
      refuse(bots, socket, error);
      visit?.release();
    }
  };
  endpoint.whenFull = (socket): void => refuse(bots, socket, HOST_FULL);
  return endpoint;
}

async function lend(bots: Bots, socket: WebSocket, request: IncomingMessage): Promise<void> {
  const query = urlOf(request)?.searchParams;
  const name = query?.get("bot") ?? "";
  const borrower = new AbortController();
  socket.on("close", () => borrower.abort());
  const { bot, line, release } = await impatiently(name, bots.summonerOf(name))(
    Number(query?.get("seat")),
    borrower.signal,
  );
  if (borrower.signal.aborted) return release();
  socket.send(JSON.stringify({ name, dialect: bot.dialect, players: bot.players }));
  bots.monitorOf(name).listenTo(line);
  line.onText = (text): void => socket.send(text);
  socket.on("message", (data) => (data.toString() === "" ? release() : line.ask(data.toString())));
  socket.on("close", release);
  await line.ended;
  socket.close();
}

export function botEndpoints(bots: Bots, access: Access): Record<string, Endpoint> {
  const lending: Endpoint = (socket, request) =>
    lend(bots, socket, request).catch((error: unknown) => {
      if (error instanceof Refusal) socket.send(JSON.stringify(errorMessage(error)));
      socket.close();
    });
  lending.turnAway = (request): number | undefined => (access.callerOf(request)?.isOwner ? undefined : 401);
  return {
    "/ws/ranked": forBots(bots, (visit) => bots.lounge.queue(visit)),
    // An author who restarts a bot for the Lab should not have to change its address first.
    "/ws/validate": forBots(bots, (visit) =>
      bots.lounge.isCalledFor(visit.bot.name) ? bots.lounge.queue(visit) : playValidation(bots, visit),
    ),
    [BORROW_PATH]: lending,
  };
}
