import { expect, test } from "vitest";
import { seededSource } from "../../src-main/engine/seeded-source";
import { PRESETS } from "../../src-shared/rules/presets";
import { memoiseMajiang } from "../bench/majiang-memo";
import { audit } from "./audit";
import { useHosts, validating } from "./hosts";
import { majiangPolicy } from "./majiang-client";

const startHost = useHosts();

test("majiang-ai, which sees only the wire, wins hands and passes validation", async () => {
  memoiseMajiang();
  const host = await startHost({ tileSource: seededSource("majiang", PRESETS.tenhou), botClock: { grace_ms: 60_000 } });
  const bot = await validating(host, majiangPolicy());
  await bot.closed;
  audit(bot.frames);
  expect(new Set(bot.all("action_ack").map(({ status }) => status))).toEqual(new Set(["accepted"]));
  expect(bot.all("hora").length).toBeGreaterThan(0);
});
