import type { ReactElement } from "react";
import { useParams } from "wouter";
import type { Replay } from "../../src-shared/protocol/replays";
import { useApi } from "../connection/api";
import { Failure, Loading } from "../ui/notice";
import { Viewer } from "../viewer/viewer";

export default function ArenaGameScreen(): ReactElement {
  const { id, game } = useParams<{ id: string; game: string }>();
  const path = `/arena/${id}/games/${game}`;
  const { data: replay, error, reload } = useApi<Replay>(path);
  if (error) return <Failure message={error} onRetry={reload} />;
  return replay ? <Viewer replay={replay} path={path} /> : <Loading />;
}
