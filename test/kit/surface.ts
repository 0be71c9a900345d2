import type { Host } from "../../src-main/host";

export type KnownRoute = Host["surface"]["routes"][number];

const GROUP = /\(\?<(\w+)>([^)]*)\)/g;

/** As in `GET /api/replays/:id`. */
export const routeName = ({ method, path }: KnownRoute): string => `${method} ${pathOf(path, (name) => `:${name}`)}`;

/** `fill` gives each named group its text. It is told the group's pattern. */
export function pathOf(path: RegExp, fill: (name: string, pattern: string) => string): string {
  const template = path.source.slice(1, -1).replaceAll("\\/", "/");
  return template.replace(GROUP, (_, name, pattern) => fill(name, pattern));
}

/** Something that a group accepts: a number, its first choice, or else `id`. */
export function fitting(pattern: string, id: string): string {
  if (pattern.startsWith("\\d")) return "0";
  return pattern.startsWith("[") ? id : pattern.split("|")[0];
}

export async function createBotToken({ url, ownerToken }: Host, name: string): Promise<string> {
  const call = { method: "POST", headers: { Authorization: `Bearer ${ownerToken}` }, body: JSON.stringify({ name }) };
  return ((await (await fetch(`${url}/api/bots/tokens`, call)).json()) as { token: string }).token;
}
