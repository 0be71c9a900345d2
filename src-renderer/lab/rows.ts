import { useEffect, useState } from "react";
import { LAB_ROWS, type LabRow } from "../../src-shared/protocol/lab";
import { api } from "../connection/api";
import { useConnection } from "../connection/store";

/** However fast rows come, the page is drawn no more often than this. */
const SHOW_EVERY_MS = 200;
const NO_ROWS: readonly LabRow[] = [];

async function follow(bot: string, signal: AbortSignal, arrived: LabRow[]): Promise<void> {
  const { body } = await api(`/lab/rows?${new URLSearchParams({ bot })}`, { signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let read = await reader?.read(); read?.value !== undefined; read = await reader?.read()) {
    const lines = (unfinished + read.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) arrived.push(JSON.parse(line));
  }
}

/** A bot's rows, oldest first. They are fetched afresh whenever the link to the host comes back. */
export function useRows(bot: string): readonly LabRow[] {
  const [rows, setRows] = useState(NO_ROWS);
  const isLinked = useConnection(({ link }) => link === "open");
  useEffect(() => {
    if (!isLinked) return;
    const stop = new AbortController();
    const arrived: LabRow[] = [];
    setRows(NO_ROWS);
    // It fails when the host goes, and the page's banner says so.
    follow(bot, stop.signal, arrived).catch(() => {});
    const timer = setInterval(() => {
      const fresh = arrived.splice(0);
      if (fresh.length > 0) setRows((before) => before.concat(fresh).slice(-LAB_ROWS));
    }, SHOW_EVERY_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [bot, isLinked]);
  return rows;
}
