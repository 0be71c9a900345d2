import type { Command } from "commander";
import { Refusal } from "../../src-shared/i18n/refusal";
import { type TextKey, translate } from "../../src-shared/i18n/translate";
import type { DrillResult } from "../../src-shared/protocol/lab";
import { DrillSeat } from "../bots/lab/drill-seat";
import { drillNames, runDrills } from "../bots/lab/drills";
import { isBorrowed, outsideSeat } from "../bots/outside-seats";
import { defaultDataDir, readAddress } from "../data-dir";
import { DEFAULT_CLOCKS } from "../match/seat";

function reasonOf({ note, request_id }: DrillResult): string {
  const reason = translate(note.key as TextKey, note.params);
  return request_id ? translate("bots.drills.fault", { id: request_id, reason }) : reason;
}

function lineOf(result: DrillResult): string {
  const [outcome, name] = [translate(`bots.drills.outcome.${result.outcome}`), translate(`bots.drills.${result.id}`)];
  return `${outcome}  ${name.padEnd(22)}${reasonOf(result)}`;
}

function summonerOf(seat: string, command: Command): ReturnType<typeof outsideSeat> {
  try {
    return outsideSeat(seat);
  } catch (error) {
    if (error instanceof Refusal) command.error(`tenbou: ${error.message}`);
    throw error;
  }
}

export async function run(
  name: string,
  { dataDir = defaultDataDir(), json }: { dataDir?: string; json?: boolean },
  command: Command,
): Promise<void> {
  const { signal } = new AbortController();
  const summon = summonerOf(name, command)(dataDir);
  if (isBorrowed(name))
    console.error(
      translate("bots.drills.waiting", { name, url: `${readAddress(dataDir).url.replace("http", "ws")}/ws/ranked` }),
    );
  const visit = await summon(0, signal);
  const seat = new DrillSeat(visit, {
    names: drillNames(visit.bot),
    clock: DEFAULT_CLOCKS.bot,
    watcher: {},
    onError: console.error,
  });
  const results = await runDrills(visit.bot, seat, signal);
  const [passed, failed] = ["passed", "failed"].map(
    (wanted) => results.filter(({ outcome }) => outcome === wanted).length,
  );
  const drills = results.map((result) => ({ id: result.id, outcome: result.outcome, message: reasonOf(result) }));
  if (json) console.log(JSON.stringify({ passed, failed, drills }));
  else console.log([...results.map(lineOf), translate("bots.drills.total", { passed, failed })].join("\n"));
  if (failed === 0) return;
  process.stderr.write(visit.line.stderr);
  process.exitCode = 1;
}
