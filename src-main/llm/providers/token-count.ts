import { z } from "zod";

/** A count that is missing or odd is no reason to lose the move that came with it. */
export const tokenCount = z.number().int().min(0).catch(0);
