import { useState } from "react";
import { translate } from "../../src-shared/i18n/translate";
import type { LlmSettings } from "../../src-shared/protocol/llm";
import type { Lobby } from "../../src-shared/protocol/server";
import { api } from "../connection/api";
import { onMessage, refusalText, send } from "../connection/socket";
import { useConnection } from "../connection/store";
import { toast } from "../ui/toast";

const modelsIn = (lobby: Lobby | null): number => lobby?.players.filter(({ ai_type }) => ai_type === "llm").length ?? 0;

/** The ping takes a while, and the room may change in other ways meanwhile. */
export function addSeat(llm: LlmSettings): Promise<void> {
  const before = modelsIn(useConnection.getState().lobby);
  return new Promise((resolve, reject) => {
    const stop = onMessage((message) => {
      if (message.type === "state" && modelsIn(message.lobby) > before) finish();
      // The answer was lost with the connection.
      else if (message.type === "welcome") finish(translate("ui.connection.notSent"));
      else if (message.type === "error") finish(refusalText(message));
    });
    function finish(error?: string): void {
      stop();
      // The form shows the cause, for longer than a toast would.
      toast("");
      if (error) reject(new Error(error));
      else resolve();
    }
    if (!send({ type: "add_ai", ai_type: "llm", llm })) finish(translate("ui.connection.notSent"));
  });
}

export const post = (path: string, body: object): Promise<Response> =>
  api(`/llm${path}`, { method: "POST", body: JSON.stringify(body) });

interface Submission {
  busy: boolean;
  error: string | null;
  onSubmit(event: { preventDefault(): void }): void;
}

/** A form's progress: `work` throws an error that can be shown as it is. */
export function useSubmission(work: () => Promise<unknown>): Submission {
  const [state, setState] = useState({ busy: false, error: null as string | null });
  return {
    ...state,
    onSubmit(event): void {
      event.preventDefault();
      setState({ busy: true, error: null });
      work().then(
        () => setState({ busy: false, error: null }),
        ({ message }: Error) => setState({ busy: false, error: message }),
      );
    },
  };
}
