import { onMessage, reconnect, send } from "./socket";
import { useConnection } from "./store";

const QUIET_MS = 8000;
const PATIENCE_MS = 4000;

/** A phone that slept or left the Wi-Fi is told of no close: its socket only goes quiet. So a quiet host is asked. */
export function watchPulse(): void {
  let timer: number | undefined;
  let asked = false;
  const wait = (ms: number, then: () => void): void => {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  };
  const isOpen = (): boolean => useConnection.getState().link === "open";
  const ask = (): void => {
    if (asked || !isOpen()) return;
    asked = send({ type: "ping" });
    wait(PATIENCE_MS, () => isOpen() && reconnect());
  };
  onMessage(() => {
    asked = false;
    wait(QUIET_MS, ask);
  });
  document.addEventListener("visibilitychange", ask);
  window.addEventListener("online", ask);
}
