/** The chat and the LLM seats' prompts, as Tenbou's own file holds them. */
import { z } from "zod";
import { STICKERS } from "../../../src-shared/protocol/chat";
import { FALLBACKS, type LlmLog, PROVIDERS } from "../../../src-shared/protocol/llm";
import type { ChatLine } from "../../../src-shared/protocol/replays";
import { count } from "./event-schema";
import { listOf } from "./reading";

export const chatLineSchema = (seat: z.ZodNumber): z.ZodType<ChatLine> =>
  z.object({
    position: count,
    seat: seat.nullable(),
    name: z.string(),
    text: z.string(),
    sticker: z.enum(STICKERS).optional(),
  });

const turn = z.object({
  position: count,
  prompt: z.string(),
  reply: z.string().nullable(),
  played: z.string().nullable(),
  fallback: z.enum(FALLBACKS).nullable(),
  elapsed_ms: z.number().min(0).safe(),
});

export const llmLogSchema = (seat: z.ZodNumber): z.ZodType<LlmLog, z.ZodTypeDef, unknown> =>
  z.object({ seat, provider: z.enum(PROVIDERS), model: z.string(), system: z.string(), turns: listOf(turn) });
