import { type ReactElement, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { GameEvent } from "../../src-shared/table/events";
import { type CallName, callOf } from "./words";

const SHOWN_MS = 1400;

/** Announces a seat's call in large letters, for long enough to be seen however fast play goes on. */
export function Callout({ events, seat }: { events: readonly GameEvent[]; seat: number }): ReactElement | null {
  const { t } = useTranslation();
  const [shown, setShown] = useState<{ call: CallName } | null>(null);
  useEffect(() => {
    const call = events
      .map((event) => ("actor" in event && event.actor === seat ? callOf(event) : undefined))
      .findLast(Boolean);
    if (call) setShown({ call });
  }, [events, seat]);
  useEffect(() => {
    const timer = shown ? setTimeout(() => setShown(null), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    shown && (
      <strong key={shown.call} className={`callout ${shown.call}`} aria-hidden>
        {t(`table.call.${shown.call}`)}
      </strong>
    )
  );
}
