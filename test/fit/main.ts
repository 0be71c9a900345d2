/** npm run fit -- [STAGE…] */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { ROOT } from "../../scripts/paths.js";
import { FITTED, type ModelName, type Weights } from "../../src-main/strategy/model";
import { calibrationTable } from "./calibration";
import { choicesIn } from "./choices";
import { Evidence } from "./evidence";
import { phoenixGames } from "./games";
import { winEvidence } from "./outcomes";

/** The later stages run the strategy, so they see these weights at once. */
function save(model: ModelName, weights: Weights): void {
  const rounded = Object.entries(weights).map(([name, weight]): [string, number] => [name, Number(weight.toFixed(4))]);
  FITTED[model] = Object.fromEntries(rounded.filter(([, weight]) => weight !== 0).sort());
  writeFileSync(join(ROOT, "src-main", "strategy", "fitted.json"), `${JSON.stringify(FITTED, null, 2)}\n`);
}

/** Each builds on those before it. */
const STAGES: Record<string, () => void> = {
  table: () => {
    const evidence = new Evidence();
    for (const log of phoenixGames("fitted")) evidence.read(log);
    for (const [model, samples] of Object.entries(evidence.regressions)) save(model as ModelName, samples.fit());
  },
  win: () => save("win", winEvidence(phoenixGames("fitted")).fit()),
  choices: () => {
    for (const [model, choices] of choicesIn(phoenixGames("fitted"))) {
      const { weights, summary } = choices.fit(FITTED[model]);
      save(model, weights);
      console.log(`${model}: ${summary}`);
    }
  },
  calibration: () => console.log(calibrationTable()),
};

new Command("npm run fit --")
  .description("Fits the strategy's weights to recorded games, and checks them on the games that were kept out.")
  .addArgument(new Argument("[stage...]", "all of them by default").choices(Object.keys(STAGES)))
  .action((named: string[]) => {
    for (const [name, run] of Object.entries(STAGES)) {
      if (named.length > 0 && !named.includes(name)) continue;
      console.error(`${name}…`);
      run();
    }
  })
  .parse();
