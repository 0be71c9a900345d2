import { useEffect, useRef, useState } from "react";
import { api } from "../connection/api";
import { toast } from "../ui/toast";

export interface Job<Result> {
  isRunning: boolean;
  result?: Result;
  /** A failure is shown as a toast, and gives nothing. */
  start(path: string, body?: object): Promise<Result | undefined>;
  callOff(): void;
}

/** A POST that may wait for a bot. It is called off when its component goes away. */
export function useJob<Result>(): Job<Result> {
  const [state, setState] = useState<{ isRunning: boolean; result?: Result }>({ isRunning: false });
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);
  async function start(path: string, body?: object): Promise<Result | undefined> {
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ isRunning: true });
    const result: Result | undefined = await api(path, { method: "POST", body: JSON.stringify(body), signal })
      .then((response) => response.json())
      .catch(({ message }: Error) => void (signal.aborted || toast(message)));
    setState({ isRunning: false, result });
    return result;
  }
  return { ...state, start, callOff: () => running.current?.abort() };
}
