/** Declares the commands. Each one's code is loaded only when it is called, so that the quick ones start quickly. */
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { Refusal } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import { MAX_ARENA_GAMES } from "../../src-shared/protocol/arena-limits";
import { EXPORT_FORMATS } from "../../src-shared/protocol/log-formats";
import { PRESET_NAMES } from "../../src-shared/rules/presets";
import { followLocale, keepEnglishForPrograms } from "./language";

const FAILED = 1;
const WRONG_CALL = 2;
const HOUR_MS = 3_600_000;

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(translate("cli.wholeNumber", { min, max }));
  };
}

function shard(text: string): { index: number; count: number } {
  const [index, count] = /^\d{1,9}\/\d{1,9}$/.test(text) ? text.split("/").map(Number) : [0, 0];
  if (count > 0 && index <= count) return { index, count };
  throw new InvalidArgumentError(translate("arena.cli.badShard"));
}

function date(text: string): string {
  const moment = /^\d{4}-\d\d-\d\d$/.test(text) ? new Date(`${text}T00:00`).toJSON() : null;
  if (moment) return moment;
  throw new InvalidArgumentError(translate("replays.cli.list.badDate"));
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

await followLocale();

const json = new Option("--json", translate("cli.json"));
const dataDir = new Option("--data-dir <folder>", translate("cli.dataDir"));
const rules = new Option("--rules <rules>", translate("cli.rules", { presets: PRESET_NAMES.join(", ") })).default(
  "tenhou",
);

const program = new Command("tenbou")
  .description(translate("cli.about"))
  .version(version)
  .allowExcessArguments(false)
  .hook("preAction", (_program, command) => keepEnglishForPrograms(command))
  .exitOverride();

program
  .command("serve")
  .description(translate("cli.serve.about"))
  .option("--port <n>", translate("cli.serve.port"), wholeNumber(0, 65535))
  .option("--lan", translate("cli.serve.lan"))
  .option("--announce", translate("cli.serve.announce"))
  .option("--grace-ms <n>", translate("bots.cli.grace"), wholeNumber(0, HOUR_MS))
  .option("--bank-ms <n>", translate("bots.cli.bank"), wholeNumber(0, HOUR_MS))
  .option("--mjai-port <n>", translate("bots.cli.mjaiPort"), wholeNumber(0, 65535))
  .addOption(dataDir)
  .addOption(json)
  .action(async (options) => (await import("./serve")).run(options));

program
  .command("score")
  .description(translate("cli.score.about"))
  .argument("<hand>", translate("cli.score.hand"))
  .requiredOption("--win <tile>", translate("cli.score.win"))
  .option("--tsumo", translate("cli.score.tsumo"))
  .option("--meld <kind:tiles>", translate("cli.score.meld"), repeated)
  .option("--seat <wind>", translate("cli.score.seat"), "E")
  .option("--round <wind>", translate("cli.score.round"), "E")
  .option("--dora <tiles>", translate("cli.score.dora"))
  .option("--ura <tiles>", translate("cli.score.ura"))
  .option("--kita <n>", translate("cli.score.kita"), wholeNumber(0, 4))
  .option("--riichi", translate("yaku.riichi"))
  .option("--double-riichi", translate("yaku.double-riichi"))
  .option("--ippatsu", translate("yaku.ippatsu"))
  .option("--rinshan", translate("cli.score.rinshan"))
  .option("--chankan", translate("cli.score.chankan"))
  .option("--last-tile", translate("cli.score.lastTile"))
  .option("--first-turn", translate("cli.score.firstTurn"))
  .addOption(rules)
  .addOption(json)
  .action(async (hand, options) => (await import("./score")).run(hand, options));

program
  .command("verify")
  .description(translate("cli.verify.about"))
  .argument("<file...>", translate("cli.verify.files"))
  .addOption(json)
  .action(async (files, options) => (await import("./verify")).run(files, options));

program
  .command("convert")
  .description(translate("cli.convert.about"))
  .argument("<file>", translate("cli.convert.file"))
  .addOption(new Option("--to <format>", translate("cli.convert.to")).choices(EXPORT_FORMATS).makeOptionMandatory())
  .option("--out <file>", translate("cli.convert.out"))
  .addOption(json)
  .action(async (file, options) => (await import("./convert")).run(file, options));

program
  .command("import")
  .description(translate("replays.cli.import.about"))
  .argument("<path...>", translate("replays.cli.import.paths"))
  .addOption(dataDir)
  .addOption(json)
  .action(async (paths, options) => (await import("./import")).run(paths, options));

program
  .command("export")
  .description(translate("replays.cli.export.about"))
  .argument("[id]", translate("replays.cli.export.id"))
  .addOption(new Option("--to <format>", translate("cli.convert.to")).choices(EXPORT_FORMATS))
  .option("--out <file>", translate("cli.convert.out"))
  .addOption(new Option("--all <folder>", translate("replays.cli.export.all")).conflicts(["to", "out"]))
  .addOption(dataDir)
  .addOption(json)
  .action(async (id, options, command) => (await import("./export")).run(id, options, command));

program
  .command("review")
  .description(translate("review.cli.about"))
  .argument("<file>", translate("review.cli.file"))
  .option("--seat <n>", translate("review.cli.seat"), wholeNumber(0, 3))
  .addOption(new Option("--player <name>", translate("review.cli.player")).conflicts("seat"))
  .option("--top <n>", translate("review.cli.top"), wholeNumber(1, 1e9))
  .option("--html <file>", translate("review.cli.html"))
  .addOption(dataDir)
  .addOption(json)
  .action(async (file, options) => (await import("./review")).run(file, options));

program
  .command("replays")
  .description(translate("replays.cli.list.about"))
  .option("--search <words>", translate("replays.cli.list.search"))
  .option("--player <name>", translate("replays.cli.list.player"))
  .option("--rank <n>", translate("replays.cli.list.rank"), wholeNumber(1, 4))
  .addOption(new Option("--preset <preset>", translate("replays.cli.list.preset")).choices(PRESET_NAMES))
  .option("--since <date>", translate("replays.cli.list.since"), date)
  .option("--before <date>", translate("replays.cli.list.before"), date)
  .option("--starred", translate("replays.cli.list.starred"))
  .option("--limit <n>", translate("replays.cli.list.limit"), wholeNumber(1, 1e9))
  .addOption(dataDir)
  .addOption(json)
  .action(async (options) => (await import("./replays")).run(options));

program
  .command("arena")
  .description(translate("arena.cli.about"))
  .option("--seats <a,b,c,d>", translate("arena.cli.seats"))
  .option("--games <n>", translate("arena.cli.games"), wholeNumber(1, MAX_ARENA_GAMES), 400)
  .option("--seed <text>", translate("arena.cli.seed"), "1")
  .addOption(rules)
  .addOption(new Option("--length <length>", translate("arena.cli.length")).choices(["single", "east", "south"]))
  .option("--workers <n>", translate("arena.cli.workers"), wholeNumber(1, 1024))
  .option("--shard <i/n>", translate("arena.cli.shard"), shard)
  .option("--results <file>", translate("arena.cli.results"))
  .addOption(new Option("--merge <file...>", translate("arena.cli.merge")).conflicts(["seats", "shard", "results"]))
  .addOption(dataDir)
  .addOption(json)
  .addOption(new Option("--csv", translate("arena.cli.csv")).conflicts("json"))
  .action(async (options, command) => (await import("./arena")).run(options, command));

program
  .command("ai-service")
  .description(translate("aiService.about"))
  .requiredOption("--url <url>", translate("aiService.url"))
  .option("--workers <n>", translate("aiService.workers"), wholeNumber(1, 1024))
  .option("--queue <n>", translate("aiService.queue"), wholeNumber(0, 100_000), 64)
  .addOption(json)
  .action(async (options) => (await import("./ai-service")).run(options));

const token = program.command("token").description(translate("bots.cli.token"));

token
  .command("create")
  .description(translate("bots.cli.create"))
  .argument("<name>", translate("bots.cli.name"))
  .addOption(new Option("--players <n>", translate("bots.cli.players")).choices(["3", "4"]).default("4"))
  .addOption(dataDir)
  .addOption(json)
  .action(async (name, options) => (await import("./token")).create(name, options));

token
  .command("list")
  .description(translate("bots.cli.list"))
  .addOption(dataDir)
  .addOption(json)
  .action(async (options) => (await import("./token")).list(options));

token
  .command("revoke")
  .description(translate("bots.cli.revoke"))
  .argument("<name>", translate("bots.cli.name"))
  .addOption(dataDir)
  .addOption(json)
  .action(async (name, options) => (await import("./token")).revoke(name, options));

program
  .command("tail")
  .description(translate("bots.cli.tail"))
  .argument("[bot]", translate("bots.cli.tailBot"))
  .option("--all", translate("bots.cli.tailAll"))
  .addOption(dataDir)
  .addOption(json)
  .action(async (bot, options) => (await import("./tail")).run(bot, options));

program
  .command("drill")
  .description(translate("bots.cli.drill"))
  .argument("<seat>", translate("bots.cli.drillSeat"))
  .addOption(dataDir)
  .addOption(json)
  .action(async (seat, options, command) => (await import("./drill")).run(seat, options, command));

// Piping into `head` is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Refusal) console.error(`tenbou: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError ? error.exitCode && WRONG_CALL : FAILED;
}
