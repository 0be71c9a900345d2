import { useEffect, useRef, useState } from "react";
import { toast } from "../ui/toast";

interface LongTask {
  /** How much is done, or null while nothing runs. */
  done: number | null;
  /** The work yields how much it has done after each step. A failure is shown as a toast. */
  start(work: AsyncIterable<number>): Promise<void>;
  stop(): void;
}

/** Work in many calls to the host. It stops when its component goes away. */
export function useLongTask(): LongTask {
  const [done, setDone] = useState<number | null>(null);
  const stopped = useRef(false);
  const [stop] = useState(() => (): void => {
    stopped.current = true;
  });
  useEffect(() => stop, [stop]);
  async function start(work: AsyncIterable<number>): Promise<void> {
    stopped.current = false;
    setDone(0);
    try {
      for await (const count of work) {
        if (stopped.current) break;
        setDone(count);
      }
    } catch (error) {
      toast((error as Error).message);
    }
    setDone(null);
  }
  return { done, start, stop };
}
