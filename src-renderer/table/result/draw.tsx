import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { handOf } from "../../../src-shared/hand/hand";
import { waits } from "../../../src-shared/hand/waits";
import type { Ryukyoku } from "../../../src-shared/table/events";
import { tileOf } from "../../../src-shared/tiles/tile";
import { TileRow } from "../tile";

export function DrawView({ draw, names }: { draw: Ryukyoku; names: readonly string[] }): ReactElement {
  const { t } = useTranslation();
  const shown = draw.hands.flatMap((tiles, seat) => (tiles ? [{ tiles, seat }] : []));
  return (
    <article className="draw">
      <h2>
        {t(`game.draw.${draw.reason}`)}
        {draw.actor !== null && ` · ${names[draw.actor]}`}
      </h2>
      {draw.reason === "exhaustive_draw" && shown.length === 0 && (
        <p className="muted">{t("table.result.nobodyTenpai")}</p>
      )}
      {shown.map(({ tiles, seat }) => {
        // A hand that has drawn, as for nine terminals, waits on nothing.
        const waiting = tiles.length % 3 === 1 ? waits(handOf(tiles)).map((kind) => tileOf(kind)) : [];
        return (
          <div key={seat} className="stack">
            <span className="row shown-indicators">
              {waiting.length > 0 ? t("table.result.tenpai", { name: names[seat] }) : names[seat]}
              <TileRow tiles={waiting} />
            </span>
            <TileRow tiles={tiles} className="shown-hand" />
          </div>
        );
      })}
    </article>
  );
}
