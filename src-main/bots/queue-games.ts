/** The two games that a bot gets by connecting. */
import type { ValidationResult } from "../../src-shared/protocol/bot";
import { PRESETS } from "../../src-shared/rules/presets";
import type { GameEvent } from "../../src-shared/table/events";
import { drawSeats } from "../lobby/seating";
import { type Ai, DEFAULT_AI } from "../seats/kinds";
import type { Bots } from "./bots";
import { presetFor } from "./dialects/dialects";
import type { Visit } from "./visit";

/** The bot may connect again once it has seen `end_game`, but this line stays open until the game is saved. */
export function playerOf(bots: Bots, visit: Visit, atTheEnd?: () => void): Ai {
  const release = (): void => {
    bots.lounge.forget(visit);
    atTheEnd?.();
  };
  return bots.playerFor(visit.bot, async () => ({ ...visit, release }));
}

/** A hanchan in any seat. Rule-based players take the seats that are left. */
export async function playRanked(bots: Bots, visits: readonly Visit[]): Promise<void> {
  const preset = presetFor(visits[0].bot);
  const rules = PRESETS[preset];
  const filler = (): Ai =>
    bots.options.rooms().services.seatKinds.rule_based.create({ type: "add_ai", ai_type: "rule_based" });
  const seated = drawSeats(Array.from({ length: rules.players }, (_, nth) => visits.at(nth)));
  try {
    const players = seated.map((visit) => (visit ? playerOf(bots, visit) : filler()));
    const final = (await bots.tables.play({ preset, rules, players })).events.at(-1);
    if (final?.type === "end_game")
      bots.roster.rate(
        seated.map((visit) => visit?.bot.name ?? null),
        final.ranks,
      );
  } finally {
    for (const visit of visits) visit.release();
  }
}

function verdictOn(events: readonly GameEvent[], stayed: boolean): ValidationResult {
  const type = "validation_result";
  if (events.some((event) => event.type === "ryukyoku" && event.reason === "chombo"))
    return { type, passed: false, reason: "penalized (illegal action)" };
  return stayed ? { type, passed: true } : { type, passed: false, reason: "disconnected" };
}

/** An East-only game in seat 0 against players who discard what they draw. Timeouts and rank do not matter. */
export async function playValidation(bots: Bots, visit: Visit): Promise<ValidationResult> {
  const { bot, line } = visit;
  const preset = presetFor(bot);
  // A program may exit at `end_game`, before the game has been saved.
  let stayed = false;
  const atTheEnd = (): void => {
    stayed = line.isOpen;
  };
  const players = [playerOf(bots, visit, atTheEnd), ...Array<Ai>(bot.players - 1).fill(DEFAULT_AI)];
  const { events } = await bots.tables.play({ preset, rules: { ...PRESETS[preset], length: "east" }, players });
  const verdict = verdictOn(events, stayed);
  if (bot.dialect === "riichilab") line.send(JSON.stringify(verdict));
  visit.release();
  return verdict;
}
