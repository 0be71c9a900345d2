import ReconnectingWebSocket from "partysocket/ws";
import { type TextKey, i18n, translate } from "../../src-shared/i18n/translate";
import type { ClientMessage } from "../../src-shared/protocol/client";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import { CLOSE_FULL, CLOSE_REPLACED, type Notice, type ServerMessage } from "../../src-shared/protocol/server";
import { toast } from "../ui/toast";
import { forgetOwnerToken, keepSessionToken, ownerToken, sessionToken, takeOwnerLink } from "./credentials";
import { receiveState, useConnection } from "./store";

const FULL_RETRY_MS = [15_000, 30_000, 60_000];

const socket = new ReconnectingWebSocket(`${location.origin.replace(/^http/, "ws")}/ws`, [], {
  startClosed: true,
  minReconnectionDelay: 1000,
  reconnectionDelayGrowFactor: 2,
  maxReconnectionDelay: 10_000,
  // A move made while the link was down would arrive ahead of `hello`, and out of date.
  maxEnqueuedMessages: 0,
});

const listeners = new Set<(message: ServerMessage) => void>();
let timesFull = 0;
let fullRetry: number | undefined;

/** Calls back with every message from the host, until the returned function is called. */
export function onMessage(listener: (message: ServerMessage) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Returns whether the message could be sent. */
export function send(message: ClientMessage): boolean {
  const open = socket.readyState === socket.OPEN;
  if (open) socket.send(JSON.stringify(message));
  else toast(translate("ui.connection.notSent"));
  return open;
}

/** Sends a message that changes the room, and tells whether the host took it. */
export function ask(message: ClientMessage): Promise<boolean> {
  return new Promise((resolve) => {
    if (!send(message)) return resolve(false);
    const stop = onMessage(({ type }) => {
      if (type !== "state" && type !== "error") return;
      stop();
      resolve(type === "state");
    });
  });
}

/** Answers the open request, once. */
export function answer(action: MjaiAction): void {
  const { game, answered } = useConnection.getState();
  if (!game?.request || game.request.request_id === answered) return;
  const { request_id } = game.request;
  // `MjaiAction` is the loose form of the same shapes, and these come from the host's own offer.
  if (send({ type: "action", request_id, action } as ClientMessage)) useConnection.setState({ answered: request_id });
}

export const reconnect = (): void => socket.reconnect();

/** A refusal from the host, in the page's language. */
export function refusalText({ key, params, message }: Notice): string {
  return i18n.exists(key) ? translate(key as TextKey, params) : message;
}

async function sayHello(): Promise<void> {
  send({ type: "hello", token: sessionToken(), owner_token: await ownerToken() });
}

function receive(message: ServerMessage): void {
  if (message.type === "welcome") {
    timesFull = 0;
    keepSessionToken(message.token);
    if (!message.is_owner) forgetOwnerToken();
    useConnection.setState({ link: "open", playerId: message.player_id, isOwner: message.is_owner, answered: null });
  } else if (message.type === "state") {
    receiveState(message);
  } else if (message.type === "server_status") {
    const { load, accepting_games, warnings = [] } = message;
    useConnection.setState({ load, acceptingGames: accepting_games, warnings });
  } else if (message.type === "notice") {
    toast(refusalText(message));
  } else if (message.type === "error") {
    useConnection.setState({ answered: null });
    // The close that follows this one brings a banner.
    if (message.key !== "limits.full") toast(refusalText(message));
  }
  for (const listener of listeners) listener(message);
}

function closed(code: number): void {
  clearTimeout(fullRetry);
  if (code === CLOSE_REPLACED) {
    socket.close();
    useConnection.setState({ link: "replaced" });
  } else if (code === CLOSE_FULL) {
    socket.close();
    fullRetry = window.setTimeout(wake, FULL_RETRY_MS[Math.min(timesFull++, FULL_RETRY_MS.length - 1)]);
    useConnection.setState({ link: "full" });
  } else {
    useConnection.setState({ link: "lost" });
  }
}

/** A phone that was locked should not sit out the rest of a long back-off. */
function wake(): void {
  const { link } = useConnection.getState();
  if (link === "lost" || link === "full") reconnect();
}

export function connect(): void {
  takeOwnerLink();
  socket.addEventListener("open", sayHello);
  socket.addEventListener("message", ({ data }) => receive(JSON.parse(data)));
  socket.addEventListener("close", ({ code }) => closed(code));
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("hashchange", () => takeOwnerLink() && reconnect());
  reconnect();
}
