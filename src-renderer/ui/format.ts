export { formatChange, formatMoment, formatPoints, formatResult } from "../../src-shared/i18n/format";

/** The class that colours a change. */
export const toneOf = (change: number): string => ["loss", "muted", "gain"][Math.sign(change) + 1];
