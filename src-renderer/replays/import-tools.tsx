import { fromEvent } from "file-selector";
import { ClipboardPaste, FileUp, FolderUp } from "lucide-react";
import { type ChangeEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../ui/button";
import { Closes, Dialog } from "../ui/dialog";
import { importFiles, importText } from "./importing";

/** A folder holds the system's own files too. */
const logsAmong = (files: readonly unknown[]): File[] =>
  files.filter((file) => file instanceof File).filter(({ name }) => !name.startsWith("."));

/** Imports whatever is dropped or pasted on the page. True while files are held over it. */
function useDropAndPaste(): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const on = <Type extends keyof DocumentEventMap>(
      type: Type,
      listener: (event: DocumentEventMap[Type]) => void,
    ): void => document.addEventListener(type, listener, { signal: stop.signal });
    const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
    on("dragover", (event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setHovering(true);
    });
    on("dragleave", ({ relatedTarget }) => relatedTarget || setHovering(false));
    on("drop", async (event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setHovering(false);
      importFiles(logsAmong(await fromEvent(event)));
    });
    on("paste", ({ target, clipboardData }) => {
      if (!clipboardData || (target as Element).closest("input, textarea")) return;
      const text = clipboardData.getData("text");
      if (clipboardData.files.length > 0) importFiles([...clipboardData.files]);
      else if (text.trim()) importText(text);
    });
    return () => stop.abort();
  }, []);
  return hovering;
}

function Picker({ folder }: { folder: boolean }): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const picked = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    importFiles(logsAmong([...(target.files ?? [])]));
    target.value = "";
  };
  return (
    <>
      <input ref={input} type="file" hidden multiple onChange={picked} {...(folder && { webkitdirectory: "" })} />
      <Button
        tone={folder ? undefined : "primary"}
        icon={folder ? FolderUp : FileUp}
        onClick={() => input.current?.click()}
      >
        {t(folder ? "replays.import.folder" : "replays.import.files")}
      </Button>
    </>
  );
}

function Paste(): ReactElement {
  const { t } = useTranslation();
  const [text, setText] = useState("");
  return (
    <Dialog
      title={t("replays.import.pasteTitle")}
      trigger={<Button icon={ClipboardPaste}>{t("replays.import.paste")}</Button>}
      onClose={() => setText("")}
      footer={
        <Closes>
          <Button tone="primary" disabled={!text.trim()} onClick={() => importText(text)}>
            {t("replays.import.submit")}
          </Button>
        </Closes>
      }
    >
      <label className="field stacked">
        <span className="muted">{t("replays.import.pasteHint")}</span>
        {/* biome-ignore lint/a11y/noAutofocus: the dialog is opened in order to paste here */}
        <textarea className="input" rows={8} autoFocus value={text} onChange={({ target }) => setText(target.value)} />
      </label>
    </Dialog>
  );
}

export function ImportTools(): ReactElement {
  const { t } = useTranslation();
  const hovering = useDropAndPaste();
  return (
    <>
      <Picker folder={false} />
      <Picker folder />
      <Paste />
      {hovering && <div className="drop-here">{t("replays.import.drop")}</div>}
    </>
  );
}
