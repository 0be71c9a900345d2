import Table from "cli-table3";
import { Refusal } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import type { BotRecord } from "../../src-shared/protocol/lab";
import { ROSTER_SCHEMA, Roster } from "../bots/roster";
import { defaultDataDir, lacksFile, prepareDataDir } from "../data-dir";

interface Options {
  dataDir?: string;
  json?: boolean;
}

const COLUMNS = ["name", "players", "created", "games", "rating"] as const;

/** Opening a roster creates it, which only `create` should do. */
const lacksRoster = ({ dataDir = defaultDataDir() }: Options): boolean => lacksFile(dataDir, ROSTER_SCHEMA.file);

function withRoster<Result>({ dataDir = defaultDataDir() }: Options, use: (roster: Roster) => Result): Result {
  prepareDataDir(dataDir);
  const roster = new Roster(dataDir);
  try {
    return use(roster);
  } finally {
    roster.close();
  }
}

function listing(bots: BotRecord[]): string {
  if (bots.length === 0) return translate("bots.cli.noTokens");
  const table = new Table({
    head: COLUMNS.map((column) => translate(`bots.cli.columns.${column}`)),
    style: { head: [], border: [], compact: true },
  });
  for (const { name, players, created_at, games, rating } of bots)
    table.push([name, players, new Date(created_at).toLocaleDateString(), games, Math.round(rating)]);
  return table.toString();
}

export function create(name: string, options: Options & { players: string }): void {
  const token = withRoster(options, (roster) => roster.createToken(name, options.players === "3" ? 3 : 4));
  console.log(options.json ? JSON.stringify({ name, token }) : token);
  if (!options.json) console.error(translate("bots.cli.created", { name }));
}

export function list(options: Options): void {
  const all = lacksRoster(options) ? [] : withRoster(options, (roster) => roster.all());
  const bots = all.filter(({ dialect }) => dialect === "riichilab");
  console.log(options.json ? JSON.stringify(bots) : listing(bots));
}

export function revoke(name: string, options: Options): void {
  if (lacksRoster(options)) throw new Refusal("bots.refusals.noSuchBot", { name });
  withRoster(options, (roster) => roster.remove(name));
  if (options.json) console.log(JSON.stringify({ name, revoked: true }));
  else console.error(translate("bots.cli.revoked", { name }));
}
