import type { DesktopBridge } from "../../src-shared/protocol/desktop";

declare global {
  interface Window {
    /** Set by the desktop app's preload script. */
    tenbou?: DesktopBridge;
  }
}

const SESSION_KEY = "tenbou.session";
const OWNER_KEY = "tenbou.owner";

export const sessionToken = (): string | null => localStorage.getItem(SESSION_KEY);
export const keepSessionToken = (token: string): void => localStorage.setItem(SESSION_KEY, token);

/** Takes the secret out of the owner's link, so that it is not shared along with the address. */
export function takeOwnerLink(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (!token) return false;
  localStorage.setItem(OWNER_KEY, token);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

export const ownerToken = async (): Promise<string | null> =>
  window.tenbou?.ownerToken() ?? localStorage.getItem(OWNER_KEY);

/** The secret lasts for one launch of the host. */
export const forgetOwnerToken = (): void => localStorage.removeItem(OWNER_KEY);
