/** Menus and boxes speak the system's language. The host shares this process, and stays in English for its bots. */
import { type Language, loadLanguage, pickLanguage } from "../../src-shared/i18n/languages";
import { type TextKey, type TextParams, translate } from "../../src-shared/i18n/translate";
import type { ElectronApi } from "./api";

let language: Language = "en";

export async function followSystemLanguage({ app }: ElectronApi): Promise<void> {
  language = pickLanguage(app.getPreferredSystemLanguages());
  await loadLanguage(language);
}

export const shellText = (key: TextKey, params?: TextParams): string => translate(key, { ...params, lng: language });
