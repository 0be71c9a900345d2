import type { ReactElement } from "react";
import { useParams } from "wouter";
import type { Replay } from "../../src-shared/protocol/replays";
import { useApi } from "../connection/api";
import { Viewer } from "../replays/replay-screen";
import { Failure, Loading } from "../ui/notice";

export default function ArenaGameScreen(): ReactElement {
  const { id, game } = useParams<{ id: string; game: string }>();
  const { data: replay, error, reload } = useApi<Replay>(`/arena/${id}/games/${game}`);
  if (error) return <Failure message={error} onRetry={reload} />;
  return replay ? <Viewer replay={replay} /> : <Loading />;
}
