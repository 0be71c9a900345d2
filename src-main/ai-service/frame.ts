import type { RawData } from "ws";
import type { z } from "zod";

/** Undefined for a frame that is not JSON or does not fit. */
export function readFrame<Schema extends z.ZodTypeAny>(data: RawData, schema: Schema): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}
