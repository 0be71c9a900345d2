/** Ranked games among four copies of majiang-ai, each of which sees only its own socket. */
import assert from "node:assert/strict";
import { seededSource } from "../../src-main/engine/seeded-source";
import { PRESETS } from "../../src-shared/rules/presets";
import { memoiseMajiang } from "../bench/majiang-memo";
import { majiangPolicy } from "../bots/majiang-client";
import { WireBot, newToken } from "../bots/wire-bot";
import { startTestHost } from "../kit/host";
import type { Soak } from "./soak";

export const run: Soak = async ({ seed, size }) => {
  memoiseMajiang();
  let played = 0;
  const host = await startTestHost({
    tileSource: (round, dealer) => seededSource(`${seed} ${played}`, PRESETS.tenhou)(round, dealer),
    botClock: { grace_ms: 60_000 },
  });
  const tokens = await Promise.all([..."abcd"].map((name) => newToken(host, name)));
  let replies = 0;
  try {
    for (; played < size; played++) {
      const bots = tokens.map((token) => new WireBot(host, "ranked", token, majiangPolicy()));
      await Promise.all(bots.map(({ closed }) => closed));
      const acks = bots.flatMap((bot) => bot.all("action_ack"));
      assert.deepEqual(
        acks.filter(({ status }) => status !== "accepted"),
        [],
      );
      assert.equal(bots[0].frames.at(-1)?.type, "end_game");
      replies += acks.length;
    }
  } finally {
    await host.close();
  }
  return `${played} hanchan of majiang-ai over the wire; all ${replies} replies were accepted`;
};
