import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { EXPORT_FORMATS } from "../../src-shared/protocol/log-formats";
import { api } from "../connection/api";
import { Button } from "../ui/button";
import { toast } from "../ui/toast";
import { saveFile } from "../ui/transfer";

/** Saves what the host sends, under the name that it gives. A failure is shown as a toast. */
export function download(path: string): Promise<void> {
  return api(path)
    .then(async (response) => {
      const [, name] = `${response.headers.get("Content-Disposition")}`.split('"');
      saveFile(name, await response.blob());
    })
    .catch(({ message }: Error) => toast(message));
}

export function Downloads({ id }: { id: string }): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="row">
      {EXPORT_FORMATS.map((format) => (
        <Button key={format} small icon={Download} onClick={() => download(`/replays/${id}/file/${format}`)}>
          {t(`replays.download.${format}`)}
        </Button>
      ))}
    </div>
  );
}
