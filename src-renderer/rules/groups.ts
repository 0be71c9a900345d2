import type { ZodTypeAny } from "zod";
import { RULE_GROUPS, type RuleName } from "../../src-shared/rules/schema";

/** `RULE_GROUPS` as lists, with the key types that `Object.entries` loses. */
export const GROUPS = Object.entries(RULE_GROUPS).map(([group, options]) => ({
  group: group as keyof typeof RULE_GROUPS,
  options: Object.entries(options) as [RuleName, ZodTypeAny][],
}));
