import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { BotStatus, BotsOverview, SecondAnswer } from "../../src-shared/protocol/lab";
import { useApi } from "../connection/api";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";
import { useJob } from "./calls";
import { Meta } from "./meta";
import { Answer, Waiting } from "./parts";

interface Decision {
  /** A game's id in the library. */
  replay: string;
  seat: number;
  /** The index of the last event that the seat had seen. */
  position: number;
}

function Opinion({ bot, decision }: { bot: BotStatus; decision: Decision }): ReactElement {
  const { t } = useTranslation();
  const { name } = bot;
  const job = useJob<SecondAnswer>();
  if (job.isRunning) return <Waiting job={job} bot={bot} />;
  if (!job.result) {
    return (
      <Button small onClick={() => job.start("/lab/opinion", { name, ...decision })}>
        {t("lab.opinion.ask", { name })}
      </Button>
    );
  }
  return (
    <section className="stack">
      <h3 className="caption">{t("lab.opinion.answer", { name })}</h3>
      <Answer answer={job.result} />
      <Meta received={job.result.received} />
    </section>
  );
}

function Opinions(decision: Decision): ReactElement {
  const { data } = useApi<BotsOverview>("/bots");
  const { replay, seat, position } = decision;
  return (
    <>
      {data?.bots.map((bot) => (
        <Opinion key={[bot.name, replay, seat, position].join()} bot={bot} decision={decision} />
      ))}
    </>
  );
}

/** Offers the owner each of the Lab's bots to ask about one decision of a saved game. */
export function SecondOpinion(decision: Decision): ReactElement | null {
  return useConnection(({ isOwner }) => isOwner) ? <Opinions {...decision} /> : null;
}
