import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../../src-main/engine/game";
import { seededSource, shuffledTiles } from "../../src-main/engine/seeded-source";
import { tilesOf } from "../../src-shared/hand/hand";
import { PRESETS, PRESET_NAMES } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { tileSet } from "../../src-shared/rules/wall";
import { apply, fold } from "../../src-shared/table/apply";
import { claimActions, turnActions } from "../../src-shared/table/legal";
import { mask } from "../../src-shared/table/mask";
import { type TableState, emptyTable } from "../../src-shared/table/state";
import { NORTH, sortTiles, tileOf } from "../../src-shared/tiles/tile";
import { anyLegal, dice, eager, playGame } from "../kit/play";
import { randomRules } from "../kit/random-rules";

/** Under some rules the dealer stays for ever. */
const MOST_ROUNDS = 12;

const anyRules = fc.oneof(
  fc.constantFrom(...PRESET_NAMES).map((name): Rules => PRESETS[name]),
  randomRules.map(({ rules }) => rules),
);

/** Calls `check` at each decision, and after each round. */
function forRandomGames(numRuns: number, watch: (game: Game) => () => void): void {
  fc.assert(
    fc.property(anyRules, fc.hexaString(), fc.constantFrom(eager, eager, anyLegal), (rules, seed, style) => {
      const game = new Game(rules, seededSource(seed, rules));
      const [policy, check] = [style(dice(seed)), watch(game)];
      for (let round = 0; round < MOST_ROUNDS && game.status !== "finished"; round++) {
        game.deal();
        for (check(); game.asks.length > 0; check()) game.act(game.asks[0].seat, policy(game.asks[0], game));
      }
    }),
    { seed: 1, numRuns },
  );
}

function tilesOnTable({ players, indicators }: TableState): number[] {
  const held = players.flatMap(({ hand, melds, river, kita }) => [
    ...tilesOf(hand),
    ...melds.flatMap(({ tiles }) => tiles),
    ...river.filter(({ called }) => !called).map(({ tile }) => tile),
    ...Array(kita).fill(tileOf(NORTH)),
  ]);
  return [...held, ...indicators];
}

test("tiles are conserved", () => {
  forRandomGames(150, ({ rules, table }) => () => {
    if (table.results.length === 0) return;
    const { tiles } = tileSet(rules);
    const shown = tilesOnTable(table);
    expect(shown.length - table.indicators.length + table.live + rules.dead_wall).toBe(tiles.length);
    const rest = [...tiles];
    for (const tile of shown) expect(rest.splice(rest.indexOf(tile), 1)).toEqual([tile]);
  });
});

test("points are conserved", () => {
  forRandomGames(150, ({ rules, table }) => () => {
    const total = table.scores.reduce((sum, score) => sum + score, table.sticks * rules.riichi_stick);
    if (total !== rules.start_points * rules.players) expect.fail(`The table holds ${total} points`);
  });
});

test("the fold of the log is the live table, and both survive JSON", () => {
  forRandomGames(40, ({ events, table }) => () => {
    if (table.results.length > 0) expect(fold(JSON.parse(JSON.stringify(events)))).toEqual(table);
  });
});

test("a seat that sees only its masked events works out the actions that it is offered", () => {
  forRandomGames(40, (game) => {
    const views = game.table.scores.map(() => emptyTable([]));
    let told = 0;
    return () => {
      for (const event of game.events.slice(told)) views.forEach((view, seat) => apply(view, mask(event, seat)));
      told = game.events.length;
      for (const { seat, kind, actions } of game.asks) {
        if (kind !== "tenpai")
          expect(
            kind === "turn" ? turnActions(views[seat], game.rules) : claimActions(views[seat], game.rules, seat),
          ).toEqual(actions);
      }
    };
  });
});

test("a seed gives each round its own wall, and the same game every time", () => {
  const rules = PRESETS.tenhou;
  expect(shuffledTiles("seed", 0, rules)).not.toEqual(shuffledTiles("seed", 1, rules));
  expect(sortTiles(shuffledTiles("seed", 0, rules))).toEqual(tileSet(rules).tiles);
  expect(playGame(rules, "seed").events).toEqual(playGame(rules, "seed").events);
});

test("the shuffle never changes, since saved games resume from their seeds", () => {
  expect(shuffledTiles("seed", 0, PRESETS.tenhou).slice(0, 12)).toMatchInlineSnapshot(`
    [
      16,
      10,
      2,
      66,
      10,
      18,
      30,
      54,
      62,
      34,
      50,
      2,
    ]
  `);
});
