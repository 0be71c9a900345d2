import { Copy } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { MAX_BOT_NAME_LENGTH, PROGRAM_DIALECTS, type ProgramDialect } from "../../src-shared/protocol/lab";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { SelectField, TextField } from "../ui/fields";
import { copyText } from "../ui/transfer";
import { useJob } from "./calls";
import { socketUrl } from "./words";

interface Props {
  onAdded(name: string): void;
  onClose(): void;
}

function Copyable({ text, hint, label }: { text: string; hint: string; label: string }): ReactElement {
  return (
    <div className="lab-copyable">
      <div>
        <code>{text}</code>
        <small className="muted">{hint}</small>
      </div>
      <Button icon={Copy} label={label} onClick={() => copyText(text)} />
    </div>
  );
}

export function Addresses(): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      {(["validate", "ranked"] as const).map((path) => (
        <Copyable
          key={path}
          text={socketUrl(path)}
          hint={t(`lab.connect.${path}`)}
          label={t("lab.connect.copy", { url: socketUrl(path) })}
        />
      ))}
    </>
  );
}

function NameField(props: { value: string; onChange(name: string): void }): ReactElement {
  const { t } = useTranslation();
  return (
    <TextField
      label={t("lab.token.name")}
      required
      autoFocus
      maxLength={MAX_BOT_NAME_LENGTH}
      placeholder="my-bot"
      {...props}
    />
  );
}

export function NewToken({ onAdded, onClose }: Props): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState("");
  const [players, setPlayers] = useState(4);
  const { result, start, isRunning } = useJob<{ name: string; token: string }>();
  async function create(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (await start("/bots/tokens", { name: name.trim(), players })) onAdded(name.trim());
  }
  return (
    <Dialog title={result?.name ?? t("lab.token.new")} onClose={onClose}>
      {result ? (
        <>
          <Copyable text={result.token} hint={t("lab.token.once")} label={t("lab.token.copy")} />
          <h3 className="caption">{t("lab.connect.title")}</h3>
          <Addresses />
        </>
      ) : (
        <form className="stack" onSubmit={create}>
          <NameField value={name} onChange={setName} />
          <SelectField
            label={t("lab.token.players")}
            value={players}
            options={[4, 3]}
            nameOf={String}
            onChange={setPlayers}
          />
          <Button type="submit" tone="primary" disabled={isRunning}>
            {t("lab.token.create")}
          </Button>
        </form>
      )}
    </Dialog>
  );
}

export function NewProgram({ onAdded, onClose }: Props): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState("");
  const [command, setCommand] = useState("");
  const [dialect, setDialect] = useState<ProgramDialect>("mjai.app");
  const { start, isRunning } = useJob();
  async function add(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!(await start("/bots/programs", { name: name.trim(), command, dialect }))) return;
    onAdded(name.trim());
    onClose();
  }
  return (
    <Dialog title={t("lab.program.new")} onClose={onClose}>
      <form className="stack" onSubmit={add}>
        <NameField value={name} onChange={setName} />
        <TextField
          label={t("lab.program.command")}
          hint={t("lab.program.commandHint")}
          required
          spellCheck={false}
          placeholder="python3 /path/to/bot.py"
          value={command}
          onChange={setCommand}
        />
        <SelectField
          stacked
          label={t("lab.program.style")}
          value={dialect}
          options={PROGRAM_DIALECTS}
          nameOf={(option) => t(`lab.program.styles.${option}`)}
          onChange={setDialect}
        />
        <Button type="submit" tone="primary" disabled={isRunning}>
          {t("lab.program.add")}
        </Button>
      </form>
    </Dialog>
  );
}
