import { expect, onTestFinished, vi } from "vitest";
import { TestClient } from "../kit/client";

/** Seats the owner with three computer players for one deal. */
export async function startGame(url: string, ownerToken: string): Promise<TestClient> {
  const owner = await TestClient.connect(new URL(url).origin);
  onTestFinished(() => owner.close());
  await owner.hello({ owner_token: ownerToken });
  expect(owner.welcome.is_owner).toBe(true);
  await owner.create("Owner");
  owner.send({ type: "set_options", length: "single", clock: null, pace: "instant" });
  owner.send({ type: "add_ai" }, { type: "add_ai" }, { type: "add_ai" }, { type: "start_game" });
  await vi.waitUntil(() => owner.state.game, { timeout: 30_000 });
  return owner;
}

/** The least that any way of installing Tenbou must do: serve the page, play a hand and save it. */
export async function expectServesGame(url: string, ownerToken: string): Promise<void> {
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="(.+?)"/.exec(page)?.[1] ?? "", url));
  expect(script.headers.get("content-type")).toContain("javascript");
  expect(script.headers.get("content-encoding")).toBe("gzip");
  await script.arrayBuffer();

  const owner = await startGame(url, ownerToken);
  const id = (await owner.playOut()).game?.replay_id;
  const saved = await fetch(new URL(`/api/replays/${id}`, url), { headers: { authorization: `Bearer ${ownerToken}` } });
  expect(await saved.json()).toMatchObject({ id, rounds: 1 });
}
