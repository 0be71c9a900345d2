import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startTestHost, tempDir } from "../kit/host";

test("the owner's preferences outlast the host, and a bad set leaves them alone", async () => {
  const dataDir = tempDir();
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const first = await startTestHost({ dataDir });
  const headers = { Authorization: `Bearer ${first.ownerToken}` };
  const put = (body: unknown) =>
    fetch(`${first.url}/api/preferences`, { method: "PUT", headers, body: JSON.stringify(body) });
  expect((await put({ name: "Ann", volume: 0.2 })).status).toBe(200);
  expect((await put(["Ben"])).status).toBe(400);
  await first.close();

  const second = await startTestHost({ dataDir });
  expect(await (await second.get("/api/preferences")).json()).toEqual({ name: "Ann", volume: 0.2 });
  await second.close();
});
