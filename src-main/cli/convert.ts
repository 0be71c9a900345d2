import { basename } from "node:path";
import { refusedAt } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import type { ExportFormat } from "../../src-shared/protocol/log-formats";
import { bytesAt } from "../replays/formats/read";
import { readRecords } from "../replays/formats/record";
import { writeRecord } from "../replays/formats/write";
import { saveText } from "../replays/save-text";

export function run(file: string, { to, out }: { to: ExportFormat; out?: string }): void {
  const convert = (): string => {
    const records = readRecords(bytesAt(file), basename(file));
    for (const message of records.flatMap(({ imported }) => imported?.notes ?? []))
      console.error(translate("cli.verify.note", { file, message }));
    return records.map((record) => writeRecord(record, to)).join("");
  };
  const text = refusedAt("log.inFile", () => ({ file }), convert);
  if (out === undefined) process.stdout.write(text);
  else saveText(text, out);
}
