/** Who is asking. Coming from loopback proves little, since any web page in the owner's browser can reach it. */
import { timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { type Sessions, hashToken } from "../lobby/sessions";

export interface Visit {
  headers: IncomingHttpHeaders;
  socket: { remoteAddress?: string };
}

export interface Caller {
  personId: string;
  isOwner: boolean;
}

const FORWARDING_HEADERS = [
  "forwarded",
  "via",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
];
const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

const parseUrl = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

export const isForwarded = ({ headers }: Visit): boolean => FORWARDING_HEADERS.some((name) => name in headers);

export const isLoopback = (address = ""): boolean => LOOPBACK.test(address);

/** Straight from this machine, through no proxy. */
export function isLocal(visit: Visit): boolean {
  return isLoopback(visit.socket.remoteAddress) && !isForwarded(visit);
}

export const sameSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(hashToken(given), hashToken(secret));

export function bearerToken({ headers }: Visit): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

export class Access {
  private readonly hostNames: Set<string>;

  constructor(
    private readonly ownerToken: string,
    private readonly sessions: Sessions,
    /** Sites besides the host's own that may call it, such as the address of a reverse proxy. */
    private readonly allowedOrigins: readonly URL[],
  ) {
    const machine = hostname().toLowerCase();
    this.hostNames = new Set(["localhost", machine, `${machine}.local`, ...allowedOrigins.map((url) => url.hostname)]);
  }

  /**
   * A strange `Host` is a page that pointed its own domain at this machine, and a strange `Origin` is one that calls
   * across sites. A request with no `Origin` is a program or a plain page load.
   */
  admits({ headers }: Visit): boolean {
    const host = parseUrl(`http://${headers.host ?? ""}`);
    if (!host || !(isIP(host.hostname.replace(/^\[|\]$/g, "")) || this.hostNames.has(host.hostname))) return false;
    if (headers.origin === undefined) return true;
    const origin = parseUrl(headers.origin);
    return origin?.host === host.host || this.allowedOrigins.some((allowed) => allowed.origin === origin?.origin);
  }

  /** The owner's token would cross a network in clear, so it counts only on this machine. */
  isOwner(visit: Visit, token: string): boolean {
    return isLocal(visit) && sameSecret(token, this.ownerToken);
  }

  callerOf(visit: Visit): Caller | null {
    const token = bearerToken(visit);
    if (token === undefined) return null;
    if (this.isOwner(visit, token)) return { personId: this.sessions.ownerId, isOwner: true };
    const session = this.sessions.find(token);
    return session ? { personId: session.id, isOwner: false } : null;
  }
}
