import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { parse } from "shell-quote";
import { Refusal } from "../../../src-shared/i18n/refusal";
import { LEAVING_MS, StreamLine } from "./stream-line";

const STDERR_KEPT = 16 * 1024;
/** A rest after each chunk, so that a program that logs without end waits for us and not the other way round. */
const STDERR_REST_MS = 10;

const running = new Set<Promise<void>>();

/** A thread that ends takes its timers with it, so it must first see its programs out. */
export async function programsStopped(): Promise<void> {
  await Promise.all(running);
}

/** Splits a command as a shell would, but expands nothing. A backslash stays, for the sake of Windows paths. */
export function wordsOfCommand(command: string): string[] {
  const entries = parse(command, (name) => `$${name}`, { escape: "^" });
  const words = entries.filter((entry) => typeof entry === "string");
  if (!words[0] || words.length < entries.length || command.includes("\0"))
    throw new Refusal("bots.refusals.badCommand");
  return words;
}

/** A local program, on its standard input and output. It is stopped when the line ends. */
export class ProgramLine extends StreamLine {
  private written = "";

  private constructor(private readonly child: ChildProcessWithoutNullStreams) {
    super(child.stdout, child.stdin);
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      this.written = (this.written + chunk).slice(-STDERR_KEPT);
      child.stderr.pause();
      setTimeout(() => child.stderr.resume(), STDERR_REST_MS);
    });
    const exited: Promise<void> = once(child, "exit").then(() => void running.delete(exited));
    running.add(exited);
    child.on("close", (code, signal) => this.cut({ key: "bots.ended.exited", params: { code: signal ?? `${code}` } }));
  }

  /** Both dialects take the seat as their last argument. */
  static async start(command: string, seat: number): Promise<ProgramLine> {
    const [file, ...args] = wordsOfCommand(command);
    // Python would otherwise keep its replies in a buffer.
    const env = { ...process.env, PYTHONUNBUFFERED: "1" };
    const child = spawn(file, [...args, String(seat)], { env, windowsHide: true });
    await once(child, "spawn").catch(({ message }: Error) => {
      throw new Refusal("bots.refusals.cannotStart", { command: file, cause: message });
    });
    return new ProgramLine(child);
  }

  override get stderr(): string {
    return this.written;
  }

  protected hangUp(): void {
    this.child.stdin.end();
    const impatience = setTimeout(() => this.destroy(), LEAVING_MS);
    this.child.on("close", () => clearTimeout(impatience));
  }

  protected destroy(): void {
    this.child.kill("SIGKILL");
    for (const stream of this.child.stdio) stream?.destroy();
  }
}
