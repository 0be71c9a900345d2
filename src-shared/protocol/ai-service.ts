/** The messages between a host and an AI service, on `/internal/ai`. */
import { z } from "zod";

export const AI_SERVICE_PATH = "/internal/ai";

const label = z.string().transform((text) => text.slice(0, 200));

/** From the host. `timeout` is in seconds, and `observation` is the seat's `PublicGameView`. */
export const decideSchema = z.object({
  type: z.literal("decide"),
  request_id: z.string(),
  timeout: z.number(),
  observation: z.object({ player: z.number(), legal_actions: z.array(z.unknown()).nonempty() }).passthrough(),
});
export type DecideMessage = z.infer<typeof decideSchema>;

/** From the service. `action` is one of the request's `legal_actions`, as it stands there. */
export const serviceMessageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hello"), agent: label.optional() }),
  z.object({ type: z.literal("action"), request_id: z.string(), action: z.unknown(), agent: label.optional() }),
  z.object({ type: z.literal("error"), request_id: z.string(), message: label.optional() }),
]);
export type ServiceMessage = z.infer<typeof serviceMessageSchema>;
export type ServiceAnswer = Exclude<ServiceMessage, { type: "hello" }>;
