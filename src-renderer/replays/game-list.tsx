import { type ReactElement, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { REPLAY_PAGE, type ReplaySummary } from "../../src-shared/protocol/replays";
import { useApi } from "../connection/api";
import { Button } from "../ui/button";
import { Failure, Loading } from "../ui/notice";
import { SavedGame } from "./saved-game";

interface ListProps {
  /** That of `/api/replays`. */
  query: string;
  after?: string;
  whenEmpty?: ReactNode;
}

/** One page of games, which draws the next below itself when it is asked for. */
export function GameList({ query, after, whenEmpty }: ListProps): ReactElement {
  const { t } = useTranslation();
  const { data: games, error, reload } = useApi<ReplaySummary[]>(`/replays?${query}${after ? `&after=${after}` : ""}`);
  const [continued, setContinued] = useState(false);
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!games) return <Loading />;
  const last = games.at(REPLAY_PAGE - 1);
  return (
    <>
      {games.length === 0 && whenEmpty}
      {games.map((game) => (
        <SavedGame key={game.id} listed={game} />
      ))}
      {last && continued && <GameList query={query} after={last.id} />}
      {last && !continued && <Button onClick={() => setContinued(true)}>{t("replays.library.more")}</Button>}
    </>
  );
}
