import { basename } from "node:path";
import { refusedAt } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import type { ExportFormat } from "../../src-shared/protocol/log-formats";
import { bytesAt } from "../replays/formats/read";
import { readRecords } from "../replays/formats/record";
import { writeRecord } from "../replays/formats/write";
import { type OutputOptions, putGame } from "./game-output";

export function run(file: string, { to, ...output }: OutputOptions & { to: ExportFormat }): void {
  const convert = (): string => {
    const records = readRecords(bytesAt(file), basename(file));
    for (const message of records.flatMap(({ imported }) => imported?.notes ?? []))
      console.error(translate("cli.verify.note", { file, message }));
    return records.map((record) => writeRecord(record, to)).join("");
  };
  const text = refusedAt("log.inFile", () => ({ file }), convert);
  putGame(text, output);
}
