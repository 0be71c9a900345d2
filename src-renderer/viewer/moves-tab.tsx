import { type ReactElement, useEffect, useMemo, useRef } from "react";
import { useTranslation } from "react-i18next";
import { type TextKey, translate } from "../../src-shared/i18n/translate";
import type { LedgerEntry } from "../../src-shared/protocol/ledger";
import type { Replay } from "../../src-shared/protocol/replays";
import type { GameEvent } from "../../src-shared/table/events";
import { mask } from "../../src-shared/table/mask";
import { StickerFace } from "../chat/sticker-face";
import { describeEvent } from "../table/words";
import { Button } from "../ui/button";
import type { Playhead } from "./playhead";

/** An indicator or a riichi's stick can come between a reply and its move. */
const MOST_BETWEEN = 4;

/** By position: an acknowledgement goes with the move that it made, or else with the event that it answered. */
function acksByPosition({ ledger, events }: Replay): Map<number, LedgerEntry[]> {
  const acks = new Map<number, LedgerEntry[]>();
  for (const entry of ledger) {
    const { seat, position, settled } = entry;
    if (settled?.kind === "next_round") continue;
    const isItsMove = (event: GameEvent): boolean =>
      event.type === settled?.action.type && "actor" in event && event.actor === seat;
    const at = position + events.slice(position, position + MOST_BETWEEN).findIndex(isItsMove);
    acks.set(at, [...(acks.get(at) ?? []), entry]);
  }
  return acks;
}

function Ack({ entry, name }: { entry: LedgerEntry; name: string | null }): ReactElement {
  const { t } = useTranslation();
  const { status, request_id: id, elapsed_ms: ms, why } = entry;
  const ack = t("replays.viewer.ack", { id, status: t(`replays.viewer.status.${status}`), ms });
  return (
    <small className={status === "accepted" ? "muted" : "loss"}>
      {[name, ack, why && translate(why.key as TextKey, why.params)].filter(Boolean).join(" · ")}
    </small>
  );
}

interface MovesProps {
  replay: Replay;
  playhead: Playhead;
  names: readonly string[];
  showsHands: boolean;
}

/** The round's moves, each with its acknowledgements and what was said at the table. */
export function MovesTab({ replay, playhead, names, showsHands }: MovesProps): ReactElement {
  const { t } = useTranslation();
  const { rounds, round, position, seat, seek, next } = playhead;
  const acks = useMemo(() => acksByPosition(replay), [replay]);
  const { steps } = rounds[round];
  const nextDeal = rounds.at(round + 1)?.steps[0] ?? Number.POSITIVE_INFINITY;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const line = list.current?.querySelector<HTMLElement>(`[data-position="${position}"]`);
    if (line) list.current?.scrollTo({ top: line.offsetTop - list.current.clientHeight / 2 });
  }, [position]);

  const lines = steps.map((step, nth) => {
    const event = showsHands ? replay.events[step] : mask(replay.events[step], seat);
    const until = steps.at(nth + 1) ?? nextDeal;
    const said =
      replay.chat?.filter((line) => Math.max(line.position - 1, 0) >= step && line.position - 1 < until) ?? [];
    const text = event.type === "end_game" ? t("table.final.title") : describeEvent(event, names);
    const actor = "actor" in event ? event.actor : null;
    return (
      <button key={step} type="button" data-position={step} aria-current={step === position} onClick={() => seek(step)}>
        <span>{text ?? t("replays.viewer.hiddenDraw", { name: names[actor ?? seat] })}</span>
        {acks.get(step)?.map((entry) => (
          <Ack
            key={`${entry.seat} ${entry.request_id} ${entry.status}`}
            entry={entry}
            name={entry.seat === actor ? null : names[entry.seat]}
          />
        ))}
        {[...said.entries()].map(([key, { name, text, sticker }]) => (
          <q key={key}>
            {t("replays.viewer.said", { name, text })}
            {sticker && <StickerFace sticker={sticker} />}
          </q>
        ))}
      </button>
    );
  });
  return (
    <section className="box moves">
      <div className="row">
        {(["call", "riichi", "win"] as const).map((landmark) => (
          <Button key={landmark} small disabled={next(landmark) === undefined} onClick={() => seek(next(landmark))}>
            {t(`replays.viewer.next.${landmark}`)}
          </Button>
        ))}
      </div>
      <div ref={list} className="lines">
        {lines}
      </div>
    </section>
  );
}
