import { type Language, loadLanguage, pickLanguage } from "../../src-shared/i18n/languages";
import { i18n, translate } from "../../src-shared/i18n/translate";
import { useSettings } from "../ui/settings";
import { toast } from "../ui/toast";

function wanted(): Language {
  const { language } = useSettings.getState();
  return pickLanguage(language === "auto" ? navigator.languages : [language]);
}

async function speak(): Promise<void> {
  const language = wanted();
  try {
    await loadLanguage(language);
  } catch {
    toast(translate("ui.connection.unreachable"));
    return;
  }
  // The choice may have changed again during the download.
  if (language !== wanted()) return;
  document.documentElement.lang = language;
  await i18n.changeLanguage(language);
}

/** Keeps the page in the chosen language, or else the browser's. Resolves once the first words can be shown. */
export function followLanguage(): Promise<void> {
  useSettings.subscribe((now, before) => now.language !== before.language && speak());
  return speak();
}
