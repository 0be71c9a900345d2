import type { GameEvent } from "./events";

/** For one seat, the rounds in which there was at least one of each. */
export type RoundCounts = Record<"wins" | "deal_ins" | "riichi" | "calls" | "chombo", number>;

function countedAs(event: GameEvent, seat: number): keyof RoundCounts | null {
  if (event.type === "hora" && event.actor !== seat) return event.target === seat ? "deal_ins" : null;
  if (!("actor" in event) || event.actor !== seat) return null;
  switch (event.type) {
    case "hora":
      return "wins";
    case "reach":
      return "riichi";
    case "chi":
    case "pon":
    case "daiminkan":
      return "calls";
    case "ryukyoku":
      return event.reason === "chombo" ? "chombo" : null;
    default:
      return null;
  }
}

export function roundCounts(events: readonly GameEvent[], seat: number): RoundCounts {
  const counts: RoundCounts = { wins: 0, deal_ins: 0, riichi: 0, calls: 0, chombo: 0 };
  const thisRound = new Set<keyof RoundCounts>();
  for (const event of events) {
    const counted = countedAs(event, seat);
    if (counted) thisRound.add(counted);
    if (event.type !== "end_kyoku") continue;
    for (const name of thisRound) counts[name]++;
    thisRound.clear();
  }
  return counts;
}

export const roundsIn = (events: readonly GameEvent[]): number =>
  events.filter(({ type }) => type === "start_kyoku").length;
