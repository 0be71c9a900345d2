import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { navigate } from "wouter/use-browser-location";
import type { Replay } from "../../src-shared/protocol/replays";
import { ask } from "../connection/socket";
import { chosenName } from "../start/enter";
import { Button } from "../ui/button";
import type { Playhead } from "../viewer/playhead";

export function PlayFromHere({ replay, playhead }: { replay: Replay; playhead: Playhead }): ReactElement {
  const { t } = useTranslation();
  const { position, seat } = playhead;
  const isOver = ["hora", "ryukyoku", "end_game"].includes(replay.events[position].type);
  const takeOver = async (): Promise<void> => {
    if (await ask({ type: "play_from_here", name: chosenName(), replay_id: replay.id, position, seat })) navigate("/");
  };
  return (
    <Button tone="primary" disabled={isOver} onClick={takeOver}>
      {t("replays.viewer.playFromHere")}
    </Button>
  );
}
