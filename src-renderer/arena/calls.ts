import { useEffect } from "react";
import { type Fetched, api, useApi } from "../connection/api";
import { toast } from "../ui/toast";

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

/** A failure is shown as a toast, and gives nothing. */
export function command(method: string, path: string, body?: object): Promise<Response | undefined> {
  return api(`/arena${path}`, { method, body: JSON.stringify(body) }).catch(
    ({ message }: Error) => void toast(message),
  );
}
