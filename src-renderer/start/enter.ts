/** The three ways into a room. */
import { create } from "zustand";
import { translate } from "../../src-shared/i18n/translate";
import { ask, onMessage, send } from "../connection/socket";
import { useConnection } from "../connection/store";
import { useSettings } from "../ui/settings";
import { dismissToast } from "../ui/toast";

const NO_SEAT = ["host.full", "host.alreadyStarted"];

export const chosenName = (): string => useSettings.getState().name.trim() || translate("ui.start.defaultName");

export const createRoom = (): Promise<boolean> => ask({ type: "create_lobby", name: chosenName() });

/** The room that last had no seat to give, and can be watched instead. */
export const useCannotSit = create<{ code: string | null }>(() => ({ code: null }));

export async function joinRoom(code: string, watch = false): Promise<void> {
  useCannotSit.setState({ code: null });
  const stop = onMessage((message) => {
    if (message.type === "error" && NO_SEAT.includes(message.key)) useCannotSit.setState({ code });
  });
  if (await ask({ type: "join_lobby", code, name: chosenName(), watch })) dismissToast();
  stop();
}

export async function playNow(): Promise<void> {
  if (!(await createRoom())) return;
  const { players } = useConnection.getState().rules;
  const { level } = useSettings.getState();
  // Alone with computer players, nobody is kept waiting and nobody minds the coach.
  if (!(await ask({ type: "set_options", clock: null, coach: true }))) return;
  for (let seat = 1; seat < players; seat++) if (!(await ask({ type: "add_ai", level }))) return;
  send({ type: "start_game" });
}
