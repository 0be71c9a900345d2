import { type MjaiEvent, toMjaiEvent } from "../../../src-shared/protocol/mjai-event";
import type { GameRecord } from "../../../src-shared/protocol/replays";
import type { GameEvent } from "../../../src-shared/table/events";
import { EAST_ONLY_FIRST_KYOKU } from "./mjai";
import { rulesFileOf } from "./reading";

/** Mortal's logs turn an indicator that is still owed before a second, closed kan, where Tenhou turns it after. */
function inMortalOrder(events: readonly GameEvent[]): GameEvent[] {
  const ordered = events.slice();
  for (const [index, event] of events.entries()) {
    if (event.type === "ankan" && events[index + 1]?.type === "dora" && events[index + 2]?.type === "dora")
      ordered.splice(index, 2, events[index + 1], event);
  }
  return ordered;
}

/** Without `tenpais`, a hand that was kept closed could not be told from one that was shown when nobody paid. */
function withTenpais(event: GameEvent): MjaiEvent & { tenpais?: boolean[] } {
  if (event.type !== "ryukyoku" || (event.reason !== "exhaustive_draw" && event.reason !== "nagashimangan"))
    return toMjaiEvent(event);
  return { ...toMjaiEvent(event), tenpais: event.hands.map((hand) => hand !== null) };
}

export function writeMjai(record: GameRecord): string {
  const { players, rules, events } = record;
  const header = {
    type: "start_game",
    names: players.map(({ name }) => name),
    kyoku_first: rules.length === "east" ? EAST_ONLY_FIRST_KYOKU : 0,
    aka_flag: rules.red_fives.some(Boolean),
    tenbou: rulesFileOf(record),
  };
  // Mortal's tools wait for an `end_game`, so an unfinished game has one too, but with no scores.
  const end = events.at(-1)?.type === "end_kyoku" ? [{ type: "end_game" }] : [];
  return [header, ...inMortalOrder(events).map(withTenpais), ...end]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");
}
