import fc from "fast-check";
import { expect, test } from "vitest";
import { advise, judge } from "../../src-main/analysis/advise";
import { momentsOf } from "../../src-main/analysis/moments";
import { reportOf } from "../../src-main/analysis/report/page";
import { review } from "../../src-main/analysis/review";
import { decisionsOf } from "../../src-main/engine/log-driver";
import { logOf } from "../../src-main/replays/formats/record-log";
import type { Choice } from "../../src-shared/protocol/review";
import { explain } from "../../src-shared/review/explain";
import { isCostly } from "../../src-shared/review/words";
import { discardAction } from "../../src-shared/table/actions";
import { mask } from "../../src-shared/table/mask";
import { parseTiles } from "../../src-shared/tiles/notation";
import { playGame } from "../kit/play";
import { randomRules } from "../kit/random-rules";
import { playedRecord, recordOf } from "../kit/records";
import { deal } from "../kit/round";

const tile = (name: string) => parseTiles(name)[0];
const oneDeal = playedRecord("one deal", "tenhou", { length: "single" });

test.each(["tenhou", "majsoul-3p", "mleague", "duel"] as const)(
  "a seat's masked events give the choices and the moves that the engine had, under %s",
  (preset) => {
    const record = playedRecord("moments", preset);
    const asked: unknown[][] = record.players.map(() => []);
    for (const { game, ask, answer, outranked } of decisionsOf(logOf(record))) {
      const isRiichiTile = game.table.players[ask.seat].riichi === "declared";
      if (ask.actions.length > 1 && ask.kind !== "tenpai" && !outranked && !isRiichiTile)
        asked[ask.seat].push([ask.actions, answer.type]);
    }
    for (const [seat, expected] of asked.entries()) {
      const found = Array.from(momentsOf(record, seat), ({ view, play }) => [view.legal_actions, play.action.type]);
      expect(found).toEqual(expected);
    }
  },
);

test("a review is the same whether or not the log shows the other seats' tiles", () => {
  const own = { ...oneDeal, events: oneDeal.events.map((event) => mask(event, 2)) };
  expect(review(own, 2)).toEqual(review(oneDeal, 2));
  expect(() => review(own, 1)).toThrow("hides the tiles of seat 1");
  expect(() => review(own, 4)).toThrow("seats 0 to 3");
});

test("under any rules, every move is found among its priced choices and is explained", () => {
  const property = fc.property(randomRules, ({ preset, rules }) => {
    const record = recordOf(playGame({ ...rules, length: "single" }, "any rules"), preset);
    for (const { view, play } of momentsOf(record, 0)) {
      const judgement = judge(advise(view), play);
      expect(judgement?.loss).toBeGreaterThanOrEqual(0);
      if (judgement && judgement.choices.length > 1)
        expect(explain(judgement)).not.toMatch(/NaN|undefined|\{\{|review\./);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 12 });
});

test.each([25000, -5000])("breaking a good tenpai is costly at a score of %i", (score) => {
  const round = deal({
    hands: ["234m067p23455s67s"],
    draws: "1z",
    rules: { min_score: null },
    start: { scores: [score, 25000, 25000, 25000] },
  }).play(0, "dahai 3m");
  const [decision] = review(round, 0).decisions;
  expect(isCostly(decision)).toBe(true);
  expect(decision.choices[0]).toMatchObject({ discard: tile("1z"), shanten: 0 });
  expect(explain(decision)).toMatch(/to discarding 3 man\. .*It leaves the hand tenpai/);
});

test("against a riichi, each tile has its danger and the reason", () => {
  const round = deal({ hands: ["1479m258p369s234z", "123456789p23m11z"], draws: "5z 4m 6z 6z 7z" })
    .play(1, "reach", "dahai 4m")
    .play(0, "dahai 5p");
  const [threat] = review(round, 0).decisions.at(-1)?.threats ?? [];
  const danger = (name: string) => threat.tiles.find(({ kind }) => kind === tile(name) >> 1);
  expect(threat).toMatchObject({ seat: 1, riichi: true });
  expect(danger("4m")).toMatchObject({ risk: 0, reason: "genbutsu" });
  expect(danger("1m")?.reason).toBe("suji");
  expect(danger("5p")?.risk).toBeGreaterThan(danger("1m")?.risk ?? 1);
});

const choice = (name: string, figures: Partial<Choice>): Choice => ({
  action: discardAction(tile(name), false),
  discard: tile(name),
  shanten: 1,
  ukeire: { kinds: [], tiles: 20 },
  win_chance: 0.3,
  value: 4000,
  risk: 0,
  risk_cost: 6000,
  price: 1000,
  yaku: [],
  ruled_out: null,
  ...figures,
});

test.each<[Partial<Choice>, string, string]>([
  [{ price: 995 }, "close", "just as good"],
  [{ price: 850, win_chance: 0.26, ukeire: { kinds: [], tiles: 16 } }, "close", "20 useful tiles instead of 16"],
  [{ price: 400, risk: 0.1 }, "inaccuracy", "deals in 0% of the time instead of 10%"],
  [{ price: 100, value: 1000 }, "mistake", "pays about 4,000 instead of 1,000"],
  [{ price: 100 }, "close", "these figures do not bear it out"],
  [{ price: 100, risk: 0.25, value: 6000 }, "mistake", "outweighs a win of about 4,000 instead of 6,000"],
  [{ price: 1200, ruled_out: "discardLeavesNoRoute" }, "close", "leaves no yaku in reach"],
])("a play with %j is graded %s, and the sentence has '%s'", (figures, grade, words) => {
  const played = choice("2m", figures);
  const judgement = judge({ choices: [choice("1m", {}), played], threats: [] }, played);
  expect(judgement?.grade).toBe(grade);
  expect(judgement && explain(judgement)).toContain(words);
});

test("the report holds every decision, keeps names as text, and loads nothing", () => {
  const reviewed = review(oneDeal, 0);
  const page = reportOf(oneDeal, reviewed);
  expect(page.match(/<details/g)).toHaveLength(reviewed.decisions.length);
  expect(page).toContain("Review of &lt;b>P80&lt;/b>");
  expect(page).not.toMatch(/<b>|<script|src=|href="[^#]|url\([^#]/);
  expect(page).toContain('<symbol id="tile-1m"');
});
