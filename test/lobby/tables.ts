import { onTestFinished } from "vitest";
import type { HostOptions } from "../../src-main/host";
import type { SetOptions } from "../../src-main/lobby/room-settings";
import type { TestClient } from "../kit/client";
import { type TestHost, startTestHost } from "../kit/host";

/** A host that closes with the test. */
export async function hostForTest(options?: Partial<HostOptions>): Promise<TestHost> {
  const host = await startTestHost(options);
  onTestFinished(() => host.close());
  return host;
}

/** Seats the clients in order, fills the table with default AIs and starts one deal. */
export async function startGame([first, ...others]: TestClient[], options: Partial<SetOptions> = {}): Promise<string> {
  const code = await first.create("Ann");
  for (const [index, other] of others.entries()) await other.join(code, `Guest ${index + 1}`);
  for (let seat = others.length + 1; seat < 4; seat++) first.send({ type: "add_ai", ai_type: "dummy" });
  first.send({ type: "set_options", length: "single", pace: "instant", ...options }, { type: "start_game" });
  return code;
}
