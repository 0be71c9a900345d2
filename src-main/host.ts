/** The composition root: the whole program behind the desktop window and `tenbou serve`. */
import { createServer } from "node:http";
import { Reviews } from "./analysis/reviews";
import { Arena } from "./arena/arena";
import { prepareDataDir } from "./data-dir";
import type { TileSource } from "./engine/tile-source";
import { Capacity } from "./load/capacity";
import type { LoadSample } from "./load/load-level";
import { SteadyClock } from "./load/steady-clock";
import { Warnings } from "./load/warnings";
import { recoverGames } from "./lobby/recovery";
import { Rooms } from "./lobby/rooms";
import { Sessions, newToken } from "./lobby/sessions";
import { type Clock, systemClock } from "./match/clock";
import { Archive } from "./replays/archive";
import { openDatabase } from "./replays/database";
import { JournalStore } from "./replays/journal-store";
import { Library } from "./replays/library";
import { HOST_SCHEMA } from "./replays/schemas";
import { Transfers } from "./replays/transfers";
import { WriteQueue } from "./replays/write-queue";
import { type SeatKinds, builtInKinds } from "./seats/kinds";
import { StrategyPool } from "./seats/strategy-pool";
import { Access } from "./server/access";
import { arenaRoutes } from "./server/arena-routes";
import { clientEndpoint } from "./server/client-connection";
import { claimFolder } from "./server/data-folder";
import { healthRoute } from "./server/health";
import { publishAddress, rememberedPort } from "./server/host-files";
import { httpListener } from "./server/http";
import { libraryRoutes } from "./server/library-routes";
import { Limits } from "./server/limits";
import { listen, listenNear } from "./server/listen";
import { openLog } from "./server/log";
import { replayRoutes } from "./server/replay-routes";
import type { Route } from "./server/routes";
import { readSettings } from "./server/settings";
import { type Endpoint, serveSockets } from "./server/sockets";
import { StatusFeed } from "./server/status";
import { ownLoad, sweep, watchLoad } from "./server/upkeep";
import { Background } from "./workers/background";

export interface HostOptions {
  dataDir: string;
  /** The built page. */
  webRoot: string;
  /** 0 picks a free port. The default is the port of the folder's last run, or a free one if that is taken. */
  port?: number;
  /** Listen on every address, and not only on loopback. */
  lan?: boolean;
  /** Times the games. */
  clock?: Clock;
  /** Stands in for the measurement of the load. */
  load?: () => LoadSample;
  /** Settings that go before those of the environment. */
  env?: NodeJS.ProcessEnv;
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
  const steadyClock = new SteadyClock(systemClock);
  onClose(() => steadyClock.stop());
  const { dataDir, webRoot, lan = false, clock = steadyClock, tileSource } = options;
  const settings = readSettings({ ...process.env, ...options.env });
  const log = openLog(settings);
  const warnings = new Warnings(log);
  const limits = new Limits(settings, steadyClock);

  // Everything that can be refused comes before the first write.
  const server = createServer({ connectionsCheckingInterval: 1000 });
  limits.guard(server);
  const usual = options.port ?? rememberedPort(dataDir);
  const port = await (options.port === undefined ? listenNear : listen)(server, usual, lan);
  onClose(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  prepareDataDir(dataDir);
  onClose(claimFolder(dataDir, warnings));
  if (usual !== 0 && port !== usual) warnings.raise("limits.portMoved", { usual, port });

  const database = openDatabase(dataDir, HOST_SCHEMA);
  onClose(() => database.close());
  const writes = new WriteQueue(database, warnings);
  onClose(() => writes.close());
  const journals = new JournalStore(database, writes);
  const library = new Library(dataDir);
  onClose(() => library.close());
  library.purge();
  const background = new Background();
  onClose(() => background.close());
  const transfers = new Transfers(library, background);
  const reviews = new Reviews(library, background);
  const archive = new Archive(journals, warnings, log);
  onClose(() => archive.close());
  const capacity = new Capacity(settings.TENBOU_MAX_ACTIVE_GAMES, () => writes.isFull || archive.isFull);
  const sessions = new Sessions(database, writes);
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
  const rooms = new Rooms({ clock, log, sessions, capacity, journals, archive, library, seatKinds, tileSource });
  onClose(() => rooms.close());
  await recoverGames(rooms);
  onClose(sweep(rooms, limits, settings));
  onClose(watchLoad(options.load ?? ownLoad(steadyClock), capacity, settings, log));

  const ownerToken = newToken();
  const access = new Access(ownerToken, sessions, settings.TENBOU_ALLOWED_ORIGINS);
  const status = new StatusFeed(capacity, warnings);
  const routes: Route[] = [
    healthRoute(capacity, limits, warnings),
    ...replayRoutes(library, transfers, reviews),
    ...libraryRoutes(library, transfers),
    ...arenaRoutes(arena, reviews),
  ];
  const endpoints: Record<string, Endpoint> = {
    "/ws": clientEndpoint({ rooms, access, limits, status }),
  };
  server.on("request", httpListener({ routes, webRoot, access, limits, log }));
  onClose(serveSockets(server, endpoints, access, limits));

  const url = `http://127.0.0.1:${port}`;
  onClose(publishAddress(dataDir, port, { url, owner_token: ownerToken }));
  return { url, port, ownerToken, runningGames: () => capacity.runningGames };
}
