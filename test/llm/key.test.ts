import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { PROVIDERS } from "../../src-shared/protocol/llm";
import { TENBOU } from "../kit/cli";
import { TestClient } from "../kit/client";
import { tempDir } from "../kit/host";
import { IGNORE_LAG } from "../kit/served";
import { seatFailingModels } from "./failing";
import { KEY } from "./mocks/provider";

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.path, entry.name), "latin1"));

test("a key that providers echo in every way is found in no file, frame, answer or output of the built program", async () => {
  const dataDir = tempDir();
  const env = { ...process.env, ...IGNORE_LAG, TENBOU_LOG_LEVEL: "debug" };
  const child = spawn(process.execPath, [TENBOU, "serve", "--json", "--port", "0", "--data-dir", dataDir], { env });
  onTestFinished(() => {
    child.kill("SIGKILL");
    rmSync(dataDir, { recursive: true, force: true });
  });
  const seen: string[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => seen.push(String(chunk)));
  const { url, owner_token } = JSON.parse((await once(createInterface(child.stdout), "line"))[0]);
  const call = async (path: string, body?: string) => {
    const headers = { Authorization: `Bearer ${owner_token}` };
    const text = await (await fetch(`${url}/api${path}`, { headers, body, method: body ? "POST" : "GET" })).text();
    seen.push(text);
    return text;
  };

  const owner = await (await TestClient.connect(url)).hello({ owner_token });
  await owner.create("Ann");
  const llm = { provider: "openai", model: "gpt-5", api_key: KEY };
  for (const slip of [{ api_key: `${KEY}\n${KEY}` }, { provider: KEY }, { base_url: `http://me:${KEY}@127.0.0.1` }])
    await owner.refusal({ type: "add_ai", ai_type: "llm", llm: { ...llm, base_url: "nowhere", ...slip } });
  for (const providers of [PROVIDERS.slice(0, 2), PROVIDERS.slice(2)]) {
    const mocks = await seatFailingModels(owner, providers, { move_ms: 1000 });
    owner.send({ type: "start_game" });
    await owner.next("state", ({ game }) => game?.observation.players[0].river[5]);
    seen.push(...filesIn(dataDir));
    const { game, lobby } = await owner.playOut();

    const keyPath = `/llm/seats/${lobby?.players[0].id}/key`;
    mocks[0].key = "sk-another-key";
    expect(await call(keyPath, JSON.stringify({ api_key: KEY }))).toContain("turned down");
    await call(keyPath, `{"api_key":${KEY}}`);
    await call("/llm");
    await call(`/replays/${game?.replay_id}`);
    expect(await call(`/llm/games/${game?.replay_id}`)).toContain("Your key is [key]");
    expect(await call(`/replays/${game?.replay_id}/file/tenbou`)).toContain("Your key is [key]");
    seen.push(JSON.stringify(mocks.flatMap(({ calls }) => calls.map(({ body }) => body))));
  }
  child.kill("SIGTERM");
  await once(child, "close");
  seen.push(...filesIn(dataDir), JSON.stringify(owner.messages));

  expect(seen.filter((text) => text.includes(KEY.slice(1, 10)))).toEqual([]);
});
