import { FolderDown } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ExportedPage, LibraryOverview } from "../../src-shared/protocol/replays";
import { api, useApi } from "../connection/api";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { Failure, Loading } from "../ui/notice";
import { useLongTask } from "./long-task";
import { Progress } from "./progress";

function ExportForm(): ReactElement {
  const { t } = useTranslation();
  const { data: library, error, reload } = useApi<LibraryOverview>("/library");
  const [typed, setTyped] = useState<string | null>(null);
  const [outcome, setOutcome] = useState("");
  const { done, start, stop } = useLongTask();
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!library) return <Loading />;
  const folder = typed ?? library.export_folder;

  async function* exportAll(): AsyncGenerator<number> {
    setOutcome("");
    let page: ExportedPage | undefined;
    let games = 0;
    while (page?.last !== null) {
      const response = await api("/library/export", {
        method: "POST",
        body: JSON.stringify({ folder, after: page?.last }),
      });
      page = (await response.json()) as ExportedPage;
      games += page.written;
      yield games;
    }
    setOutcome(t("replays.cli.export.summary", { folder: page.folder, games }));
  }

  return (
    <>
      <p className="muted">{t("replays.export.hint")}</p>
      <TextField label={t("replays.export.folder")} value={folder} onChange={setTyped} disabled={done !== null} />
      {done === null ? (
        <Button tone="primary" disabled={!folder.trim()} onClick={() => start(exportAll())}>
          {t("replays.export.start", { count: library.games })}
        </Button>
      ) : (
        <Progress done={done} total={library.games} onStop={stop} />
      )}
      {outcome && <p role="status">{outcome}</p>}
    </>
  );
}

export function ExportDialog(): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog title={t("replays.export.title")} trigger={<Button icon={FolderDown}>{t("replays.export.all")}</Button>}>
      <ExportForm />
    </Dialog>
  );
}
