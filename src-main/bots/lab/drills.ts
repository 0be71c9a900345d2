import { translate } from "../../../src-shared/i18n/translate";
import type { Bot, DrillResult } from "../../../src-shared/protocol/lab";
import { PRESETS } from "../../../src-shared/rules/presets";
import { systemClock } from "../../match/clock";
import { unwrittenJournal } from "../../match/journal";
import { Referee } from "../../match/referee";
import { StrategySeat } from "../../seats/strategy-seat";
import { presetFor } from "../dialects/dialects";
import { DrillGame } from "./drill-game";
import { DRILLS } from "./drill-list";
import type { DrillSeat } from "./drill-seat";

export function drillNames({ name, players }: Bot): string[] {
  return [
    name,
    ...Array.from({ length: players - 1 }, (_, nth) => translate("bots.drills.partner", { number: nth + 1 })),
  ];
}

/** A drill is passed by answering every request legally and in time, whether or not the bot takes its chance. */
export async function runDrills(bot: Bot, seat: DrillSeat, signal: AbortSignal): Promise<DrillResult[]> {
  const { players } = bot;
  const drills = DRILLS.filter(({ onlyFor = players }) => onlyFor === players);
  const game = new DrillGame(PRESETS[presetFor(bot)], drills, (drill) => seat.begin(drill));
  let referee: Referee | undefined;
  await new Promise<void>((onEnd, fail) => {
    const partner = (): StrategySeat =>
      new StrategySeat((view) => game.scripted(view.player, view.legal_actions), fail);
    const seats = [seat, ...Array.from({ length: players - 1 }, partner)];
    const journal = unwrittenJournal(fail);
    signal.addEventListener("abort", () => fail(signal.reason));
    referee = new Referee({ game, seats, clock: systemClock, journal, pace: "instant", roundWaitMs: 0, onEnd });
    referee.run();
  }).finally(() => referee?.stop());

  const note = { key: "bots.drills.skipped", params: { players } };
  return DRILLS.map(({ id }) => seat.results.find((result) => result.id === id) ?? { id, outcome: "skipped", note });
}
