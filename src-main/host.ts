/** The composition root: the whole program behind the desktop window and `tenbou serve`. */
import { createServer } from "node:http";
import { AI_SERVICE_PATH } from "../src-shared/protocol/ai-service";
import type { ClockSettings } from "../src-shared/protocol/client";
import { AiBridge } from "./ai-service/bridge";
import { Reviews } from "./analysis/reviews";
import { Arena } from "./arena/arena";
import { Bots } from "./bots/bots";
import { prepareDataDir } from "./data-dir";
import type { TileSource } from "./engine/tile-source";
import { Lan } from "./lan/lan";
import { lanRoutes } from "./lan/routes";
import { LlmSeats } from "./llm/llm-seats";
import { Capacity } from "./load/capacity";
import type { LoadSample } from "./load/load-level";
import { SteadyClock } from "./load/steady-clock";
import { Warnings } from "./load/warnings";
import { recoverGames } from "./lobby/recovery";
import { Rooms } from "./lobby/rooms";
import { Sessions, newToken } from "./lobby/sessions";
import { type Clock, systemClock } from "./match/clock";
import { DEFAULT_CLOCKS } from "./match/seat";
import { Archive } from "./replays/archive";
import { limitWaiting, openDatabase } from "./replays/database";
import { JournalStore } from "./replays/journal-store";
import { Library } from "./replays/library";
import { HOST_SCHEMA } from "./replays/schemas";
import { Transfers } from "./replays/transfers";
import { WriteQueue } from "./replays/write-queue";
import { type SeatKinds, builtInKinds } from "./seats/kinds";
import { StrategyPool } from "./seats/strategy-pool";
import { Access } from "./server/access";
import { aiEndpoint } from "./server/ai-endpoint";
import { arenaRoutes } from "./server/arena-routes";
import { botEndpoints } from "./server/bot-endpoints";
import { clientEndpoint } from "./server/client-connection";
import { claimFolder } from "./server/data-folder";
import { healthRoutes } from "./server/health";
import { publishAddress, rememberedPort } from "./server/host-files";
import { httpListener } from "./server/http";
import { labRoutes } from "./server/lab-routes";
import { libraryRoutes } from "./server/library-routes";
import { Limits } from "./server/limits";
import { listen, listenNear } from "./server/listen";
import { llmRoutes } from "./server/llm-routes";
import { openLog } from "./server/log";
import { listenForMjsonp } from "./server/mjsonp-server";
import { preferenceRoutes } from "./server/preference-routes";
import { replayRoutes } from "./server/replay-routes";
import type { Route } from "./server/routes";
import { readSettings } from "./server/settings";
import { type Endpoint, serveSockets } from "./server/sockets";
import { StatusFeed } from "./server/status";
import { ownLoad, sweep, watchLoad } from "./server/upkeep";
import { Background, spareCores } from "./workers/background";

export interface HostOptions {
  dataDir: string;
  /** The built page. */
  webRoot: string;
  /** 0 picks a free port. The default is the port of the folder's last run, or a free one if that is taken. */
  port?: number;
  /** Listen on every address, and not only on loopback. */
  lan?: boolean;
  /** Allows discovery packets: announcing while open to the LAN, and searching when the owner asks. */
  discovery?: boolean;
  /** The bots' grace and bank, on every endpoint. */
  botClock?: Partial<ClockSettings>;
  /** Also accept mjsonp bots, on loopback. 0 picks a free port. */
  mjaiPort?: number;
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
  mjaiPort?: number;
  /** All that it answers besides the page's files. */
  surface: { routes: readonly Pick<Route, "method" | "path">[]; endpoints: string[] };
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
  const { dataDir, webRoot, lan = false, discovery = false, clock = steadyClock, tileSource } = options;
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
  const mjsonp = options.mjaiPort === undefined ? undefined : await listenForMjsonp(options.mjaiPort);
  onClose(() => mjsonp?.close());
  prepareDataDir(dataDir);
  onClose(claimFolder(dataDir, warnings));
  if (usual !== 0 && port !== usual) warnings.raise("limits.portMoved", { usual, port });

