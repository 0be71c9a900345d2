/** The messages that a page or script sends on `/ws`. */
import { z } from "zod";
import { PRESET_NAMES } from "../rules/presets";
import { rulesSchema } from "../rules/schema";
import { MAX_CHAT_LENGTH, STICKERS } from "./chat";
import { llmSettingsSchema } from "./llm";
import { replySchema } from "./mjai-action";

export const MAX_FRAME_BYTES = 64 * 1024;
export const MAX_NAME_LENGTH = 20;

const name = z
  .string()
  .trim()
  .min(1)
  .refine((text) => [...text].length <= MAX_NAME_LENGTH, `A name has at most ${MAX_NAME_LENGTH} characters`)
  .refine((text) => !/\p{Cc}/u.test(text), "A name cannot hold control characters");

const chatText = z
  .string()
  .refine((text) => [...text].length <= MAX_CHAT_LENGTH, `A line of chat has at most ${MAX_CHAT_LENGTH} characters`);

export { name as playerName };

const milliseconds = z.number().int().min(0).max(3_600_000);

/** Each request has `grace_ms` free. Time beyond that comes out of a bank, which refills every round. */
export const clockSchema = z.object({ grace_ms: milliseconds, bank_ms: milliseconds });
export type ClockSettings = z.infer<typeof clockSchema>;

export const paceSchema = z.enum(["normal", "fast", "instant"]);
export type Pace = z.infer<typeof paceSchema>;

export const aiTypeSchema = z.enum(["dummy", "rule_based", "service", "llm", "bot"]);
export type AiType = z.infer<typeof aiTypeSchema>;

/** How well a rule-based player plays. */
export const levelSchema = z.enum(["easy", "normal", "strong"]);
export type AiLevel = z.infer<typeof levelSchema>;

/** Who plays for a person who is away or has left. */
export const coverSchema = aiTypeSchema.extract(["dummy", "rule_based"]);
export type Cover = z.infer<typeof coverSchema>;

export const seatingSchema = z.enum(["arranged", "random"]);
export type Seating = z.infer<typeof seatingSchema>;

export const clientMessageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hello"), token: z.string().nullish(), owner_token: z.string().nullish() }),
  z.object({ type: z.literal("create_lobby"), name }),
  z.object({
    type: z.literal("join_lobby"),
    code: z.string().trim().toUpperCase().min(4).max(12),
    name,
    watch: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("play_from_here"),
    name,
    replay_id: z.string(),
    // The index of the replay's last event that stands.
    position: z.number().int().min(0),
    seat: z.number().int().min(0),
  }),
  z.object({ type: z.literal("ping") }),
  z.object({ type: z.literal("leave_lobby") }),
  z.object({
    type: z.literal("add_ai"),
    ai_type: aiTypeSchema.default("rule_based"),
    level: levelSchema.optional(),
    llm: llmSettingsSchema.optional(),
    // Of a bot.
    name: z.string().optional(),
  }),
  z.object({ type: z.literal("remove_player"), player_id: z.string() }),
  z.object({
    type: z.literal("set_options"),
    // Choosing a preset drops earlier overrides; `rules` replaces them.
    preset: z.enum(PRESET_NAMES).optional(),
    rules: rulesSchema.partial().optional(),
    length: rulesSchema.shape.length.optional(),
    clock: clockSchema.nullable().optional(),
    pace: paceSchema.optional(),
    round_wait_ms: milliseconds.optional(),
    cover: coverSchema.optional(),
    seating: seatingSchema.optional(),
    coach: z.boolean().optional(),
  }),
  z.object({ type: z.literal("stand") }),
  z.object({ type: z.literal("sit") }),
  z.object({ type: z.literal("move_player"), player_id: z.string(), seat: z.number().int().min(0) }),
  z.object({ type: z.literal("start_game") }),
  z.object({ type: z.literal("action"), request_id: z.number().int(), action: replySchema }),
  z.object({ type: z.literal("ask_coach") }),
  z.object({ type: z.literal("let_back"), player_id: z.string() }),
  z.object({ type: z.literal("pause_game") }),
  z.object({ type: z.literal("continue_game") }),
  z.object({ type: z.literal("return_to_lobby") }),
  z.object({ type: z.literal("chat"), text: chatText.default(""), sticker: z.enum(STICKERS).optional() }),
]);

/** As it is sent, and as the server holds it once checked. */
export type ClientMessage = z.input<typeof clientMessageSchema>;
export type CheckedMessage = z.output<typeof clientMessageSchema>;
