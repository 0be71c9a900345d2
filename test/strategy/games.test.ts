import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../../src-main/engine/game";
import { firstRound } from "../../src-main/engine/progress";
import { seededSource } from "../../src-main/engine/seeded-source";
import { decide, priceOptions } from "../../src-main/strategy/decide";
import { readTable } from "../../src-main/strategy/defense/defense-model";
import type { StrategySettings } from "../../src-main/strategy/options";
import { spareKinds, usefulDraws } from "../../src-main/strategy/search/moves";
import type { PublicGameView } from "../../src-main/strategy/view";
import { handOf } from "../../src-shared/hand/hand";
import { shanten } from "../../src-shared/hand/shanten";
import { shantenWithout, ukeire } from "../../src-shared/hand/waits";
import { levelSchema } from "../../src-shared/protocol/client";
import { PRESETS, PRESET_NAMES } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { tileSet } from "../../src-shared/rules/wall";
import { sameAction } from "../../src-shared/table/actions";
import { fold } from "../../src-shared/table/apply";
import type { RoundStart } from "../../src-shared/table/events";
import { mask } from "../../src-shared/table/mask";
import { ALL_KINDS, kindOf } from "../../src-shared/tiles/tile";
import { playOut } from "../kit/play";
import { randomRules } from "../kit/random-rules";

const SLOW = 120_000;

/** One round, with every seat deciding from its masked view. */
function playRound(
  choice: Rules,
  seed: string,
  move: (view: PublicGameView, game: Game) => ReturnType<typeof decide>,
  start?: Partial<RoundStart>,
): Game {
  const rules = { ...choice, length: "single" } as const;
  return playOut(
    new Game(rules, seededSource(seed, rules), { ...firstRound(rules), ...start }),
    ({ seat, actions }, game) =>
      move(
        { player: seat, rules, table: fold(game.events.map((event) => mask(event, seat))), legal_actions: actions },
        game,
      ),
  );
}

const checked = (settings: StrategySettings) => (view: PublicGameView) => {
  const before = JSON.stringify(view.table);
  const options = priceOptions(view, settings);
  const action = decide(view, settings);
  if ((settings.level ?? "strong") === "strong") expect(options[0].action).toEqual(action);
  expect(view.legal_actions.filter((legal) => !options.some((option) => sameAction(option.action, legal)))).toEqual([]);
  // JSON turns a number that is not finite into null.
  expect(JSON.stringify([options, readTable(view)]).replace(/"(discard|ruledOut)":null/g, "")).not.toContain("null");
  expect(options.filter(({ winChance }) => winChance < 0 || winChance > 1)).toEqual([]);
  expect(JSON.stringify(view.table)).toBe(before);
  return action;
};

test.each(PRESET_NAMES)(
  "under %s, most rounds are won",
  (preset) => {
    const rounds = [0, 1, 2, 3, 4].map((nth) => playRound(PRESETS[preset], `${preset}:${nth}`, (view) => decide(view)));
    expect(rounds.filter(({ table }) => table.results[0].type === "hora").length).toBeGreaterThanOrEqual(3);
  },
  SLOW,
);

test(
  "under any rules, scores and settings, every legal action has a finite price, and full strength plays the best",
  () => {
    const settings = fc.record(
      { level: fc.constantFrom(...levelSchema.options), quick: fc.boolean() },
      { requiredKeys: [] },
    );
    const score = fc.constantFrom(-30000, 0, 500, 25000, 90000);
    fc.assert(
      fc.property(
        randomRules,
        fc.nat(),
        settings,
        fc.array(score, { minLength: 4, maxLength: 4 }),
        ({ rules }, seed, chosen, scores) => {
          playRound(rules, `${seed}`, checked(chosen), { scores: scores.slice(0, rules.players) });
        },
      ),
      { seed: 1, numRuns: 20 },
    );
  },
  SLOW,
);

test(
  "what the other seats hold makes no difference, and neither does a trip through JSON",
  () => {
    playRound(PRESETS.tenhou, "fair", (view, { table }) => {
      const options = priceOptions(JSON.parse(JSON.stringify(view)));
      expect(priceOptions({ ...view, table })).toEqual(options);
      return options[0].action;
    });
  },
  SLOW,
);

test("the search's own ukeire and spare tiles agree with shanten", () => {
  // Two suits and the winds, so that hands are near a win.
  const pool = tileSet(PRESETS.wrc).tiles.filter((tile) => kindOf(tile) >= 9 && kindOf(tile) < 31);
  fc.assert(
    fc.property(
      fc.shuffledSubarray(pool, { minLength: 14, maxLength: 14 }),
      fc.constantFrom(0, 3, 9),
      (tiles, melded) => {
        const [drawn, waiting] = [handOf(tiles.slice(melded)), handOf(tiles.slice(melded + 1))];
        fc.pre(shanten(drawn) >= 0);
        expect(usefulDraws(waiting, shanten(waiting))).toEqual(ukeire(waiting));
        const spare = ALL_KINDS.filter(
          (kind) => drawn.counts[kind] > 0 && shantenWithout(drawn, kind) === shanten(drawn),
        );
        expect(spareKinds(drawn, shanten(drawn))).toEqual(spare);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
