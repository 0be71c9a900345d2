import { expect, test } from "vitest";
import { en } from "../../src-shared/i18n/en";
import { LANGUAGES, loadLanguage, pickLanguage } from "../../src-shared/i18n/languages";
import { i18n } from "../../src-shared/i18n/translate";

/** Each key, followed by the parameters of its text with their formats. */
function signatures(words: object, path = ""): string[] {
  return Object.entries(words).flatMap(([name, entry]) =>
    typeof entry === "string"
      ? [path + name, ...[...new Set(entry.match(/{{.*?}}/g))].sort()].join(" ")
      : signatures(entry, `${path}${name}.`),
  );
}

test.each(LANGUAGES.filter((language) => language !== "en"))(
  "%s has the keys and parameters of English, and no others",
  async (language) => {
    await loadLanguage(language);
    const english = signatures(en);
    const translated = signatures(i18n.getResourceBundle(language, "translation"));
    expect({
      missing: english.filter((signature) => !translated.includes(signature)),
      extra: translated.filter((signature) => !english.includes(signature)),
    }).toEqual({ missing: [], extra: [] });
  },
);

test.each([
  [["ja-JP", "en"], "ja"],
  [["en-GB", "ja"], "en"],
  [["fr", "zh-Hans-CN", "en"], "zh"],
  [["jam"], "en"],
  [[], "en"],
])("someone who reads %j is given %s", (locales, language) => {
  expect(pickLanguage(locales)).toBe(language);
});
