/** The strategy's estimates against what happened, in the games that were kept out of the fitting. */
import { priceOptions } from "../../src-main/strategy/decide";
import { FITTED, type ModelName } from "../../src-main/strategy/model";
import { sameAction } from "../../src-shared/table/actions";
import { Evidence } from "./evidence";
import { openView, phoenixGames } from "./games";
import { winEvidence, withOutcomes } from "./outcomes";
import { calibrationOf } from "./regression";

const STRIDE = 7;

/** What a player is shown for the discard that was made: its chance to win, and its value when it did. */
function shownFigures(): [string, string][] {
  const shown = withOutcomes(phoenixGames("kept-out"), STRIDE, (decision, discard) =>
    priceOptions(openView(decision)).filter(({ action }) => sameAction(action, discard)),
  );
  const all = [...shown].flatMap(([options, win]) => options.map((option) => ({ ...option, win })));
  const won = all.filter(({ win }) => win);
  return [
    [
      "winChance",
      calibrationOf(
        all.map(({ winChance }) => winChance),
        all.map(({ win }) => Number(win !== undefined)),
      ),
    ],
    [
      "value shown",
      calibrationOf(
        won.map(({ value }) => value),
        won.map(({ win }) => win?.points ?? 0),
      ),
    ],
  ];
}

/** A Markdown table. Each cell is the estimate, then what was observed, in one fifth of the samples. */
export function calibrationTable(): string {
  const evidence = new Evidence();
  for (const log of phoenixGames("kept-out")) evidence.read(log);
  const regressions = { ...evidence.regressions, win: winEvidence(phoenixGames("kept-out")) };
  const rows = Object.entries(regressions).map(([name, samples]) => [
    name,
    samples.calibration(FITTED[name as ModelName]),
  ]);
  return [
    "| Estimate | Samples | Lowest fifth | Second | Third | Fourth | Highest fifth |",
    "|---|---|---|---|---|---|---|",
    ...[...rows, ...shownFigures()].map(([name, cells]) => `| ${name} | ${cells} |`),
  ].join("\n");
}
