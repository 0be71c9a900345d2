import clsx from "clsx";
import { type ReactElement, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { RequestTime } from "../../src-shared/protocol/server";
import { useConnection } from "../connection/store";
import { play } from "../settings/sound";

const URGENT_SECONDS = 5;

/** Whole seconds until the request's deadline. */
export function useSecondsLeft({ deadline_ms, elapsed_ms }: RequestTime): number {
  const deadline = useConnection(({ receivedAt }) => receivedAt) + deadline_ms - elapsed_ms;
  const stopped = useConnection(({ lobby }) => lobby?.paused || lobby?.awaiting_return);
  const [, setTicks] = useState(0);
  const left = Math.max(0, stopped ? deadline_ms - elapsed_ms : deadline - performance.now());
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => setTicks((ticks) => ticks + 1), left % 1000) : undefined;
    return () => clearTimeout(timer);
  }, [left]);
  return Math.ceil(left / 1000);
}

/** The free seconds of this move, then the bank. */
export function Clock({ time }: { time: RequestTime }): ReactElement {
  const { t } = useTranslation();
  const left = useSecondsLeft(time);
  const bank = Math.min(left, Math.floor(time.bank_ms / 1000));
  useEffect(() => {
    if (left > 0 && left <= URGENT_SECONDS) play("tick");
  }, [left]);
  return (
    <span
      className={clsx("clock", { banked: left === bank, urgent: left <= URGENT_SECONDS })}
      role="timer"
      aria-label={t("table.secondsLeft", { count: left })}
    >
      <strong>{left - bank || bank}</strong>
      {left > bank && bank > 0 && `+${bank}`}
    </span>
  );
}
