/** What the host reads from its environment. */
import { z } from "zod";
import { Refusal } from "../../src-shared/i18n/refusal";

const list = z
  .string()
  .default("")
  .transform((text) => text.split(/[\s,]+/).filter(Boolean));

const origin = z
  .string()
  .url()
  .regex(/^https?:/, "Expected an address that starts with http:// or https://")
  .transform((text) => new URL(text));

const settingsSchema = z.object({
  TENBOU_ALLOWED_ORIGINS: list.pipe(z.array(origin)),
});

export function readSettings(environment: NodeJS.ProcessEnv): z.output<typeof settingsSchema> {
  const parsed = settingsSchema.safeParse(environment);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Refusal("host.badSetting", { name: path[0], reason: message });
}