  const database = openDatabase(dataDir, HOST_SCHEMA);
  onClose(() => database.close());
  limitWaiting(database);
  const writes = new WriteQueue(database, warnings);
  onClose(() => writes.close());
  const journals = new JournalStore(database, writes);
  const library = new Library(dataDir);
  onClose(() => library.close());
  limitWaiting(library.database);
  const background = new Background(spareCores(), () => capacity.whenCalm());
  onClose(() => background.close());
  const transfers = new Transfers(library, background);
  const reviews = new Reviews(library, background);
  const archive = new Archive(journals, warnings, log);
  onClose(() => archive.close());
  const capacity = new Capacity(settings.TENBOU_MAX_ACTIVE_GAMES, () => writes.isFull || archive.isFull);
  const sessions = new Sessions(database, writes);
  const arena = new Arena(dataDir, (signal) => capacity.whenCalm(signal));
  onClose(() => arena.close());
  const strategy = new StrategyPool();
  onClose(() => strategy.close());

  const onSeatError = (error: unknown): void =>
    log.error({ err: error }, "A computer player failed; the default was played");
  const llm = new LlmSeats(dataDir, { clock, fetch, price: (view) => strategy.price(view), onError: onSeatError });
  onClose(() => llm.close());

  const aiServices = new AiBridge((view) => strategy.decide(view), {
    clock,
    log,
    timeoutMs: settings.TENBOU_AI_DECISION_TIMEOUT,
    maxInflight: settings.TENBOU_AI_MAX_INFLIGHT,
    pauseMs: settings.TENBOU_AI_PAUSE,
  });

  const { grace_ms = DEFAULT_CLOCKS.bot.grace_ms, bank_ms = DEFAULT_CLOCKS.bot.bank_ms } = options.botClock ?? {};
  const bots: Bots = new Bots({ dataDir, clock, botClock: { grace_ms, bank_ms }, rooms: () => rooms });
  onClose(() => bots.close());

  const seatKinds: SeatKinds = {
    bot: bots,
    service: aiServices.seatKind(onSeatError),
    llm,
    ...builtInKinds((level) => (view) => strategy.decide(view, { level }), onSeatError),
  };
  const advise = strategy.advise.bind(strategy);
  const rooms = new Rooms({
    clock,
    log,
    sessions,
    capacity,
    journals,
    archive,
    library,
    seatKinds,
    aiServices,
    advise,
    tileSource,
  });
  onClose(() => rooms.close());
  aiServices.events.on("change", () => {
    for (const room of rooms.all) room.showAll();
  });
  await recoverGames(rooms);
  mjsonp?.serve(bots);
  onClose(sweep(rooms, limits, settings));
  onClose(watchLoad(options.load ?? ownLoad(steadyClock), capacity, settings, log));

  const network = new Lan({ server, port, open: lan, discovery, ownTable: () => rooms.hostedBy(sessions.ownerId) });
  onClose(() => network.close());

  const ownerToken = newToken();
  const access = new Access(ownerToken, sessions, settings.TENBOU_ALLOWED_ORIGINS);
  const status = new StatusFeed(capacity, warnings);
  const routes: Route[] = [
    ...healthRoutes(capacity, limits, warnings),
    ...replayRoutes(library, transfers, reviews),
    ...libraryRoutes(library, transfers),
    ...labRoutes(bots, library, mjsonp?.port ?? null),
    ...arenaRoutes(arena, reviews, bots.roster),
    ...llmRoutes(llm, library),
    ...lanRoutes(network),
    ...preferenceRoutes(database, writes),
  ];
  const endpoints: Record<string, Endpoint> = {
    "/ws": clientEndpoint({ rooms, access, limits, status }),
    ...botEndpoints(bots, access),
    [AI_SERVICE_PATH]: aiEndpoint({ bridge: aiServices, secret: settings.TENBOU_AI_SHARED_SECRET, limits, log }),
  };
  server.on("request", httpListener({ routes, webRoot, access, limits, log }));
  onClose(serveSockets(server, endpoints, access, limits));
  // Once before the sockets close as well, or defaults would be played for the bots that were hung up on.
  onClose(() => rooms.close());

  const url = `http://127.0.0.1:${port}`;
  onClose(publishAddress(dataDir, port, { url, owner_token: ownerToken }));
  return {
    url,
    port,
    ownerToken,
    mjaiPort: mjsonp?.port,
    surface: { routes, endpoints: Object.keys(endpoints) },
    runningGames: () => capacity.runningGames,
  };
}
