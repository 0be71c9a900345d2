/** The table's things in words. */
import { translate } from "../../src-shared/i18n/translate";
import type { Score } from "../../src-shared/scoring/score";
import type { GameEvent, RoundStart } from "../../src-shared/table/events";
import { HONORS, tileLabel } from "../../src-shared/tiles/label";
import { HIDDEN, type Kind, isHonor, rankOf } from "../../src-shared/tiles/tile";

const WINDS = ["east", "south", "west", "north"] as const;
const PLACES = ["first", "second", "third", "fourth"] as const;

export const windName = (wind: number): string => translate(`game.wind.${WINDS[wind]}`);
export const windMark = (wind: number): string => translate(`table.mark.${WINDS[wind]}`);
export const placeName = (rank: number): string => translate(`table.place.${PLACES[rank - 1]}`);

/** What learners see in a tile's corner. */
export const numeralOf = (kind: Kind): string =>
  isHonor(kind) ? translate(`table.mark.${HONORS[rankOf(kind) - 1]}`) : `${rankOf(kind)}`;

export function roundName({ wind, dealer, honba }: RoundStart, withHonba = false): string {
  const key = withHonba && honba > 0 ? "game.roundWithHonba" : "game.round";
  return translate(key, { wind: windName(wind), number: dealer + 1, honba });
}

export function limitName({ limit, yakuman }: Score): string | null {
  if (yakuman > 1) return translate("game.yakumanTimes", { count: yakuman });
  return limit && translate(`game.limit.${limit}`);
}

export type CallName = "chi" | "pon" | "kan" | "kita" | "riichi" | "ron" | "tsumo";

const CALLS: Partial<Record<GameEvent["type"], CallName>> = {
  chi: "chi",
  pon: "pon",
  daiminkan: "kan",
  ankan: "kan",
  kakan: "kan",
  kita: "kita",
  reach: "riichi",
};

/** What a player says aloud with this event. */
export function callOf(event: GameEvent): CallName | undefined {
  if (event.type !== "hora") return CALLS[event.type];
  return event.actor === event.target ? "tsumo" : "ron";
}

/** A sentence for the event, unless it tells the viewer nothing. */
export function describeEvent(event: GameEvent, names: readonly string[]): string | null {
  if (event.type === "start_kyoku") return roundName(event, true);
  if (event.type === "ryukyoku") return translate(`game.draw.${event.reason}`);
  if (event.type === "dora") return translate("table.event.dora", { tile: tileLabel(event.indicator) });
  if (event.type === "reach") return translate("table.event.reach", { name: names[event.actor] });
  if (!("pai" in event) || event.pai === HIDDEN) return null;
  const params = { name: names[event.actor], tile: tileLabel(event.pai) };
  const call = callOf(event);
  if (call) return translate("table.event.call", { ...params, call: translate(`table.call.${call}`) });
  return translate(event.type === "tsumo" ? "table.event.draw" : "table.event.discard", params);
}
