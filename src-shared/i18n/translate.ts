import { type i18n as I18n, type ParseKeys, createInstance } from "i18next";
import { en } from "./en";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export type TextKey = ParseKeys;
export type TextParams = Record<string, string | number>;

export const i18n: I18n = createInstance();

i18n.init({
  lng: "en",
  fallbackLng: "en",
  resources: { en: { translation: en } },
  initImmediate: false,
  // React escapes what it renders, and a terminal needs no escaping.
  interpolation: { escapeValue: false },
});

/** For code outside React. `i18n.t` itself also checks that a literal key is given the values that it needs. */
export const translate = i18n.t as (key: TextKey, params?: TextParams) => string;
