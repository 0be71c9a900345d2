/** Hanchan of uniformly random legal actions, with the full list of them at each decision and the log kept. */
import Majiang from "@kobalab/majiang-core";
import { PRESETS } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { type Dice, anyLegal, dice, playGame } from "../kit/play";
import { MajiangTable, PASS, RIICHI } from "./majiang-table";
import { type BenchOptions, type Result, rate, sideBySide } from "./measure";

class RandomTable extends MajiangTable {
  constructor(private readonly roll: Dice) {
    super(Majiang.rule());
  }

  protected choose(legal: Majiang.Reply[][]): Majiang.Reply[] {
    return legal.map((replies) => {
      const reply = replies.length > 0 ? replies[this.roll(replies.length)] : PASS;
      if (reply !== RIICHI) return reply;
      const discards = this.allow_lizhi() || [];
      return { dapai: `${discards[this.roll(discards.length)]}*` };
    });
  }
}

export function randomGames(seed: string, rules: Rules): () => number {
  const policy = anyLegal(dice(seed));
  let played = 0;
  return () => {
    for (let nth = 0; nth < 10; nth++) playGame(rules, `${seed} ${played++}`, policy);
    return 10;
  };
}

export function run({ seed }: BenchOptions): Result[] {
  const roll = dice(seed);
  const peerGame = (): number => {
    new RandomTable(roll).do_sync();
    return 1;
  };
  const [ours, peer, three] = sideBySide(
    [randomGames(seed, PRESETS.tenhou), peerGame, randomGames(seed, PRESETS["tenhou-3p"])],
    4,
  );
  return [rate("games", "hanchan/s", ours, peer), rate("games/3p", "hanchan/s", three)];
}
