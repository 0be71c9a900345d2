import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import type * as Files from "../../src-main/replays/files.worker";
import { Background } from "../../src-main/workers/background";

test("closing fails no job, and one that was still yielding starts no thread", async () => {
  const background = new Background(1);
  const read = () => background.jobsOf<typeof Files>("files")("read", { name: "empty", bytes: new Uint8Array() });
  const onFailure = vi.fn();
  read().catch(onFailure);
  await nextTurn();
  expect(background.workers.threads).toHaveLength(1);
  read().catch(onFailure);
  await background.close();
  await nextTurn();
  expect(onFailure).not.toHaveBeenCalled();
  expect(background.workers.threads).toEqual([]);
});
