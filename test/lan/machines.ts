/** Two machines on a cable: network namespaces joined to each other and to nothing else. */
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { tempDir } from "../kit/host";

const ISOLATE = ["unshare", "--user", "--map-root-user", "--net"];
const AGENT = [process.execPath, join(ROOT, "test/lan/machine-agent.js")];

export const hasNamespaces =
  spawnSync(ISOLATE[0], [...ISOLATE.slice(1), "ip", "link", "add", "type", "veth"]).status === 0;

if (!hasNamespaces) console.warn("LAN tests are skipped. They need Linux, iproute2 and leave to create namespaces.");

export class Machine {
  private readonly cleanups: (() => unknown)[] = [];

  private constructor(
    private readonly agent: ChildProcess,
    readonly address: string,
  ) {}

  private static async boot([command, ...args]: string[], address: string) {
    const agent = spawn(command, [...args, ...AGENT], { stdio: ["ignore", "inherit", "inherit", "ipc"] });
    await once(agent, "message");
    return new Machine(agent, address);
  }

  /** Neither has a default route, as in a room with no internet. */
  static async pair() {
    const laptop = await Machine.boot(ISOLATE, "192.168.77.1");
    const phone = await Machine.boot([...laptop.enter, "unshare", "--net"], "192.168.77.2");
    laptop.ip(`link add wifi type veth peer name wifi netns ${phone.agent.pid}`);
    for (const machine of [laptop, phone]) {
      machine.ip(`address add ${machine.address}/24 dev wifi`);
      machine.ip("link set lo up");
      machine.setLink("up");
    }
    // The kernel reports a carrier up to a second after both ends are up, and until then Node lists no address.
    for (const machine of [laptop, phone]) {
      await vi.waitUntil(() => machine.ip("link show wifi").includes("state UP"), { timeout: 20_000 });
    }
    return { laptop, phone };
  }

  setLink(state: "up" | "down") {
    this.ip(`link set wifi ${state}`);
  }

  /** A URL on the test's own loopback, whose connections this machine makes to `address`, each way `delayMs` late. */
  async reach(address: string, port: number, delayMs = 0) {
    const door = createServer({ pauseOnConnect: true }, (socket) =>
      this.agent.send({ reach: { address, port, delayMs } }, socket),
    );
    await once(door.listen(0, "127.0.0.1"), "listening");
    this.cleanups.push(() => door.close());
    return `http://127.0.0.1:${(door.address() as AddressInfo).port}`;
  }

  /** Runs `tenbou serve` here. `url` reaches it as its owner does. */
  async serve(flags: string[] = [], env: NodeJS.ProcessEnv = {}) {
    const dataDir = tempDir();
    const [command, ...args] = [...this.enter, process.execPath, join(ROOT, "bin/tenbou.js"), "serve", "--json"];
    const host = spawn(command, [...args, "--data-dir", dataDir, ...flags], {
      env: { ...process.env, TENBOU_LOG_LEVEL: "error", ...env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(host, "exit");
    this.cleanups.push(async () => {
      host.kill();
      await exited;
      rmSync(dataDir, { recursive: true });
    });
    const ready = JSON.parse(String(await Promise.race([once(host.stdout, "data"), exited.then(() => "")])));
    const port = Number(new URL(ready.url).port);
    const url = await this.reach("127.0.0.1", port);
    const headers = { Authorization: `Bearer ${ready.owner_token}`, Connection: "close" };
    const call = async (method: string, path: string, body?: object) =>
      (await fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(body) })).json();
    return { url, port, owner_token: ready.owner_token as string, call };
  }

  /** Starts listening for discovery packets. The result tells how many have come. */
  async overhear() {
    await this.ask({ overhear: this.address });
    return () => this.ask({});
  }

  async close() {
    await Promise.all(this.cleanups.map((cleanup) => cleanup()));
    this.agent.kill();
  }

  private get enter() {
    return ["nsenter", "--target", String(this.agent.pid), "--user", "--net", "--preserve-credentials"];
  }

  private ip(words: string) {
    const [command, ...args] = this.enter;
    return execFileSync(command, [...args, "ip", ...words.split(" ")], { encoding: "utf8" });
  }

  private async ask(message: object): Promise<number> {
    this.agent.send(message);
    return (await once(this.agent, "message"))[0];
  }
}
