/** Pasted links. Those of Tenhou's editor hold their log; those of its viewer only name one. */
import { unescape as percentDecode } from "node:querystring";
import { Refusal } from "../../../src-shared/i18n/refusal";

const PAYLOAD = "#json=";
const REPLAY_ID = /[?&]log=(\d{10}gm-[0-9a-f]{4}-\d{4,5}-x?[0-9a-f]{8,12})/i;

export const isLink = (text: string): boolean => /^(https?:\/\/|tenhou\.net\/|#json=)/i.test(text);

function payloadOf(link: string): string {
  const start = link.indexOf(PAYLOAD);
  if (start < 0) {
    const id = REPLAY_ID.exec(link)?.[1];
    if (!id) throw new Refusal("log.unknownFormat");
    throw new Refusal("log.replayLink", { address: `https://tenhou.net/0/log/?${id}` });
  }
  const payload = link.slice(start + PAYLOAD.length);
  // One that was never encoded is left alone, since a name may hold a percent sign.
  const json = payload.startsWith('{"') ? payload : percentDecode(payload);
  const end = json.lastIndexOf("}&");
  return end >= 0 && !json.includes("}", end + 1) ? json.slice(0, end + 1) : json;
}

/** The JSON of each link, on the line that the link was on. */
export function jsonOfLinks(text: string): string {
  return text.replace(/^[ \t]*\S.*$/gm, (line) => (isLink(line.trim()) ? payloadOf(line.trim()) : line));
}
