/**
 * A results file is JSON Lines, and is only ever added to: a line `{"arena": plan}`, then a line for each game as it
 * ends. A later plan may ask for more games of the same match, so files joined with `cat` are a results file too.
 */
import { appendFileSync, createReadStream, existsSync, mkdirSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { Refusal } from "../../src-shared/i18n/refusal";
import { type ArenaPlan, arenaPlanSchema } from "../../src-shared/protocol/arena";
import { type GameRecord, gameRecordSchema } from "./record";

export interface Results {
  plan: ArenaPlan;
  /** By game number. */
  records: Map<number, GameRecord>;
}

const MAX_LINE = 1 << 20;
const MATCH_FIELDS = ["seats", "seed", "rules", "version"] as const;
const lineSchema = z.union([gameRecordSchema, z.object({ arena: arenaPlanSchema })]);
type Line = z.infer<typeof lineSchema>;

/** Gives each line, with the bytes read so far. A last line with no end was cut off by a kill, and is left out. */
async function* wholeLines(file: string): AsyncGenerator<[text: string, end: number]> {
  let rest = "";
  let end = 0;
  for await (const chunk of createReadStream(file, "utf8")) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    if (rest.length > MAX_LINE) throw new Refusal("arena.refusals.notResults", { file });
    for (const line of lines) {
      end += Buffer.byteLength(line) + 1;
      yield [line.trim(), end];
    }
  }
}

function parseLine(text: string): Line | undefined {
  try {
    return lineSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function requireSameMatch(file: string, found: ArenaPlan, wanted: ArenaPlan): void {
  const field = MATCH_FIELDS.find((name) => !isDeepStrictEqual(found[name], wanted[name]));
  if (field) throw new Refusal("arena.refusals.otherMatch", { file, field });
}

const fits = ({ game, tallies, moves }: GameRecord, { games, seats }: ArenaPlan): boolean =>
  game < games && tallies.length === seats.length && moves.length === seats.length;

/** Adds a file's games to those read `earlier`. `bytes` is how much of the file is whole lines. */
async function load(file: string, earlier?: Results): Promise<Results & { bytes: number }> {
  const records = earlier?.records ?? new Map<number, GameRecord>();
  let plan: ArenaPlan | undefined;
  let bytes = 0;
  let number = 0;
  for await (const [text, end] of wholeLines(file)) {
    number++;
    bytes = end;
    if (text === "") continue;
    const line = parseLine(text);
    if (line && "arena" in line) {
      const known = plan ?? earlier?.plan ?? line.arena;
      requireSameMatch(file, line.arena, known);
      plan = line.arena.games > known.games ? line.arena : known;
    } else if (!plan) break;
    else if (!line || !fits(line, plan)) throw new Refusal("arena.refusals.damagedLine", { file, line: number });
    else if (!records.has(line.game)) records.set(line.game, line);
  }
  if (!plan) throw new Refusal("arena.refusals.notResults", { file });
  return { plan, records, bytes };
}

/** Reads one file, or merges the shards of one match. A game that is there twice counts once. */
export async function readResults(file: string, ...others: string[]): Promise<Results> {
  let results = await load(file);
  for (const other of others) results = await load(other, results);
  return { plan: results.plan, records: results.records };
}

/** A file's plan and how many lines of games it has, without the cost of reading the games. */
export async function skimResults(file: string): Promise<{ plan: ArenaPlan; played: number }> {
  let plan: ArenaPlan | undefined;
  let played = 0;
  for await (const [text] of wholeLines(file)) {
    const line = text.startsWith('{"arena"') ? parseLine(text) : undefined;
    if (line && "arena" in line) plan = line.arena;
    else played++;
  }
  if (!plan) throw new Refusal("arena.refusals.notResults", { file });
  return { plan, played: Math.min(played, plan.games) };
}

/** Results that reach the disk as they are added. */
export class ResultsFile implements Results {
  private constructor(
    readonly path: string,
    readonly plan: ArenaPlan,
    readonly records: Map<number, GameRecord>,
  ) {}

  /** Starts the file, or takes up the games that it holds. A file that holds anything else is left as it is. */
  static async open(path: string, plan: ArenaPlan): Promise<ResultsFile> {
    const size = existsSync(path) ? statSync(path).size : 0;
    const found = size > 0 ? await load(path) : undefined;
    if (found) requireSameMatch(path, found.plan, plan);
    if (found && found.bytes < size) truncateSync(path, found.bytes);
    const wanted = [...(found?.records ?? [])].filter(([game]) => game < plan.games);
    const file = new ResultsFile(path, plan, new Map(wanted));
    mkdirSync(dirname(path), { recursive: true });
    if (!found || found.plan.games < plan.games) file.append({ arena: plan });
    return file;
  }

  add(record: GameRecord): void {
    this.append(record);
    this.records.set(record.game, record);
  }

  private append(line: Line): void {
    appendFileSync(this.path, `${JSON.stringify(line)}\n`);
  }
}
