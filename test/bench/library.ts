/** A page of the library at two sizes, the bytes that a game takes, and a seek in the viewer. Times are CPU time. */
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { playerStatistics } from "../../src-main/analysis/statistics";
import { type Entry, entryOf } from "../../src-main/replays/entry";
import { filesAt } from "../../src-main/replays/formats/files";
import { bytesAt } from "../../src-main/replays/formats/read";
import { readRecords } from "../../src-main/replays/formats/record";
import { Library, OWNER } from "../../src-main/replays/library";
import type { ReplayQuery } from "../../src-shared/protocol/replay-query";
import { REPLAY_PAGE } from "../../src-shared/protocol/replays";
import { DATA } from "../conformance/data";
import { launchBrowser } from "../kit/browser";
import { startTestHost, tempDir } from "../kit/host";
import { type Result, cost, cpuSeconds, percentile } from "./measure";

const SIZES = [1000, 100_000];
const JUMP = 37;
const SEEKS = 100;
const HOUR_MS = 3_600_000;
const idOf = (nth: number): string => ((nth * 2_654_435_761) % 2 ** 32).toString(16).padStart(16, "0");

/** The slow ones match nothing, and so read the whole library. */
const QUERIES: ReplayQuery[] = [
  {},
  { after: idOf(500) },
  { search: "rival 7" },
  { search: "nobody" },
  { starred: "true" },
  { preset: "ema" },
  { rank: 4 },
  { player: "Rival 70" },
  { player: "Me", rank: 1 },
  { player: "Me", search: "nobody" },
];

/** Recorded games over and over, under new ids and dates. One player is in all of them. */
function fill(library: Library, samples: readonly Entry[], from: number, to: number): void {
  library.database.transaction(() => {
    for (let nth = from; nth < to; nth++) {
      const sample = samples[nth % samples.length];
      const players = sample.players.map((player, seat) => ({
        ...player,
        name: seat ? `Rival ${(nth * 3 + seat) % 5000}` : "Me",
      }));
      const people = players.map((_, seat) => (seat ? null : OWNER.personId));
      const finished_at = new Date(Date.UTC(2013, 0) + nth * HOUR_MS).toISOString();
      library.import({ ...sample, id: idOf(nth), fingerprint: idOf(nth).repeat(2), finished_at, players, people });
    }
  })();
  library.database.pragma("wal_checkpoint(TRUNCATE)");
}

function medianMs(work: () => unknown): number {
  const times = Array.from({ length: 5 }, () => {
    const start = cpuSeconds();
    JSON.stringify(work());
    return (cpuSeconds() - start) * 1000;
  });
  return percentile(times, 50);
}

/** Runs in the page: one seek a frame, each `stride` moves on, round and round. */
async function seekAbout(slider: HTMLInputElement, [seeks, stride]: number[]): Promise<void> {
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set;
  for (let nth = 1; nth <= seeks; nth++) {
    setValue?.call(slider, (nth * stride) % (Number(slider.max) + 1));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
}

async function seek(dataDir: string): Promise<Result[]> {
  const [host, browser] = [await startTestHost({ dataDir }), await launchBrowser()];
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${host.url}/replays/${idOf(0)}#owner=${host.ownerToken}`);
    await page.locator(".decisions").waitFor();
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const busyAfterSeeks = async (stride: number): Promise<number> => {
      await page.getByLabel("Move", { exact: true }).evaluate(seekAbout, [SEEKS, stride]);
      const { metrics } = await session.send("Performance.getMetrics");
      return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) * 1000;
    };
    const [warm, stepped, jumped] = [await busyAfterSeeks(JUMP), await busyAfterSeeks(1), await busyAfterSeeks(JUMP)];
    return [
      cost("library/step", "ms of the page's thread, to the paint", (stepped - warm) / SEEKS),
      cost("library/seek", `ms likewise, for a jump of ${JUMP} moves`, (jumped - stepped) / SEEKS),
    ];
  } finally {
    await browser.close();
    await host.close();
  }
}

export async function run(): Promise<Result[]> {
  const files = filesAt([join(DATA, "logs", "mjlog", "mahjax")]).slice(0, 100);
  const samples = files.flatMap((file) => readRecords(bytesAt(file)).map(entryOf));
  const dataDir = tempDir();
  const library = new Library(dataDir);
  try {
    const [small, large] = SIZES.map((size, nth) => {
      fill(library, samples, SIZES[nth - 1] ?? 0, size);
      return QUERIES.map((query) => medianMs(() => library.list({ ...query, limit: REPLAY_PAGE }, OWNER)));
    });
    return [
      cost("library", "ms, the slowest query at 100,000 games", Math.max(...large)),
      cost("library/newest", "ms, the first page at 100,000 games", large[0]),
      cost("library/1000", "ms, the slowest query at 1,000 games", Math.max(...small)),
      cost(
        "library/statistics",
        "ms, for a player with 100,000 games",
        medianMs(() => playerStatistics(library, "Me", OWNER)),
      ),
      cost("library/bytes", "bytes a game", statSync(library.database.name).size / library.count()),
      ...(await seek(dataDir)),
    ];
  } finally {
    library.close();
    rmSync(dataDir, { recursive: true });
  }
}
