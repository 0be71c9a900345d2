import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { formatChance } from "../../src-shared/i18n/format";
import type { Threat } from "../../src-shared/protocol/review";
import { dangerOf, threatTitle } from "../../src-shared/review/words";
import { type Kind, tileOf } from "../../src-shared/tiles/tile";
import { TileView } from "../table/tile";
import "./review.css";

const DANGEROUS = 0.075;

function Against({ threat, name }: { threat: Threat; name: string }): ReactElement {
  const { t } = useTranslation();
  const [pointed, setPointed] = useState<Kind | null>(null);
  const explained = threat.tiles.find(({ kind }) => kind === pointed);
  return (
    <section className="box dangers">
      <h2 className="caption clip">{threatTitle(threat, name)}</h2>
      <div>
        {threat.tiles.map((danger) => {
          const point = (): void => setPointed(danger.kind);
          return (
            <button
              key={danger.kind}
              type="button"
              aria-label={dangerOf(danger)}
              onPointerEnter={point}
              onFocus={point}
            >
              <TileView tile={tileOf(danger.kind)} />
              <span className={danger.risk === 0 ? "gain" : danger.risk >= DANGEROUS ? "loss" : undefined}>
                {formatChance(danger.risk)}
              </span>
              <span className="muted">{t(`review.danger.mark.${danger.reason}`)}</span>
            </button>
          );
        })}
      </div>
      <small className="muted">{explained ? dangerOf(explained) : t("review.danger.hint")}</small>
    </section>
  );
}

/** For each threat, how likely each tile in the hand is to deal in, and why. */
export function Dangers({ threats, names }: { threats: readonly Threat[]; names: readonly string[] }): ReactElement {
  return (
    <>
      {threats.map((threat) => (
        <Against key={threat.seat} threat={threat} name={names[threat.seat]} />
      ))}
    </>
  );
}
