/** What every reader gives, and the checks that they share. */
import { z } from "zod";
import { Refusal, refusedAt } from "../../../src-shared/i18n/refusal";
import type { LogFormat } from "../../../src-shared/protocol/log-formats";
import type { GameRecord } from "../../../src-shared/protocol/replays";
import { type RuleChoice, differences, readRules } from "../../../src-shared/rules/resolve";
import type { GameLog, LoggedRound } from "../../engine/game-log";

export interface Reading {
  format: LogFormat;
  log: GameLog;
  /** If not, the log's rules are a guess, and others may be tried. */
  rulesKnown: boolean;
  /** ISO 8601. */
  playedAt: string | null;
  /** All that a Tenbou file holds. Its events are well formed, but have yet to be played. */
  record?: GameRecord;
}

/** What a riichi costs wherever outside logs come from. */
export const STICK = 1000;

const MAX_NAME_LENGTH = 200;
const MAX_ROUNDS = 1000;

/** Names are printed in terminals and tables, where control characters would act instead of showing. */
export const tidyName = (name: string): string => name.slice(0, MAX_NAME_LENGTH).replace(/\p{Cc}/gu, " ");

export function addRound(rounds: LoggedRound[], round: LoggedRound): void {
  if (rounds.push(round) > MAX_ROUNDS) throw new Refusal("log.tooManyRounds", { rounds: MAX_ROUNDS });
}

export function parsed<Schema extends z.ZodTypeAny>(schema: Schema, json: unknown): z.output<Schema> {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw path.length > 0
    ? new Refusal("log.badValue", { field: path.join("."), reason: message })
    : new Refusal("log.unknownFormat");
}

/** A list that is checked up to its first bad item. zod's own goes on, and keeps an issue for each of a million. */
export function listOf<Item>(
  item: z.ZodType<Item, z.ZodTypeDef, unknown>,
  shortcut?: (json: unknown) => Item | null,
): z.ZodType<Item[], z.ZodTypeDef, unknown> {
  return z.custom<unknown[]>(Array.isArray, "Expected a list").transform((list, context) => {
    const items: Item[] = [];
    for (const [index, json] of list.entries()) {
      const data = shortcut?.(json);
      const result = data ? ({ success: true, data } as const) : item.safeParse(json);
      if (!result.success) {
        const [{ path, message }] = result.error.issues;
        context.addIssue({ code: "custom", path: [index, ...path], message });
        break;
      }
      items.push(result.data);
    }
    return items;
  });
}

/** For a list that has an item or two for each seat. */
export const shortList = z.custom<unknown[]>(
  (json) => Array.isArray(json) && json.length <= 16,
  "Expected a short list",
);

/** The `tenbou` key that Tenbou adds to the other formats, which have no place for rules. It is a rules file. */
export function statedRules(json: unknown, players: number): RuleChoice | null {
  if (json === undefined) return null;
  const choice = refusedAt(
    "log.badValue",
    () => ({ field: "tenbou" }),
    () => readRules(json),
  );
  if (choice.rules.players !== players)
    throw new Refusal("log.otherPlayers", { rules: choice.rules.players, given: players });
  return choice;
}

export const rulesFileOf = ({ preset, rules }: GameRecord): object => ({ preset, ...differences(preset, rules) });

export function isoDate(time: number): string | null {
  const date = new Date(time);
  return time > 0 && date.getUTCFullYear() < 10_000 ? date.toISOString() : null;
}

/** A Tenhou game id begins with the hour in Japan, and one of Mahjong Soul with the day. */
export function dateInId(text: string): string | null {
  const tenhou = /(20\d\d)(\d\d)(\d\d)(\d\d)gm-/.exec(text);
  if (tenhou) return isoDate(Date.parse(`${tenhou.slice(1, 4).join("-")}T${tenhou[4]}:00+09:00`));
  const majsoul = /^(\d\d)(\d\d)(\d\d)-[0-9a-f]{8}-/.exec(text);
  return majsoul && isoDate(Date.parse(`20${majsoul.slice(1).join("-")}T12:00Z`));
}
