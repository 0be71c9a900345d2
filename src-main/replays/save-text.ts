import { writeFileSync } from "node:fs";
import { Refusal } from "../../src-shared/i18n/refusal";

export function saveText(text: string, path: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw new Refusal("log.unwritable", { file: path, reason: (error as Error).message });
  }
}
