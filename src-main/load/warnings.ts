import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import { type TextKey, type TextParams, translate } from "../../src-shared/i18n/translate";
import type { Notice } from "../../src-shared/protocol/server";

/** What is wrong with the host itself. Each is logged once, and shown to the owner for as long as it lasts. */
export class Warnings {
  readonly events = new EventEmitter<{ change: [] }>();
  private readonly current = new Map<TextKey, Notice>();

  constructor(private readonly log: Logger) {}

  get all(): Notice[] {
    return [...this.current.values()];
  }

  has(key: TextKey): boolean {
    return this.current.has(key);
  }

  raise(key: TextKey, params: TextParams): void {
    if (this.has(key)) return;
    const message = translate(key, params);
    this.current.set(key, { message, key, params });
    this.log.warn({ key }, message);
    this.events.emit("change");
  }

  clear(key: TextKey): void {
    if (!this.current.delete(key)) return;
    this.log.info({ key }, "The trouble is over");
    this.events.emit("change");
  }
}
