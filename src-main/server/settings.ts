/** What the host reads from its environment. */
import proxyAddress from "proxy-addr";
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

const proxies = list.transform((addresses, context) => {
  try {
    return proxyAddress.compile(addresses);
  } catch (error) {
    context.addIssue({ code: "custom", message: (error as Error).message });
    return z.NEVER;
  }
});

const count = (usual: number): z.ZodDefault<z.ZodNumber> => z.coerce.number().int().positive().default(usual);

/** The longest wait that a timer takes. */
const MAX_SECONDS = 2_000_000;

/** Given in seconds, and held in milliseconds. */
const seconds = (usual: number): z.ZodType<number, z.ZodTypeDef, number | undefined> =>
  z.coerce
    .number()
    .positive()
    .max(MAX_SECONDS)
    .default(usual)
    .transform((value) => Math.ceil(value * 1000));

const settingsSchema = z.object({
  TENBOU_ALLOWED_ORIGINS: list.pipe(z.array(origin)),
  TENBOU_TRUSTED_PROXIES: proxies,
  TENBOU_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),

  TENBOU_MAX_ACTIVE_GAMES: z.coerce.number().int().nonnegative().default(500),
  TENBOU_MAX_CONNECTIONS: count(4096),
  TENBOU_MAX_CONNECTIONS_PER_IP: count(256),
  TENBOU_MESSAGES_PER_SECOND: count(60),
  TENBOU_MESSAGE_BURST: count(200),
  TENBOU_MAX_DROPPED_MESSAGES: count(500),
  TENBOU_LOBBIES_PER_MINUTE: count(60),
  TENBOU_WRONG_CODES_PER_MINUTE: count(30),
  TENBOU_SESSIONS_PER_MINUTE: count(600),
  TENBOU_REQUESTS_PER_MINUTE: count(6000),
  TENBOU_MAX_UNSENT_BYTES: count(2 * 1024 * 1024),
  TENBOU_HELLO_TIMEOUT: seconds(10),
  TENBOU_PING_INTERVAL: seconds(15),
  TENBOU_ABANDONED_LOBBY_TIMEOUT: seconds(30 * 60),
  TENBOU_ABANDONED_GAME_TIMEOUT: seconds(24 * 3600),
  TENBOU_SESSION_DAYS: count(365),

  TENBOU_BUSY_LAG_MS: count(100),
  TENBOU_OVERLOADED_LAG_MS: count(250),
  TENBOU_SEVERE_LAG_MS: count(1500),

  TENBOU_AI_SHARED_SECRET: z
    .string()
    .regex(/^[!-~]+$/, "Expected printable ASCII with no spaces")
    .optional(),
  TENBOU_AI_DECISION_TIMEOUT: seconds(5),
  TENBOU_AI_MAX_INFLIGHT: count(32),
  TENBOU_AI_PAUSE: seconds(15),
});

export type Settings = z.output<typeof settingsSchema>;

/** An empty value counts as none, as in a unit file that lists every setting. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const parsed = settingsSchema.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Refusal("host.badSetting", { name: path[0], reason: message });
}
