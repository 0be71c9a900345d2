import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { formatList } from "../../src-shared/i18n/format";
import type { Advice, Choice, Judgement } from "../../src-shared/protocol/review";
import { choiceName } from "../../src-shared/review/explain";
import { FIGURES, actionWord, figuresOf, isCostly, tilesOfChoice } from "../../src-shared/review/words";
import { tileLabel } from "../../src-shared/tiles/label";
import { tileOf } from "../../src-shared/tiles/tile";
import { TileRow } from "../table/tile";
import { Button } from "../ui/button";
import "./review.css";

const SHOWN_AT_FIRST = 4;

function Row({ choice, played, tone }: { choice: Choice; played: boolean; tone?: string }): ReactElement {
  const { t } = useTranslation();
  const figures = figuresOf(choice);
  const details: Partial<typeof figures> = {
    ukeire: formatList(choice.ukeire.kinds.map((kind) => tileLabel(tileOf(kind)))),
    value: formatList(choice.yaku.map((id) => t(`yaku.${id}`))),
  };
  return (
    <tr aria-current={played}>
      <th scope="row" title={choiceName(choice)}>
        <span className="choice">
          <TileRow tiles={tilesOfChoice(choice)} />
          <span>
            {actionWord(choice)}
            {played && <small>{t("review.played")}</small>}
            {choice.ruled_out && (
              <small title={t(`strategy.ruledOut.${choice.ruled_out}`)}>{t("review.ruledOut")}</small>
            )}
          </span>
        </span>
      </th>
      {FIGURES.map((figure) => (
        <td key={figure} className={figure === "price" ? tone : undefined} title={details[figure]}>
          {figures[figure]}
        </td>
      ))}
    </tr>
  );
}

/** The priced choices of one decision. Of a judged one, the choice that was played is always on show. */
export function Choices({ advice }: { advice: Advice | Judgement }): ReactElement {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const { choices } = advice;
  const played = "played" in advice ? advice.played : null;
  const playedTone = "grade" in advice && isCostly(advice) ? "loss" : undefined;
  const shown = [...choices.entries()].filter(([nth]) => showsAll || nth < SHOWN_AT_FIRST || nth === played);
  return (
    <section className="box choices">
      <table>
        <thead>
          <tr>
            {(["choice", ...FIGURES] as const).map((column) => (
              <th key={column}>{t(`review.column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([nth, choice]) => (
            <Row
              key={nth}
              choice={choice}
              played={nth === played}
              tone={nth === 0 ? "gain" : nth === played ? playedTone : undefined}
            />
          ))}
        </tbody>
      </table>
      {(showsAll || shown.length < choices.length) && (
        <Button small tone="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("review.fewerChoices") : t("review.allChoices", { count: choices.length })}
        </Button>
      )}
    </section>
  );
}
