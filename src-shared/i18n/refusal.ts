import { type TextKey, type TextParams, translate } from "./translate";

/** Input that is turned down, with a reason that a person can act on. Any other exception is a bug. */
export class Refusal extends Error {
  constructor(
    readonly key: TextKey,
    readonly params?: TextParams,
  ) {
    super(translate(key, params));
  }
}
