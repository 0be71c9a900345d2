import type { IncomingHttpHeaders } from "node:http";
import type { z } from "zod";

export interface Wire {
  status?: number;
  headers?: Record<string, string>;
  /** A string is sent as it is. */
  body: unknown;
  /** Sends half of the body, and then nothing. */
  stall?: boolean;
}

export interface Heard {
  system: string;
  /** The newest thing that the user said. */
  turn: string;
}

/** One provider, as strict as the real one. It shares no code with the product. */
export interface MockDialect {
  path: string;
  /** The error for a request whose key is not this one. */
  checkKey(headers: IncomingHttpHeaders, key: string): Wire | undefined;
  /** The error for a request that the provider would turn down. */
  check(body: unknown): Wire | undefined;
  hear(body: unknown): Heard;
  answer(text: string): Wire;
}

export const firstIssue = ({ issues: [{ path, message }] }: z.ZodError): string => `${path.join(".")}: ${message}`;
