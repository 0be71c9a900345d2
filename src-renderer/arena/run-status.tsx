import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { ArenaPlan, ArenaRunSummary } from "../../src-shared/protocol/arena";
import { rulesTitle } from "../rules/words";
import { formatPoints } from "../ui/format";
import { playerNames } from "./colours";

/** As in "rule-based · random ×3". */
export function matchTitle({ seats }: ArenaPlan): string {
  return playerNames(seats)
    .map((name) => {
      const count = seats.filter((other) => other === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    })
    .join(" · ");
}

export function RunStatus({ run: { plan, played, status } }: { run: ArenaRunSummary }): ReactElement {
  const { t } = useTranslation();
  const progress = t("arena.screen.progress", { played: formatPoints(played), games: formatPoints(plan.games) });
  const terms = { rules: rulesTitle(plan.preset, plan.rules.length), seed: plan.seed };
  return (
    <div className="run-status">
      <div className="row spread muted">
        <span className="clip">{t("arena.screen.terms", terms)}</span>
        <span className="row">
          {progress}
          <span className={`badge ${status}`}>{t(`arena.screen.status.${status}`)}</span>
        </span>
      </div>
      {status !== "finished" && <progress value={played} max={plan.games} aria-label={progress} />}
    </div>
  );
}
