import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { ClockSettings } from "../../src-shared/protocol/client";
import type { BotStatus, BotsOverview, LabRow } from "../../src-shared/protocol/lab";
import { usePolled } from "../connection/api";
import { Button } from "../ui/button";
import { Empty, Failure, Loading } from "../ui/notice";
import { AckLog } from "./ack-log";
import { NewProgram, NewToken } from "./add-bot";
import { BotList, Ladder } from "./bot-list";
import { BotTools } from "./bot-tools";
import { RowPanel } from "./row-detail";
import { sentence } from "./words";
import "./lab.css";

const always = (): boolean => true;
const CHOSEN_KEY = "tenbou.lab.bot";

function Bench({ bot, clock }: { bot: BotStatus; clock: ClockSettings }): ReactElement {
  const { t } = useTranslation();
  const [row, setRow] = useState<LabRow | null>(null);
  return (
    <>
      <AckLog bot={bot.name} clock={clock} chosen={row} onChoose={setRow}>
        {bot.trouble && (
          <p className="card loss" role="alert">
            {sentence(bot.trouble)}
          </p>
        )}
        {bot.stderr && (
          <details className="card">
            <summary>{t("lab.stderr")}</summary>
            <pre>{bot.stderr}</pre>
          </details>
        )}
      </AckLog>
      <aside className={row ? "lab-detail open" : "lab-detail"}>
        {row ? (
          <RowPanel key={row.row} row={row} bot={bot} onClose={() => setRow(null)} />
        ) : (
          <p className="card muted">{t("lab.detail.choose")}</p>
        )}
      </aside>
    </>
  );
}

export default function LabScreen(): ReactElement {
  const { t } = useTranslation();
  const { data, error, reload } = usePolled<BotsOverview>("/bots", always);
  const [name, setName] = useState(() => sessionStorage.getItem(CHOSEN_KEY));
  const [adding, setAdding] = useState<"token" | "program" | null>(null);
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!data) return <Loading />;

  const { bots, clock } = data;
  const bot = bots.find((candidate) => candidate.name === name) ?? bots.at(0);
  const choose = (chosen: string): void => {
    sessionStorage.setItem(CHOSEN_KEY, chosen);
    setName(chosen);
    reload();
  };
  const dialog = { onAdded: choose, onClose: () => setAdding(null) };
  return (
    <div className="lab">
      <h1 className="unseen">{t("lab.title")}</h1>
      <div className="lab-side">
        <section className="stack">
          <h2 className="caption">{t("lab.bots")}</h2>
          <BotList bots={bots} chosen={bot?.name} onChoose={choose} />
          <Button tone="primary" onClick={() => setAdding("token")}>
            {t("lab.token.new")}
          </Button>
          <Button onClick={() => setAdding("program")}>{t("lab.program.new")}</Button>
          <Link className="button" href="/lab/llm">
            {t("llm.prompts.open")}
          </Link>
        </section>
        {bot && <BotTools key={bot.name} bot={bot} onChange={reload} />}
        <Ladder bots={bots} />
      </div>
      {bot ? (
        <Bench key={bot.name} bot={bot} clock={clock} />
      ) : (
        <Empty title={t("lab.welcome.title")}>{t("lab.welcome.about")}</Empty>
      )}
      {adding === "token" && <NewToken {...dialog} />}
      {adding === "program" && <NewProgram {...dialog} />}
    </div>
  );
}
