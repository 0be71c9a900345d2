import { basename } from "node:path";
import type { ExportFormat } from "../../src-shared/protocol/log-formats";
import type { Shelving } from "../../src-shared/protocol/replays";
import { job } from "../workers/outcome";
import { type Entry, entryOf, unpack } from "./entry";
import { bytesAt } from "./formats/read";
import { readRecords } from "./formats/record";
import { writeRecord } from "./formats/write";
import { saveText } from "./save-text";

/** Without `bytes`, the name is a path to read. */
export const read = job(({ name, bytes }: { name: string; bytes?: Uint8Array }): Entry[] =>
  readRecords(bytes ?? bytesAt(name), basename(name)).map(entryOf),
);

/** What the owner's language models were told is the owner's alone. */
export const write = job(
  ({ gzip, format, forOwner }: { gzip: Uint8Array; format: ExportFormat; forOwner: boolean }): string => {
    const record = unpack(gzip);
    return writeRecord(forOwner ? record : { ...record, llm: undefined }, format);
  },
);

export const backUp = job(({ gzip, shelving, path }: { gzip: Uint8Array; shelving: Shelving; path: string }): void =>
  saveText(writeRecord({ ...unpack(gzip), shelving }, "tenbou"), path),
);
