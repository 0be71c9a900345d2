import { type TextKey, type TextParams, translate } from "./translate";

/** Input that is turned down, with a reason that a person can act on. Any other exception is a bug. */
export class Refusal extends Error {
  constructor(
    readonly key: TextKey,
    readonly params?: TextParams,
    /** Set when the input was sound, and may be sent again later. */
    readonly code?: "busy" | "rate_limited",
  ) {
    super(translate(key, params));
  }
}

/** Runs `read`. A refusal from it becomes the `reason` of a new one, which says where it happened. */
export function refusedAt<Result>(key: TextKey, place: () => TextParams, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(key, { ...place(), reason: error.message }) : error;
  }
}
