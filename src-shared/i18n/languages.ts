import { i18n } from "./translate";

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES = { en: "English", ja: "日本語", zh: "简体中文" } as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

// English is always loaded, because the protocols speak it.
const CATALOGUES = {
  ja: async () => (await import("./ja")).ja,
  zh: async () => (await import("./zh")).zh,
};

/** The first of someone's locales, such as "ja-JP", that Tenbou speaks. */
export function pickLanguage(locales: readonly string[]): Language {
  const spoken = locales.flatMap((locale) => LANGUAGES.filter((language) => locale.split("-")[0] === language));
  return spoken[0] ?? "en";
}

/** Makes a language available, without changing to it. */
export async function loadLanguage(language: Language): Promise<void> {
  if (language === "en" || i18n.hasResourceBundle(language, "translation")) return;
  i18n.addResourceBundle(language, "translation", await CATALOGUES[language]());
}
