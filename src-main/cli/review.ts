import { existsSync } from "node:fs";
import { basename } from "node:path";
import { printable } from "../../src-shared/i18n/printable";
import { Refusal, refusedAt } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import type { GameRecord } from "../../src-shared/protocol/replays";
import type { Review, ReviewedDecision } from "../../src-shared/protocol/review";
import { explain, roughly } from "../../src-shared/review/explain";
import { aboutTheJudge, costliestOf, isCostly, namesOf, summaryOf, whereOf } from "../../src-shared/review/words";
import { mjaiName } from "../../src-shared/tiles/notation";
import { type Kind, tileOf } from "../../src-shared/tiles/tile";
import { reportOf } from "../analysis/report/page";
import { review } from "../analysis/review";
import { bytesAt } from "../replays/formats/read";
import { readRecords } from "../replays/formats/record";
import { saveText } from "../replays/save-text";
import type { LibraryOptions } from "./library-option";
import { progressBar } from "./progress";

interface Options extends LibraryOptions {
  seat?: number;
  player?: string;
  top?: number;
  html?: string;
}

interface Subject {
  record: GameRecord;
  ownSeat: number | null;
}

const GAME_ID = /^[0-9a-f]{16,32}$/;

function fromFile(file: string): Subject {
  const [record, ...others] = readRecords(bytesAt(file), basename(file));
  if (others.length > 0) throw new Refusal("log.severalGames", { games: others.length + 1 });
  for (const message of record.imported?.notes ?? []) console.error(translate("cli.verify.note", { file, message }));
  return { record, ownSeat: null };
}

async function fromLibrary(id: string, options: LibraryOptions): Promise<Subject> {
  const { requireLibrary, savedGame, withLibrary } = await import("./library-option");
  requireLibrary(options);
  return withLibrary(options, (library) => ({ ownSeat: savedGame(library, id).you, record: library.record(id) }));
}

function seatOf(player: string, { players }: GameRecord): number {
  const names = namesOf(players);
  const seat = names.indexOf(player);
  if (seat < 0 || seat !== names.lastIndexOf(player))
    throw new Refusal("review.refusals.noSuchPlayer", { player, names: printable(names.join(", ")) });
  return seat;
}

function paragraph(decision: ReviewedDecision): string {
  const parts = { where: whereOf(decision), grade: translate(`review.grade.${decision.grade}`) };
  return `${translate("review.cli.decision", { ...parts, loss: roughly(decision.loss) })}\n  ${explain(decision)}`;
}

function asText({ players }: GameRecord, reviewed: Review, listed: readonly ReviewedDecision[]): string {
  const title = translate("review.report.title", { name: printable(namesOf(players)[reviewed.seat]) });
  return [title, ...listed.filter(isCostly).map(paragraph), summaryOf(reviewed), aboutTheJudge()].join("\n\n");
}

/** Tiles go by their MJAI names, which a script can read without our numbering. */
function asJson(reviewed: Review, listed: readonly ReviewedDecision[]): string {
  const decisions = listed.map((decision) => ({ ...decision, explanation: explain(decision) }));
  return JSON.stringify({ ...reviewed, judge: aboutTheJudge(), decisions }, (key, value) => {
    if (value === null) return value;
    if (key === "pai" || key === "discard") return mjaiName(value);
    if (key === "consumed") return value.map(mjaiName);
    if (key === "kinds") return value.map((kind: Kind) => mjaiName(tileOf(kind)));
    return key === "kind" && typeof value === "number" ? mjaiName(tileOf(value)) : value;
  });
}

export async function run(file: string, options: Options): Promise<void> {
  const { record, ownSeat } =
    GAME_ID.test(file) && !existsSync(file)
      ? await fromLibrary(file, options)
      : refusedAt(
          "log.inFile",
          () => ({ file }),
          () => fromFile(file),
        );
  const { player, top, html, json } = options;
  const seat = player === undefined ? options.seat ?? ownSeat ?? record.imported?.seat ?? 0 : seatOf(player, record);
  const bar = progressBar(record.events.length);
  let reviewed: Review;
  try {
    reviewed = review(record, seat, (position) => bar.update(position));
  } finally {
    bar.stop();
  }
  if (html !== undefined) {
    saveText(reportOf(record, reviewed), html);
    console.error(translate("review.cli.written", { file: html }));
  }
  const listed = top === undefined ? reviewed.decisions : costliestOf(reviewed).slice(0, top);
  if (json) console.log(asJson(reviewed, listed));
  else if (html !== undefined && top === undefined) console.log(summaryOf(reviewed));
  else console.log(asText(record, reviewed, listed));
}
