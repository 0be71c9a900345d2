import { LoaderCircle } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { BotStatus, SecondAnswer } from "../../src-shared/protocol/lab";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import type { AckStatus } from "../../src-shared/protocol/server";
import { tileNamed } from "../../src-shared/tiles/notation";
import { TileRow } from "../table/tile";
import { Button } from "../ui/button";
import type { Job } from "./calls";
import { formatMs, sentence } from "./words";
import "./parts.css";

/** Statuses and the types of moves are the protocol's own words, which a bot's author searches for. */
export const Status = ({ status }: { status: AckStatus }): ReactElement => (
  <span className={`ack ${status}`}>{status}</span>
);

const tilesNamed = (names: readonly string[]): number[] => names.flatMap((name) => tileNamed(name) ?? []);

export function Move({ action: { type, pai, consumed = [] } }: { action: MjaiAction }): ReactElement {
  return (
    <span className="lab-move">
      {type}
      {pai && type !== "ankan" && <TileRow tiles={tilesNamed([pai])} />}
      {consumed.length > 0 && <TileRow tiles={tilesNamed(consumed)} />}
    </span>
  );
}

export function Card({
  title,
  className = "",
  children,
}: { title: string; className?: string; children: ReactNode }): ReactElement {
  return (
    <section className={`card ${className}`}>
      <h2 className="caption">{title}</h2>
      {children}
    </section>
  );
}

export function Waiting({ job, bot }: { job: Job<unknown>; bot: BotStatus }): ReactElement | null {
  const { t } = useTranslation();
  if (!job.isRunning) return null;
  const isAwaited = bot.command === null && bot.state !== "playing";
  return (
    <div className="lab-waiting" role="status">
      <LoaderCircle aria-hidden />
      <span>{t(isAwaited ? "lab.awaiting" : "lab.working", { name: bot.name })}</span>
      <Button small onClick={job.callOff}>
        {t("lab.callOff")}
      </Button>
    </div>
  );
}

export function Answer({
  answer: { status, action, discard, why, elapsed_ms },
}: { answer: SecondAnswer }): ReactElement {
  return (
    <>
      <div className="row">
        {action && <Move action={action} />}
        <Status status={status} />
        <span className="muted">{formatMs(elapsed_ms)}</span>
      </div>
      {why && <p>{sentence(why)}</p>}
      {discard && <Answer answer={discard} />}
    </>
  );
}
