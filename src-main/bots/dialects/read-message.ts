/** Reads a reply in any dialect, and says exactly what is wrong with one that cannot be read. */
import type { ZodIssue } from "zod";
import { Refusal } from "../../../src-shared/i18n/refusal";
import { type Reply, replySchema } from "../../../src-shared/protocol/mjai-action";
import type { BotMessage } from "../../match/seat";

/** Room for Mortal's `meta`, with a bound on what a game's ledger can weigh. */
const KEPT_CHARACTERS = 2048;
const QUOTED_CHARACTERS = 40;

type Json = Record<string, unknown>;

/** Lists and objects are not written out, since they can be nested deeper than the stack. */
function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  return JSON.stringify(value ?? null).slice(0, QUOTED_CHARACTERS);
}

function parseObject(text: string): Json | Refusal {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === "object" && json && !Array.isArray(json)
      ? (json as Json)
      : new Refusal("bots.why.notObject");
  } catch (error) {
    return new Refusal("bots.why.notJson", { cause: (error as Error).message });
  }
}

function explain(json: Json, { path: [field, index], code }: ZodIssue): Refusal {
  if (field === "type") return new Refusal("bots.why.unknownType", { type: quote(json.type) });
  const whole = json[field] ?? null;
  const params = {
    type: String(json.type),
    field,
    value: quote(Array.isArray(whole) ? whole[Number(index)] ?? whole : whole),
  };
  if (whole === null) return new Refusal("bots.why.missingField", params);
  return new Refusal(code === "custom" ? "bots.why.badTile" : "bots.why.badField", params);
}

function readMove(json: Json): Reply | Refusal {
  // A bot's tenpai is declared for it, so the word is not in its vocabulary.
  if (json.type === "tenpai") return new Refusal("bots.why.unknownType", { type: quote(json.type) });
  const parsed = replySchema.safeParse(json.type === "nukidora" ? { ...json, type: "kita" } : json);
  return parsed.success ? parsed.data : explain(json, parsed.error.issues[0]);
}

export function readMessage(text: string): BotMessage {
  // A slice alone would keep the whole of a long text alive.
  const received = text.length > KEPT_CHARACTERS ? structuredClone(text.slice(0, KEPT_CHARACTERS)) : text;
  const json = parseObject(text);
  if (json instanceof Refusal) return { received, requestId: undefined, reading: json };
  const requestId = json.request_id ?? undefined;
  if (requestId === undefined || typeof requestId === "number") return { received, requestId, reading: readMove(json) };
  return { received, requestId: Number.NaN, reading: new Refusal("bots.why.idNotNumber", { id: quote(requestId) }) };
}
