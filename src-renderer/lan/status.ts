import { useEffect } from "react";
import { create } from "zustand";
import type { LanStatus } from "../../src-shared/protocol/lan";
import { api } from "../connection/api";
import { useConnection } from "../connection/store";
import { toast } from "../ui/toast";

/** The machine may join a hotspot while the invitation is on show. */
const RECHECK_MS = 5000;

const useStatus = create<LanStatus | null>(() => null);

const load = async (init?: RequestInit): Promise<void> => useStatus.setState(await (await api("/lan", init)).json());

export function openToLan(open: boolean): void {
  load({ method: "PUT", body: JSON.stringify({ open }) }).catch(({ message }: Error) => toast(message));
}

/** Null for anyone but the owner, and until the host has answered. */
export function useLan(): LanStatus | null {
  const asks = useConnection(({ isOwner, link }) => isOwner && link === "open");
  useEffect(() => {
    if (!asks) return undefined;
    // A host that cannot be reached has a banner of its own.
    const check = (): Promise<void> => load().catch(() => {});
    check();
    const timer = setInterval(check, RECHECK_MS);
    return () => clearInterval(timer);
  }, [asks]);
  return useStatus();
}
