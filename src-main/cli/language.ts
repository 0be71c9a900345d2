import type { Command } from "commander";
import { loadLanguage, pickLanguage } from "../../src-shared/i18n/languages";
import { i18n } from "../../src-shared/i18n/translate";

/** The words of the other commands also reach bots or are written into replays. */
const ONLY_READ_BY_PEOPLE = new Set(["score", "verify", "review", "replays", "tail", "create", "list", "revoke"]);

export async function followLocale(): Promise<void> {
  // Every `Intl` service knows the default locale, and i18next has already paid for starting this one.
  const language = pickLanguage([new Intl.PluralRules().resolvedOptions().locale]);
  await loadLanguage(language);
  await i18n.changeLanguage(language);
}

export async function keepEnglishForPrograms(command: Command): Promise<void> {
  if (command.opts().json || !ONLY_READ_BY_PEOPLE.has(command.name())) await i18n.changeLanguage("en");
}
