import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { YAKU, YAKUMAN_HAN, type YakuDefinition, type YakuId } from "../../src-shared/scoring/yaku";
import { parseTiles } from "../../src-shared/tiles/notation";
import { TileRow } from "../table/tile";
import { EXAMPLES } from "./examples";
import "./guide.css";

const BASICS = ["turn", "calls", "riichi", "win", "furiten"] as const;

const worthOf = ({ han: [closed] }: YakuDefinition): number => Math.min(closed, YAKUMAN_HAN);
const VALUES = [...new Set(YAKU.map(worthOf))].sort((a, b) => a - b);

function Entry({ id, han: [closed, open] }: Pick<YakuDefinition<YakuId>, "id" | "han">): ReactElement {
  const { t } = useTranslation();
  const sets = EXAMPLES[id]?.split(" ").map((set, nth) => <TileRow key={`${nth}/${set}`} tiles={parseTiles(set)} />);
  return (
    <li className="card">
      <div className="row">
        <strong>{t(`yaku.${id}`)}</strong>
        {open === 0 && <span className="badge">{t("guide.closedOnly")}</span>}
        {open > 0 && open < closed && <span className="badge">{t("guide.whenOpen", { count: open })}</span>}
      </div>
      <p className="muted">{t(`guide.yaku.${id}`)}</p>
      {sets && <div className="example">{sets}</div>}
    </li>
  );
}

export default function YakuGuide(): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <p>{t("guide.lead")}</p>
      <details className="guide">
        <summary>
          <h2>{t("guide.basics.title")}</h2>
        </summary>
        <div className="card">
          {BASICS.map((topic) => (
            <p key={topic}>{t(`guide.basics.${topic}`)}</p>
          ))}
        </div>
      </details>
      {VALUES.map((han) => (
        <details key={han} className="guide" open>
          <summary>
            <h2>{han === YAKUMAN_HAN ? t("game.limit.yakuman") : t("game.han", { count: han })}</h2>
          </summary>
          <ul className="columns">
            {YAKU.filter((yaku) => worthOf(yaku) === han).map((yaku) => (
              <Entry key={yaku.id} id={yaku.id} han={yaku.han} />
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}
