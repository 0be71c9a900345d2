/** The three ways into a room. */
import { translate } from "../../src-shared/i18n/translate";
import { ask, send } from "../connection/socket";
import { useConnection } from "../connection/store";
import { useSettings } from "../ui/settings";

const chosenName = (): string => useSettings.getState().name.trim() || translate("ui.start.defaultName");

export const createRoom = (): Promise<boolean> => ask({ type: "create_lobby", name: chosenName() });

export const joinRoom = (code: string): Promise<boolean> => ask({ type: "join_lobby", code, name: chosenName() });

export async function playNow(): Promise<void> {
  if (!(await createRoom())) return;
  const { players } = useConnection.getState().rules;
  for (let seat = 1; seat < players; seat++) if (!(await ask({ type: "add_ai" }))) return;
  send({ type: "start_game" });
}
