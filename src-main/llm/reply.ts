/** Reads what a model wrote, however it was wrapped. */
import { z } from "zod";
import { MAX_CHAT_LENGTH, STICKERS, type Talk } from "../../src-shared/protocol/chat";
import { plainLine } from "../chat/plain-line";
import { objectsIn, parseJson } from "./json";

export interface ModelReply {
  id: number | null;
  talk: Talk | null;
  /** The JSON for the transcript. */
  json: string;
}

/** A longer reply is not kept word for word, as every later request would pay for it. */
const MAX_VERBATIM_LENGTH = 2 * MAX_CHAT_LENGTH;

const id = z.union([z.number(), z.string().trim().regex(/^\d+$/).transform(Number)]);
const fieldsSchema = z.object({
  action: id.nullable().catch(null),
  say: z.string().catch(""),
  sticker: z.string().trim().toLowerCase().pipe(z.enum(STICKERS)).optional().catch(undefined),
});

/** A lone closing tag drops all before it, and an unclosed one all after it. */
function withoutThoughts(text: string): string {
  let kept = "";
  let thinking = false;
  for (const part of text.split(/(<\/?think>)/)) {
    if (part === "</think>" && !thinking) kept = "";
    if (part === "<think>" || part === "</think>") thinking = part === "<think>";
    else if (!thinking) kept += part;
  }
  return kept.trim();
}

function has(json: string, field: string): boolean {
  const value = parseJson(json);
  return typeof value === "object" && value !== null && field in value;
}

/** Null if the text holds no reply. One that is only talk has no `id`. */
export function readReply(text: string): ModelReply | null {
  const objects = objectsIn(withoutThoughts(text));
  const lastWith = (field: string): string | undefined => objects.findLast((json) => has(json, field));
  const json = lastWith("action") ?? lastWith("say") ?? lastWith("sticker");
  if (json === undefined) return null;
  const { action, say, sticker } = fieldsSchema.parse(JSON.parse(json));
  const line = plainLine(say);
  return {
    id: action,
    talk: line || sticker ? { text: line, sticker } : null,
    json:
      json.length <= MAX_VERBATIM_LENGTH
        ? json
        : JSON.stringify({ action, say: line || null, sticker: sticker ?? null }),
  };
}
