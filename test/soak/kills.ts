/** Kills the host again and again under running games, then looks for every acknowledged action in their records. */
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Library } from "../../src-main/replays/library";
import { type MjaiAction, toMjai } from "../../src-shared/protocol/mjai-action";
import { tempDir } from "../kit/host";
import { dice } from "../kit/play";
import { Regular, deal } from "../kit/regular";
import { IGNORE_LAG, ONE_ADDRESS_FOR_ALL, type Served, serve, spawnTenbou } from "../kit/served";
import type { SoakOptions } from "./soak";

const TABLES = 4;
/** Of an East game in which nobody can go bankrupt. */
const ROUNDS = 4;
const LONGEST_LIFE_MS = 200;
const ENV = { ...IGNORE_LAG, ...ONE_ADDRESS_FOR_ALL };

/** Plays one game, and remembers what the host has promised. */
class Witness {
  readonly acknowledged = new Map<number, MjaiAction>();
  readonly player = new Regular({
    think: (answer, { request_id }) => {
      assert(!this.acknowledged.has(request_id), `Request ${request_id} was acknowledged, and came again`);
      answer();
    },
    onAck: ({ request_id, status }, { action }) => {
      assert.equal(status, "accepted");
      this.acknowledged.set(request_id, action);
    },
  });

  check(library: Library): void {
    const games = library.list({}, { personId: this.player.id, isOwner: false });
    assert.equal(games.length, 1, "Each game is saved once");
    const [{ id, you }] = games;
    const { ledger, events } = library.record(id);
    const own = ledger.filter(({ seat, settled }) => seat === you && settled);
    assert(events.filter(({ type }) => type === "start_kyoku").length >= ROUNDS, "The game ran to its end");
    for (const [request, action] of this.acknowledged) {
      const played = own.flatMap(({ request_id, seat, settled }) =>
        request_id === request && settled && settled.action.type !== "chombo" ? toMjai(settled.action, seat) : [],
      );
      assert.deepEqual(played, [action]);
    }
  }
}

const connectAll = (table: Witness[], { url }: Served) => Promise.all(table.map(({ player }) => player.connect(url)));
const isPlaying = ([{ player }]: Witness[]) => player.state?.lobby?.status === "playing";

export async function run({ seed, size }: SoakOptions): Promise<string> {
  const roll = dice(seed);
  const dataDir = tempDir();
  const witnesses: Witness[] = [];
  let tables: Witness[][] = [];
  let host = await serve(dataDir, ENV);
  const { url } = host;
  try {
    for (let kill = 0; kill < size; kill++) {
      while (tables.length < TABLES) {
        const table = Array.from({ length: 1 + roll(4) }, () => new Witness());
        await deal(
          await connectAll(table, host),
          { preset: "wrc", length: "east" },
          roll(4) === 0 ? "rule_based" : "dummy",
        );
        tables.push(table);
        witnesses.push(...table);
      }
      await sleep(roll(LONGEST_LIFE_MS));
      await host.stop("SIGKILL");
      await Promise.all(tables.flat().map(({ player }) => player.hangUp()));
      if (roll(5) === 0) {
        // One more, while it starts or recovers.
        const doomed = spawnTenbou(["serve", "--data-dir", dataDir], ENV);
        await Promise.race([sleep(roll(1000)), doomed.lines.next()]);
        await doomed.stop("SIGKILL");
      }
      host = await serve(dataDir, ENV);
      assert.equal(host.url, url);
      await Promise.all(tables.map((table) => connectAll(table, host)));
      tables = tables.filter(isPlaying);
    }
    await Promise.all(tables.flat().map(({ player }) => player.finish()));
    assert.equal(await host.stop(), 0);
    const library = new Library(dataDir);
    for (const witness of witnesses) witness.check(library);
    const games = library.count();
    library.close();
    const actions = witnesses.reduce((sum, { acknowledged }) => sum + acknowledged.size, 0);
    return `${size} kills lost none of ${actions} acknowledged actions in ${games} games`;
  } finally {
    await host.stop("SIGKILL");
    rmSync(dataDir, { recursive: true });
  }
}
