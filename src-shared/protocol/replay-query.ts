/** Which games to list, as the query of `/api/replays` or the options of `tenbou replays`. */
import { z } from "zod";
import { PRESET_NAMES } from "../rules/presets";
import { rulesSchema } from "../rules/schema";
import { MAX_TITLE_LENGTH, REPLAY_PAGE } from "./replays";

const MAX_PAGE = 500;

const text = z.string().max(200);
/** In UTC, so that it compares as text. */
const moment = z.coerce.date().transform((date) => date.toISOString());

export const replayQuerySchema = z.object({
  /** Words that must all occur in the title or among the names, in any case. */
  search: text.optional(),
  /** A whole name. */
  player: text.optional(),
  /** The placement of `player`, or else of the caller. */
  rank: z.coerce.number().int().min(1).max(4).optional(),
  preset: z.enum(PRESET_NAMES).optional(),
  length: rulesSchema.shape.length.optional(),
  since: moment.optional(),
  before: moment.optional(),
  starred: z.literal("true").optional(),
  /** The id of the last game on the page before. */
  after: text.optional(),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE).default(REPLAY_PAGE),
});
export type ReplayQuery = Partial<z.output<typeof replayQuerySchema>>;

export const replayChangeSchema = z
  .object({ title: z.string().trim().max(MAX_TITLE_LENGTH), starred: z.boolean(), deleted: z.boolean() })
  .partial();
export type ReplayChange = z.output<typeof replayChangeSchema>;
