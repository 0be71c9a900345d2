import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { DECISION_KINDS } from "../../src-shared/protocol/review";
import type { Statistics } from "../../src-shared/protocol/statistics";
import { roughly } from "../../src-shared/review/explain";
import { aboutTheJudge } from "../../src-shared/review/words";
import { api } from "../connection/api";
import { Button } from "../ui/button";
import { formatPoints } from "../ui/format";
import { useLongTask } from "./long-task";
import { Progress } from "./progress";

const GAMES_AT_A_TIME = 20;

/** What each kind of decision cost in the games that have been reviewed, and a way to review more. */
export function ReviewLosses({
  statistics,
  onReviewed,
}: { statistics: Statistics; onReviewed: () => void }): ReactElement {
  const { t } = useTranslation();
  const { games, losses } = statistics;
  const { done, start, stop } = useLongTask();
  const reviewed = games.filter((game) => game.reviewed).length;
  const next = games.filter((game) => !game.reviewed).slice(-GAMES_AT_A_TIME);
  const worst = Math.max(1, ...DECISION_KINDS.map((kind) => losses[kind].loss));

  async function* reviewNext(): AsyncGenerator<number> {
    for (const [nth, { id, seat }] of next.toReversed().entries()) {
      await api(`/replays/${id}/review/${seat}`);
      yield nth + 1;
    }
  }

  return (
    <section className="card">
      <h3>{t("replays.player.losses")}</h3>
      <p className="muted">{t("replays.player.reviewed", { reviewed, games: games.length })}</p>
      {reviewed > 0 && (
        <table className="grid losses">
          <thead>
            <tr>
              <th>{t("replays.player.kind")}</th>
              <th className="number">{t("replays.player.decisions")}</th>
              <th className="number" colSpan={2}>
                {t("replays.player.lossPerGame")}
              </th>
            </tr>
          </thead>
          <tbody>
            {DECISION_KINDS.map((kind) => (
              <tr key={kind}>
                <th scope="row">{t(`review.kind.${kind}`)}</th>
                <td className="number">{formatPoints(losses[kind].decisions)}</td>
                <td>
                  <progress value={losses[kind].loss} max={worst} aria-hidden />
                </td>
                <td className="number">{roughly(losses[kind].loss / reviewed)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {done !== null && <Progress done={done} total={next.length} onStop={stop} />}
      {done === null && next.length > 0 && (
        <Button onClick={() => start(reviewNext()).then(onReviewed)}>
          {t("replays.player.review", { count: next.length })}
        </Button>
      )}
      <small className="muted">{aboutTheJudge()}</small>
    </section>
  );
}
