import { useEffect, useState } from "react";
import { translate } from "../../src-shared/i18n/translate";
import { ownerToken, sessionToken } from "./credentials";
import { refusalText } from "./socket";

/** Calls `/api` as the owner or as this session. A failure is thrown as an error that can be shown as it is. */
export async function api(path: string, init?: RequestInit): Promise<Response> {
  const token = (await ownerToken()) ?? sessionToken();
  const headers = { ...init?.headers, Authorization: `Bearer ${token}` };
  const response = await fetch(`/api${path}`, { ...init, headers }).catch(() => {
    throw new Error(translate("ui.connection.unreachable"));
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ message: response.statusText }));
  throw new Error(refusalText(refusal));
}

export interface Fetched<Data> {
  /** Both are missing while the call is under way. */
  data?: Data;
  error?: string;
  reload: () => void;
}

export function useApi<Data>(path: string): Fetched<Data> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ path: string; attempt: number; data?: Data; error?: string }>();
  useEffect(() => {
    const abort = new AbortController();
    api(path, { signal: abort.signal })
      .then(async (response) => setOutcome({ path, attempt, data: await response.json() }))
      .catch(({ message }: Error) => abort.signal.aborted || setOutcome({ path, attempt, error: message }));
    return () => abort.abort();
  }, [path, attempt]);
  // Data stays on show during a reload; an error does not.
  const current = outcome?.path === path ? outcome : undefined;
  return {
    data: current?.data,
    error: current?.attempt === attempt ? current.error : undefined,
    reload: () => setAttempt((before) => before + 1),
  };
}

const POLL_MS = 1000;

/** Fetches again a moment after each answer, for as long as `isChanging` holds. */
export function usePolled<Data>(path: string, isChanging: (data: Data) => boolean): Fetched<Data> {
  const fetched = useApi<Data>(path);
  const { data, reload } = fetched;
  useEffect(() => {
    const timer = data && isChanging(data) ? window.setTimeout(reload, POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [data, isChanging, reload]);
  return fetched;
}
