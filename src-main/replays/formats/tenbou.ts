/** Tenbou's own file: a game's whole record as one JSON object. */
import { z } from "zod";
import { Refusal, refusedAt } from "../../../src-shared/i18n/refusal";
import type { TextParams } from "../../../src-shared/i18n/translate";
import type { LedgerEntry } from "../../../src-shared/protocol/ledger";
import { LOG_FORMATS } from "../../../src-shared/protocol/log-formats";
import { mjaiActionSchema } from "../../../src-shared/protocol/mjai-action";
import { type GameRecord, MAX_TITLE_LENGTH } from "../../../src-shared/protocol/replays";
import { ACK_STATUSES } from "../../../src-shared/protocol/server";
import { PRESET_NAMES } from "../../../src-shared/rules/presets";
import { resolveRules } from "../../../src-shared/rules/resolve";
import { rulesSchema } from "../../../src-shared/rules/schema";
import { count, eventsSchema, tile } from "./event-schema";
import { type JsonValue, cutOffNotes, isObject } from "./json-values";
import { type Reading, listOf, parsed, shortList, tidyName } from "./reading";
import { logOf } from "./record-log";
import { chatLineSchema, llmLogSchema } from "./talk-schema";

const FORMAT = "tenbou";
/** Raise it for a change that an older reader would get wrong. A new optional field is not one. */
const VERSION = 1;

/** Naming every key makes a field that is added to the type, and forgotten here, a compile error instead of a loss. */
type ShapeOf<Type> = Record<keyof Type, z.ZodTypeAny>;

const action = z.discriminatedUnion("type", [
  z.object({ type: z.literal("dahai"), pai: tile, tsumogiri: z.boolean() }),
  z.object({ type: z.enum(["chi", "pon", "daiminkan", "ankan", "kakan"]), pai: tile, consumed: tile.array().max(4) }),
  z.object({ type: z.enum(["hora", "reach", "kita", "ryukyoku", "tenpai", "none"]) }),
]);

const answer = action.or(z.object({ type: z.literal("chombo") }));

function recordSchema(players: number): z.ZodType<Omit<GameRecord, "preset" | "rules">, z.ZodTypeDef, unknown> {
  const seat = count.max(players - 1);
  const milliseconds = z.number().min(0).safe();
  const entry = {
    seat,
    position: count,
    request_id: count,
    status: z.enum(ACK_STATUSES),
    elapsed_ms: milliseconds,
    bank_consumed_ms: milliseconds,
    bank_ms: milliseconds,
    settled: z.object({ kind: z.enum(["turn", "claim", "tenpai", "next_round"]), action: answer }).nullable(),
    received: z.string().optional(),
    why: z.object({ key: z.string(), params: z.record(z.union([z.string(), z.number()])).optional() }).optional(),
    attempted: mjaiActionSchema.optional(),
    legal_types: z.string().array().optional(),
  } satisfies ShapeOf<LedgerEntry>;
  return z.object({
    players: shortList.pipe(
      z
        .object({ name: z.string().transform(tidyName), is_ai: z.boolean() })
        .array()
        .length(players),
    ),
    finished_at: z
      .string()
      .datetime({ offset: true })
      .pipe(z.coerce.date())
      .transform((date) => date.toISOString()),
    seed: z.string().nullable(),
    imported: z
      .object({
        format: z.enum(LOG_FORMATS),
        playable: z.boolean(),
        verified: z.boolean(),
        seat: seat.nullable(),
        notes: listOf(z.string()),
      })
      .optional(),
    taken_over: z.boolean().optional(),
    shelving: z
      .object({
        id: z.string().regex(/^[\w-]{1,64}$/),
        title: z.string().max(MAX_TITLE_LENGTH),
        starred: z.boolean(),
        people: z.string().max(64).nullable().array().length(players),
      })
      .optional(),
    events: eventsSchema(players),
    // A file that is cut off among its events has none.
    ledger: listOf(z.object(entry)).default([]),
    chat: listOf(chatLineSchema(seat)).optional(),
    llm: listOf(llmLogSchema(seat)).optional(),
  } satisfies ShapeOf<Omit<GameRecord, "preset" | "rules">>);
}

const headerSchema = z.object({ preset: z.enum(PRESET_NAMES), rules: rulesSchema.partial() });

function readingOf(value: JsonValue): Reading {
  const { version } = parsed(z.object({ format: z.literal(FORMAT), version: count.min(1) }), value.json);
  if (version > VERSION) throw new Refusal("log.newerFile", { version });
  // An option that is newer than the file takes the preset's value.
  const { preset, rules: given } = parsed(headerSchema, value.json);
  const rules = resolveRules(preset, given);
  const record = { preset, rules, ...parsed(recordSchema(rules.players), value.json) };
  const log = { ...logOf(record), notes: cutOffNotes(value) };
  if (log.rounds.length === 0) throw new Refusal("log.noRounds");
  return { format: FORMAT, log, rulesKnown: true, playedAt: record.finished_at, record };
}

export const isTenbou = (json: unknown): boolean => isObject(json) && json.format === FORMAT;

export function readTenbou(values: Iterable<JsonValue>): Reading[] {
  const readings: Reading[] = [];
  for (const value of values) {
    const { json, line, cutOffAt } = value;
    const place = (): TextParams => ({ line });
    if (cutOffAt === null || (isObject(json) && "events" in json))
      readings.push(refusedAt("log.onLine", place, () => readingOf(value)));
    else if (readings.length === 0) throw new Refusal("log.cutOff", { line: cutOffAt });
    else readings[readings.length - 1].log.notes.push(...cutOffNotes(value));
  }
  return readings;
}

/** The long lists come last, the events first among them, so that a file which is cut off keeps the most. */
export function writeTenbou({ events, ledger, chat, llm, ...header }: GameRecord): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...header, events, chat, ledger, llm })}\n`;
}
