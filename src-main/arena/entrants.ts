/** Who can sit in an arena. A new kind of seat needs only to be known to `entrantNamed`. */
import { createHash } from "node:crypto";
import { printable } from "../../src-shared/i18n/printable";
import { Refusal } from "../../src-shared/i18n/refusal";
import { type TextKey, translate } from "../../src-shared/i18n/translate";
import type { AiLevel } from "../../src-shared/protocol/client";
import { BotSeat, type Watcher } from "../bots/bot-seat";
import type { Line } from "../bots/lines/line";
import { isOutsideSeat, outsideSeat } from "../bots/outside-seats";
import { defaultDataDir } from "../data-dir";
import { DEFAULT_CLOCKS, type Seat } from "../match/seat";
import { DefaultSeat } from "../seats/default-seat";
import { type Decide, StrategySeat } from "../seats/strategy-seat";
import { decide } from "../strategy/decide";

export interface Sitting {
  /** For any chance that the player uses. It differs from seat to seat, and gives nothing away about the walls. */
  seed: string;
  /** By seat. */
  names: readonly string[];
  dataDir?: string;
  /** Ends the run. A default played for a broken player would be counted as that player's move. */
  fail(error: unknown): void;
}

/** Makes a player's seat for one game. Nothing may be started before it is called. */
export type Entrant = (sitting: Sitting) => Seat;

function ruleBased(level: AiLevel): Entrant {
  return ({ fail }) => new StrategySeat((view) => decide(view, { level }), fail);
}

function anyLegalMove(seed: string): Decide {
  let decisions = 0;
  return ({ legal_actions }) => {
    const roll = createHash("sha256").update(`${seed}:${decisions++}`).digest().readUInt32LE();
    return legal_actions[roll % legal_actions.length];
  };
}

const BUILT_IN = new Map<string, Entrant>([
  ["rule-based", ruleBased("strong")],
  ["rule-based:normal", ruleBased("normal")],
  ["rule-based:easy", ruleBased("easy")],
  ["default", (): Seat => new DefaultSeat()],
  ["random", ({ seed, fail }): Seat => new StrategySeat(anyLegalMove(seed), fail)],
]);

export const BUILT_IN_NAMES = [...BUILT_IN.keys()];

/** A bot that cannot be had ends the run. One that fails in a game pays for that itself, as it would on a ladder. */
function outsider(name: string): Entrant {
  const summonFrom = outsideSeat(name);
  return ({ names, dataDir = defaultDataDir(), fail }) => {
    let line: Line | undefined;
    let hasOffended = false;
    const watcher: Watcher = {
      arrived(visit): void {
        line = visit.line;
      },
      // Only a game's first: a bot that is broken offends in every round.
      acknowledged({ reason = "" }, { settled, received = "" }): void {
        if (hasOffended || settled?.action.type !== "chombo") return;
        hasOffended = true;
        console.error(printable(translate("bots.ended.chombo", { name, reason, received })));
      },
      lost({ key, params }): void {
        const cause = translate(key as TextKey, params);
        console.error(`${line?.stderr}${translate("bots.ended.defaults", { name, cause })}`);
      },
    };
    return new BotSeat({ summon: summonFrom(dataDir), names, clock: DEFAULT_CLOCKS.bot, watcher, onError: fail });
  };
}

export function entrantNamed(name: string): Entrant {
  if (isOutsideSeat(name)) return outsider(name);
  const entrant = BUILT_IN.get(name);
  if (!entrant) throw new Refusal("arena.refusals.unknownSeat", { name, known: BUILT_IN_NAMES.join(", ") });
  return entrant;
}
