import type { IncomingMessage } from "node:http";
import getRawBody from "raw-body";
import type { z } from "zod";
import { HttpRefusal } from "./routes";

const MAX_BODY_BYTES = 64 * 1024;

/** A request's JSON body. One that is too long, is not JSON or does not fit the schema is refused with the cause. */
export async function jsonBody<Schema extends z.ZodTypeAny>(
  request: IncomingMessage,
  schema: Schema,
): Promise<z.output<Schema>> {
  const json: unknown = await getRawBody(request, { limit: MAX_BODY_BYTES, encoding: "utf8" })
    .then(JSON.parse)
    .catch(({ status = 400, message }: Error & { status?: number }) => {
      throw new HttpRefusal(status, "host.badBody", { reason: message });
    });
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new HttpRefusal(400, "host.badBody", { reason: [...path, message].join(": ") });
}
