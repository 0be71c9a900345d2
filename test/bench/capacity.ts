/** How many tables one `tenbou serve` carries. The clients run in this process, on the same machine. */
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";
import type { ActionRequest } from "../../src-shared/protocol/server";
import { tempDir } from "../kit/host";
import { type Habits, Regular, deal } from "../kit/regular";
import { IGNORE_LAG, ONE_ADDRESS_FOR_ALL, type Served, serve } from "../kit/served";
import { type Result, cost, percentile, rate } from "./measure";

const TARGET_MS = 50;
const SETTLE_MS = 3000;
const MEASURE_MS = 15_000;
/** Tables are added by this many until the target is missed. */
const STEP = 250;
const MOST_TABLES = 5000;

interface Reading {
  p99: number;
  megabytes: number;
  /** Replies a second, by people. */
  moves: number;
}

/** A host whose tables each move once a second. */
class Club {
  private tables = 0;
  private waits: number[] = [];

  private readonly habits: Habits = {
    // People who share a table with computer players wait out those players' seconds too.
    think: (answer, request) =>
      void setTimeout(answer, isTurn(request) ? (4000 / this.people) * (0.5 + Math.random()) : 0).unref(),
    onAck: (_ack, { at }) => this.waits.push(performance.now() - at),
  };

  constructor(
    private readonly host: Served,
    private readonly people: 1 | 4,
  ) {}

  async readAt(tables: number): Promise<Reading> {
    await pMap(Array(tables - this.tables).keys(), () => this.openTable(), { concurrency: 50 });
    this.tables = tables;
    await sleep(SETTLE_MS);
    this.waits = [];
    await sleep(MEASURE_MS);
    const kilobytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(this.host.child.pid)]));
    const p99 = percentile(this.waits, 99);
    console.error(
      `${tables} tables with ${4 - this.people} rule-based seats: p99 ${p99.toFixed(1)} ms, ${kilobytes >> 10} MB`,
    );
    return {
      p99,
      megabytes: kilobytes / 1024,
      moves: (this.waits.length * 1000) / MEASURE_MS,
    };
  }

  private async openTable(): Promise<void> {
    const players = Array.from({ length: this.people }, () => new Regular(this.habits).connect(this.host.url));
    await deal(await Promise.all(players), { length: "south" }, "rule_based");
  }
}

const isTurn = ({ possible_actions }: ActionRequest): boolean => possible_actions.some(({ type }) => type === "dahai");

async function atClub(people: 1 | 4, measure: (club: Club) => Promise<Result[]>): Promise<Result[]> {
  const dataDir = tempDir();
  // Admission is off, or the host would refuse the very tables that saturate it.
  const host = await serve(dataDir, { ...ONE_ADDRESS_FOR_ALL, ...IGNORE_LAG, TENBOU_MAX_ACTIVE_GAMES: "100000" });
  try {
    return await measure(new Club(host, people));
  } finally {
    await host.stop("SIGKILL");
    rmSync(dataDir, { recursive: true });
  }
}

const figures = (name: string, { p99, megabytes, moves }: Reading): Result[] => [
  cost(name, "ms from action to ack, p99", p99),
  cost(`${name}/memory`, "MB resident", megabytes),
  rate(`${name}/replies`, "replies a second", moves),
];

export async function run(): Promise<Result[]> {
  const ofPeople = await atClub(4, async (club) => {
    const small = await club.readAt(50);
    const full = await club.readAt(500);
    let carried = small.p99 < TARGET_MS ? 50 : 0;
    for (let tables = 500, last = full; last.p99 < TARGET_MS; last = await club.readAt(tables)) {
      carried = tables;
      tables += STEP;
      if (tables > MOST_TABLES) break;
    }
    const saturation = rate("capacity/saturation", `tables: the most tried with p99 under ${TARGET_MS} ms`, carried);
    return [...figures("capacity", full), ...figures("capacity/50", small), saturation];
  });
  return [...ofPeople, ...(await atClub(1, async (club) => figures("capacity/rule-based", await club.readAt(500))))];
}
