import { once } from "node:events";
import { type IncomingMessage, get } from "node:http";
import { createInterface } from "node:readline";
import { printable } from "../../src-shared/i18n/printable";
import { Refusal } from "../../src-shared/i18n/refusal";
import { roundName } from "../../src-shared/i18n/round-name";
import { translate } from "../../src-shared/i18n/translate";
import type { LabRow } from "../../src-shared/protocol/lab";
import { defaultDataDir, readAddress } from "../data-dir";

function lineOf({ at, bot, request_id, round, status, action, elapsed_ms, bank_ms, reason = "" }: LabRow): string {
  const move = [action?.type, action?.pai, action?.consumed?.join("")].filter(Boolean).join(" ");
  return [
    new Date(at).toLocaleTimeString(),
    bot,
    `#${request_id}`.padEnd(4),
    roundName(round).padEnd(16),
    status.padEnd(11),
    move.padEnd(14),
    translate("bots.cli.timing", { elapsed: String(elapsed_ms).padStart(5), bank: String(bank_ms).padStart(5) }),
    // A reason may quote the bot.
    printable(reason),
  ]
    .join("  ")
    .trimEnd();
}

export async function run(
  bot: string | undefined,
  { dataDir = defaultDataDir(), all, json }: { dataDir?: string; all?: boolean; json?: boolean },
): Promise<void> {
  const { url, owner_token } = readAddress(dataDir);
  const since = all ? 0 : Math.floor(performance.timeOrigin);
  const query = new URLSearchParams({ since: String(since), ...(bot && { bot }) });
  // Not `fetch`, which gives up on a response that is quiet for five minutes.
  const request = get(`${url}/api/lab/rows?${query}`, {
    headers: { Authorization: `Bearer ${owner_token}` },
    agent: false,
  });
  const [response]: (IncomingMessage | undefined)[] = await once(request, "response").catch(() => []);
  if (response?.statusCode !== 200) throw new Refusal("bots.refusals.noHost", { path: dataDir });
  console.error(translate("bots.cli.following", { url }));
  const lines = createInterface(response).on("line", (text) => console.log(json ? text : lineOf(JSON.parse(text))));
  await once(lines, "close").catch(() => {});
  console.error(translate("bots.refusals.hostGone"));
}
