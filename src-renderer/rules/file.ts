import { Refusal } from "../../src-shared/i18n/refusal";
import type { PresetName } from "../../src-shared/rules/presets";
import { type RuleChoice, differences, readRules } from "../../src-shared/rules/resolve";
import type { Rules } from "../../src-shared/rules/schema";
import { saveFile } from "../ui/transfer";

/** Many times the size of a file that sets every option. */
const MAX_BYTES = 64 * 1024;

/** In the form that `--rules` reads too. */
export function saveRules(preset: PresetName, rules: Rules): void {
  const json = JSON.stringify({ preset, ...differences(preset, rules) }, null, 2);
  saveFile(`${preset}-rules.json`, new Blob([json, "\n"], { type: "application/json" }));
}

export async function loadRules(file: File): Promise<RuleChoice> {
  if (file.size > MAX_BYTES) throw new Refusal("rules.file.tooLarge", { name: file.name });
  const json: unknown = await new Response(file).json().catch(() => {
    throw new Refusal("rules.file.notJson", { name: file.name });
  });
  return readRules(json);
}
