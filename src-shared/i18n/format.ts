import { i18n } from "./translate";

// i18next keeps one `Intl` formatter for each language and set of options.
const format = (value: number | Date | string[], spec: string): string => i18n.format(value, spec, i18n.language, {});
const withTrueMinus = (text: string): string => text.replace("-", "−");

export const formatPoints = (points: number): string => withTrueMinus(format(points, "number"));

export const formatChange = (points: number): string =>
  withTrueMinus(format(points, "number(signDisplay: exceptZero)"));

/** A final result, in thousands. */
export const formatResult = (result: number): string =>
  withTrueMinus(format(result, "number(signDisplay: exceptZero; minimumFractionDigits: 1; maximumFractionDigits: 1)"));

export const formatAverage = (average: number): string =>
  format(average, "number(minimumFractionDigits: 2; maximumFractionDigits: 2)");

export const formatList = (items: string[]): string => format(items, "list(style: narrow)");

export const formatMoment = (iso: string): string =>
  format(new Date(iso), "datetime(dateStyle: medium; timeStyle: short)");

/** A chance from 0 to 1. Small ones keep a decimal, because 0.4% and 1.4% are different risks. */
export const formatChance = (chance: number): string =>
  format(chance, `number(style: percent; maximumFractionDigits: ${chance < 0.1 ? 1 : 0})`);
