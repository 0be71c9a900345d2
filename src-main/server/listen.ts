import { once } from "node:events";
import type { Server } from "node:net";
import type { AddressInfo } from "node:net";
import { Refusal } from "../../src-shared/i18n/refusal";

/** Returns the port, which the system picks when `port` is 0. */
export async function listen(server: Server, port: number, lan: boolean): Promise<number> {
  try {
    await once(server.listen(port, lan ? "0.0.0.0" : "127.0.0.1"), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal(code === "EADDRINUSE" ? "host.portInUse" : "host.cannotListen", { port, cause: message });
  }
  return (server.address() as AddressInfo).port;
}

/** For a port that nobody asked for by number. If another program has taken it, any free one will do. */
export function listenNear(server: Server, port: number, lan: boolean): Promise<number> {
  return listen(server, port, lan).catch(() => listen(server, 0, lan));
}
