import { readFileSync } from "node:fs";
import { Refusal } from "../../src-shared/i18n/refusal";
import { PRESETS, PRESET_NAMES } from "../../src-shared/rules/presets";
import type { RuleChoice } from "../../src-shared/rules/resolve";

async function jsonIn(file: string): Promise<unknown> {
  const { decode } = await import("whatwg-encoding");
  try {
    return JSON.parse(decode(readFileSync(file), "UTF-8"));
  } catch (error) {
    throw new Refusal("cli.badRulesFile", {
      text: file,
      presets: PRESET_NAMES.join(", "),
      reason: (error as Error).message,
    });
  }
}

/** What `--rules` names: a preset or a JSON file. */
export async function rulesNamed(text: string): Promise<RuleChoice> {
  const preset = PRESET_NAMES.find((name) => name === text.toLowerCase());
  if (preset) return { preset, overrides: {}, rules: PRESETS[preset] };
  // A preset needs no schema, and so does not wait for one to load.
  const { readRules } = await import("../../src-shared/rules/resolve");
  return readRules(await jsonIn(text));
}
