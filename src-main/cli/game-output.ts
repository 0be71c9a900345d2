import { saveText } from "../replays/save-text";

export interface OutputOptions {
  out?: string;
  json?: boolean;
}

/** A game's text goes to standard output, or to `--out`. A script that asked for JSON gets some either way. */
export function putGame(text: string, { out, json }: OutputOptions): void {
  if (out === undefined) {
    process.stdout.write(text);
    return;
  }
  saveText(text, out);
  if (json) console.log(JSON.stringify({ file: out }));
}
