import type { log as logWords } from "../../../src-shared/i18n/en/input";
import { Refusal } from "../../../src-shared/i18n/refusal";
import { translate } from "../../../src-shared/i18n/translate";
import type { ExportFormat } from "../../../src-shared/protocol/log-formats";
import type { GameRecord } from "../../../src-shared/protocol/replays";
import { hidesTiles } from "../../engine/game-log";
import { roundsOf } from "./record-log";
import { writeTenbou } from "./tenbou";
import { writeMjai } from "./write-mjai";
import { writeTenhou6 } from "./write-tenhou6";

type Feature = keyof typeof logWords.inexpressible;

const endsARoundBy =
  (reason: string) =>
  ({ events }: GameRecord): boolean =>
    events.some((event) => event.type === "ryukyoku" && event.reason === reason);

const HAS: Record<Feature, (record: GameRecord) => boolean> = {
  twoPlayers: ({ rules }) => rules.players === 2,
  noDora: ({ rules }) => !rules.dora,
  hiddenTiles: ({ events }) => roundsOf(events).some(hidesTiles),
  chombo: endsARoundBy("chombo"),
  bust: endsARoundBy("bust"),
};

const WRITERS: Record<ExportFormat, { write: (record: GameRecord) => string; lacks: readonly Feature[] }> = {
  mjai: { write: writeMjai, lacks: ["twoPlayers", "noDora"] },
  tenhou6: { write: writeTenhou6, lacks: ["twoPlayers", "noDora", "hiddenTiles", "chombo", "bust"] },
  tenbou: { write: writeTenbou, lacks: [] },
};

export const EXTENSIONS: Record<ExportFormat, string> = { mjai: ".mjson", tenhou6: ".json", tenbou: ".tenbou" };

/** Refuses a game that the format cannot express. The texts of several games can be joined into one file. */
export function writeRecord(record: GameRecord, format: ExportFormat): string {
  const { write, lacks } = WRITERS[format];
  const feature = lacks.find((name) => HAS[name](record));
  if (feature) throw new Refusal("log.cannotExpress", { format, what: translate(`log.inexpressible.${feature}`) });
  return write(record);
}
