import { translate } from "../i18n/translate";
/** An arena's figures as the command line and the app both word them. */
import type { Comparison, Interval, SeatReport } from "./arena";

export type Column = keyof SeatReport;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const intervalText = ([low, high]: Interval): string =>
  translate("arena.interval", { low: low.toFixed(2), high: high.toFixed(2) });

const CELLS: Record<Column, (seat: SeatReport, games: number) => string> = {
  name: (seat) => seat.name,
  avg_placement: (seat) => seat.avg_placement.toFixed(2),
  ci95: (seat) => intervalText(seat.ci95),
  placements: (seat, games) => seat.placements.map((count) => Math.round((count / games) * 100)).join("/"),
  avg_score: (seat) => seat.avg_score.toFixed(0),
  win_rate: (seat) => percent(seat.win_rate),
  deal_in_rate: (seat) => percent(seat.deal_in_rate),
  riichi_rate: (seat) => percent(seat.riichi_rate),
  call_rate: (seat) => percent(seat.call_rate),
  chombo: (seat) => String(seat.chombo),
};

export const COLUMNS = Object.keys(CELLS) as Column[];

export const cellText = (column: Column, seat: SeatReport, games: number): string => CELLS[column](seat, games);

export function comparisonText({ better, worse, difference, ci95, significant }: Comparison): string {
  const figures = { better, worse, difference: difference.toFixed(2), interval: intervalText(ci95) };
  return translate(significant ? "arena.significant" : "arena.notSignificant", figures);
}
