import { translate } from "../../src-shared/i18n/translate";
import type { Rules } from "../../src-shared/rules/schema";
import type { FuPart } from "../../src-shared/scoring/fu";
import { tsumoShare, winPoints } from "../../src-shared/scoring/points";
import { type Score, scoreWin } from "../../src-shared/scoring/score";
import type { Win } from "../../src-shared/scoring/win";
import { type StatedWin, statedWin } from "../../src-shared/table/stated-win";
import { whyNoScore } from "../../src-shared/table/why-not";
import { kindName } from "../../src-shared/tiles/notation";
import { rulesNamed } from "./rules-option";

const row = (name: string, value: string): string => `  ${name.padEnd(32)}${value.padStart(7)}`;

function yakuRows({ yaku }: Score): string[] {
  return yaku.map(({ id, han }) => row(translate(`yaku.${id}`), translate("game.han", { count: han })));
}

function fuRows(parts: readonly FuPart[]): string[] {
  return parts.map(({ id, fu, kind }) =>
    row(
      `${translate(`game.fuPart.${id}`)} ${kind === undefined ? "" : kindName(kind)}`,
      translate("game.fu", { count: fu }),
    ),
  );
}

function value({ han, fu, yakuman, limit }: Score): string {
  if (yakuman > 0)
    return yakuman > 1 ? translate("game.yakumanTimes", { count: yakuman }) : translate("game.limit.yakuman");
  return translate("cli.score.value", { han, fu }) + (limit ? ` (${translate(`game.limit.${limit}`)})` : "");
}

function payment({ tsumo, seatWind }: Win, { base }: Score, points: number, rules: Rules): string {
  if (!tsumo) return translate("cli.score.ron", { points });
  const each = tsumoShare(base, seatWind === 0, false, rules);
  if (seatWind === 0) return translate("cli.score.dealerTsumo", { points, each });
  const dealer = tsumoShare(base, false, true, rules);
  return translate(rules.players === 2 ? "cli.score.dealerPays" : "cli.score.otherTsumo", { points, dealer, each });
}

export async function run(hand: string, options: StatedWin & { rules: string; json?: boolean }): Promise<void> {
  const { rules } = await rulesNamed(options.rules);
  const win = statedWin(hand, options, rules);
  const fuParts: FuPart[] = [];
  const score = scoreWin(win, rules, fuParts);
  if (!score) {
    const reason = translate(`illegal.${whyNoScore(win, rules)}`);
    console.log(
      options.json
        ? JSON.stringify({ han: 0, fu: 0, points: 0, yaku: [], reason })
        : translate("cli.score.noWin", { reason }),
    );
    return;
  }
  const { han, fu, yaku, limit } = score;
  const points = winPoints(score.base, win.seatWind === 0, win.tsumo, rules);
  const breakdown = score.yakuman > 0 ? yakuRows(score) : [...yakuRows(score), "", ...fuRows(fuParts)];
  const lines = [...breakdown, "", `${value(score)}: ${payment(win, score, points, rules)}`];
  console.log(options.json ? JSON.stringify({ han, fu, points, yaku, limit }) : lines.join("\n"));
}
