import { Check, Minus, X } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { ValidationResult } from "../../src-shared/protocol/bot";
import type { BotStatus, DrillResult } from "../../src-shared/protocol/lab";
import { api } from "../connection/api";
import { Button } from "../ui/button";
import { Closes, Dialog } from "../ui/dialog";
import { SwitchField } from "../ui/fields";
import { toast } from "../ui/toast";
import { Addresses } from "./add-bot";
import { useJob } from "./calls";
import { Waiting } from "./parts";
import { sentence } from "./words";

const MARKS = {
  passed: <Check className="gain" />,
  failed: <X className="loss" />,
  skipped: <Minus className="muted" />,
};

function DrillResults({ results }: { results: readonly DrillResult[] }): ReactElement {
  const { t } = useTranslation();
  const count = (wanted: string): number => results.filter(({ outcome }) => outcome === wanted).length;
  const total = t("bots.drills.total", { passed: count("passed"), failed: count("failed") });
  return (
    <Dialog
      title={t("lab.drills")}
      trigger={<Button className={count("failed") > 0 ? "loss" : "gain"}>{total}</Button>}
    >
      <ul className="stack lab-drills">
        {results.map(({ id, outcome, note, request_id }) => (
          <li key={id}>
            <span role="img" aria-label={t(`bots.drills.outcome.${outcome}`)}>
              {MARKS[outcome]}
            </span>
            <div>
              <strong>{t(`bots.drills.${id}`)}</strong>
              <p className="muted">
                {request_id ? t("bots.drills.fault", { id: request_id, reason: sentence(note) }) : sentence(note)}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Verdict({ result: { passed, reason } }: { result: ValidationResult }): ReactElement {
  const { t } = useTranslation();
  const failure = reason === "disconnected" ? reason : "penalized";
  return <p className={passed ? "gain" : "loss"}>{t(`lab.validation.${passed ? "passed" : failure}`)}</p>;
}

/** What the owner can do with the chosen bot. */
export function BotTools({ bot, onChange }: { bot: BotStatus; onChange(): void }): ReactElement {
  const { t } = useTranslation();
  const { name, dialect, clock_stopped } = bot;
  const validation = useJob<ValidationResult>();
  const drills = useJob<DrillResult[]>();
  const clock = useJob();
  const isBusy = validation.isRunning || drills.isRunning;
  const removal = t(dialect === "riichilab" ? "lab.remove.revoke" : "lab.remove.forget");
  const remove = (): Promise<void> =>
    api(`/bots?${new URLSearchParams({ name })}`, { method: "DELETE" }).then(onChange, ({ message }: Error) =>
      toast(message),
    );
  return (
    <section className="stack">
      <h2 className="caption clip">{name}</h2>
      <SwitchField
        label={t("lab.stopClock")}
        hint={t("lab.stopClockHint")}
        value={clock_stopped}
        onChange={(stopped) => clock.start("/bots/clock", { name, stopped }).then(onChange)}
      />
      <Button disabled={isBusy} onClick={() => validation.start("/lab/validation", { name })}>
        {t("lab.validate")}
      </Button>
      <Waiting job={validation} bot={bot} />
      {validation.result && <Verdict result={validation.result} />}
      <Button disabled={isBusy} onClick={() => drills.start("/lab/drills", { name })}>
        {t("lab.drill")}
      </Button>
      <Waiting job={drills} bot={bot} />
      {drills.result && <DrillResults results={drills.result} />}
      <Link
        className="button"
        href={`/arena?${new URLSearchParams({ seat: `bot:${name}`, players: String(bot.players) })}`}
      >
        {t("lab.toArena")}
      </Link>
      {dialect === "riichilab" && (
        <Dialog title={t("lab.connect.title")} trigger={<Button>{t("lab.connect.title")}</Button>}>
          <Addresses />
        </Dialog>
      )}
      <Dialog
        title={t("lab.remove.title", { name })}
        trigger={<Button tone="quiet">{removal}</Button>}
        footer={
          <Closes>
            <Button tone="danger" onClick={remove}>
              {removal}
            </Button>
          </Closes>
        }
      >
        <p>{t("lab.remove.about")}</p>
      </Dialog>
    </section>
  );
}
