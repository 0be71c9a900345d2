/** The composition root: the whole program behind the desktop window and `tenbou serve`. */
import { createServer } from "node:http";
import { destination, pino } from "pino";
import type { ServerStatus } from "../src-shared/protocol/server";
import { Arena } from "./arena/arena";
import { prepareDataDir } from "./data-dir";
import type { TileSource } from "./engine/tile-source";
import { Rooms } from "./lobby/rooms";
import { Sessions, newToken } from "./lobby/sessions";
import { type Clock, systemClock } from "./match/clock";
import { checkDatabase, openDatabase } from "./replays/database";
import { JournalStore } from "./replays/journal-store";
import { Library } from "./replays/library";
import { HOST_SCHEMA, LIBRARY_SCHEMA } from "./replays/schemas";
import { type SeatKinds, builtInKinds } from "./seats/kinds";
import { StrategyPool } from "./seats/strategy-pool";
import { Access } from "./server/access";
import { arenaRoutes } from "./server/arena-routes";
import { clientEndpoint } from "./server/client-connection";
import { lockFolder, publishAddress, rememberedPort } from "./server/host-files";
import { httpListener } from "./server/http";
import { listen } from "./server/listen";
import { replayRoutes } from "./server/replay-routes";
import type { Route } from "./server/routes";
import { readSettings } from "./server/settings";
import { type Endpoint, serveSockets } from "./server/sockets";

export interface HostOptions {
  dataDir: string;
  /** The built page. */
  webRoot: string;
  /** 0 picks a free port. The default is the port of the folder's last run. */
  port?: number;
  /** Listen on every address, and not only on loopback. */
  lan?: boolean;
  clock?: Clock;
  /** Deals every game in place of a fresh seed. */
  tileSource?: TileSource;
}

export interface Host {
  url: string;
  port: number;
  ownerToken: string;
  runningGames(): number;
  close(): Promise<void>;
}

type Cleanup = () => unknown;

/** Throws a `Refusal` if the port or the data folder cannot be used. */
export async function startHost(options: HostOptions): Promise<Host> {
  const cleanups: Cleanup[] = [];
  let closing: Promise<void> | undefined;
  const cleanUp = async (): Promise<void> => {
    for (const cleanup of cleanups.toReversed()) await cleanup();
  };
  const close = (): Promise<void> => {
    closing ??= cleanUp();
    return closing;
  };
  try {
    return { ...(await assemble(options, (cleanup) => cleanups.push(cleanup))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Whatever is opened here hands its cleanup to `onClose`. They run last to first. */
async function assemble(options: HostOptions, onClose: (cleanup: Cleanup) => void): Promise<Omit<Host, "close">> {
  const { dataDir, webRoot, lan = false, clock = systemClock, tileSource } = options;
  const settings = readSettings(process.env);
  const log = pino({ base: null }, destination({ fd: process.stderr.fd, sync: true }));

  // Everything that can be refused comes before the first write.
  const server = createServer();
  const port = await listen(server, options.port ?? rememberedPort(dataDir), lan);
  onClose(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  prepareDataDir(dataDir);
  for (const schema of [HOST_SCHEMA, LIBRARY_SCHEMA]) checkDatabase(dataDir, schema);
  onClose(lockFolder(dataDir));

  const database = openDatabase(dataDir, HOST_SCHEMA);
  onClose(() => database.close());
  const journals = new JournalStore(database, log);
  onClose(() => journals.close());
  const library = new Library(dataDir);
  onClose(() => library.close());
  const sessions = new Sessions(database);
  const arena = new Arena(dataDir);
  onClose(() => arena.close());
  const strategy = new StrategyPool();
  onClose(() => strategy.close());

  const seatKinds: SeatKinds = {
    ...builtInKinds(
      (view) => strategy.decide(view),
      (error) => log.error({ err: error }, "A computer player failed; the default was played"),
    ),
  };
  const rooms = new Rooms({ clock, log, sessions, journals, library, seatKinds, tileSource });
  onClose(() => rooms.close());

  const ownerToken = newToken();
  const access = new Access(ownerToken, sessions, settings.TENBOU_ALLOWED_ORIGINS);
  const status = (): ServerStatus => ({ load: "normal", accepting_games: true });
  const health = (): object => ({ status: "ok", ...status(), running_games: rooms.runningGames });
  const routes: Route[] = [
    { method: "GET", path: /^\/health$/, allow: "anyone", handle: health },
    ...replayRoutes(library),
    ...arenaRoutes(arena),
  ];
  const endpoints: Record<string, Endpoint> = {
    "/ws": clientEndpoint({ rooms, access, status }),
  };
  server.on("request", httpListener({ routes, webRoot, access, log }));
  onClose(serveSockets(server, endpoints, access));

  const url = `http://127.0.0.1:${port}`;
  onClose(publishAddress(dataDir, port, { url, owner_token: ownerToken }));
  return { url, port, ownerToken, runningGames: () => rooms.runningGames };
}
