import { Download, Play, Square, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { ArenaRun } from "../../src-shared/protocol/arena";
import { Button } from "../ui/button";
import { Closes, Dialog } from "../ui/dialog";
import { saveFile } from "../ui/transfer";
import { command } from "./calls";

export function RunActions({ run, onChange }: { run: ArenaRun; onChange: () => void }): ReactElement {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { id, plan, status, report } = run;

  async function saveCsv(): Promise<void> {
    const response = await command("GET", `/${id}/csv`);
    if (response) saveFile(`arena-${id}.csv`, await response.blob());
  }

  const saveJson = (): void => saveFile(`arena-${id}.json`, new Blob([JSON.stringify({ ...report, seed: plan.seed })]));

  const confirmation = (
    <>
      <Closes>
        <Button>{t("arena.screen.keep")}</Button>
      </Closes>
      <Button tone="danger" onClick={() => command("DELETE", `/${id}`).then((done) => done && navigate("/arena"))}>
        {t("arena.screen.delete")}
      </Button>
    </>
  );

  return (
    <div className="row">
      {status === "running" && (
        <Button icon={Square} onClick={() => command("POST", `/${id}/stop`).then(onChange)}>
          {t("arena.screen.stop")}
        </Button>
      )}
      {status === "stopped" && (
        <Button tone="primary" icon={Play} onClick={() => command("POST", `/${id}/continue`).then(onChange)}>
          {t("arena.screen.continue")}
        </Button>
      )}
      <Button icon={Download} disabled={report.sets === 0} onClick={saveCsv}>
        {t("arena.screen.csv")}
      </Button>
      <Button icon={Download} disabled={report.sets === 0} onClick={saveJson}>
        {t("arena.screen.json")}
      </Button>
      <Dialog
        title={t("arena.screen.deleteRun")}
        trigger={<Button tone="quiet" icon={Trash2} label={t("arena.screen.deleteRun")} />}
        footer={confirmation}
      >
        <p>{t("arena.screen.deleteWarning")}</p>
      </Dialog>
    </div>
  );
}
