import { FileText } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "wouter";
import type { Replay } from "../../src-shared/protocol/replays";
import { useApi } from "../connection/api";
import { SecondOpinion } from "../lab/second-opinion";
import { Button } from "../ui/button";
import { Failure, Loading } from "../ui/notice";
import { Viewer } from "../viewer/viewer";
import { Downloads, download } from "./downloads";
import { Placings } from "./placings";
import { PlayFromHere } from "./play-from-here";
import "./replays.css";

function Details({ replay, seat }: { replay: Replay; seat: number }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <section className="box">
        <h2 className="caption">{t("table.final.title")}</h2>
        <Placings game={replay} />
      </section>
      <section className="box">
        <h2 className="caption">{t("replays.download.title")}</h2>
        <Downloads id={replay.id} />
        <Button icon={FileText} onClick={() => download(`/replays/${replay.id}/report/${seat}`)}>
          {t("review.download")}
        </Button>
      </section>
    </>
  );
}

export default function ReplayScreen(): ReactElement {
  const { id } = useParams<{ id: string }>();
  const path = `/replays/${encodeURIComponent(id)}`;
  const { data: replay, error, reload } = useApi<Replay>(path);
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!replay) return <Loading />;
  return (
    <Viewer
      replay={replay}
      path={path}
      action={(playhead) => <PlayFromHere replay={replay} playhead={playhead} />}
      about={({ position, seat }) => <SecondOpinion replay={replay.id} seat={seat} position={position} />}
      details={({ seat }) => <Details replay={replay} seat={seat} />}
    />
  );
}
