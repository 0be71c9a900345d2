/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Just past the brace that closes the one at `start`, minding strings and their escapes; -1 if none does. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === "\\" ? 1 : 0;
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return at + 1;
  }
  return -1;
}

/** Each brace that opens nothing costs a pass over the rest of the text. */
const MAX_STRAY_BRACES = 64;

/** The JSON objects that stand among other text, in order. */
export function objectsIn(text: string): string[] {
  const objects: string[] = [];
  let strays = 0;
  for (let start = text.indexOf("{"); start >= 0 && strays < MAX_STRAY_BRACES; ) {
    const end = endOfObject(text, start);
    const isObject = end > 0 && parseJson(text.slice(start, end)) !== undefined;
    if (isObject) objects.push(text.slice(start, end));
    else strays++;
    start = text.indexOf("{", isObject ? end : start + 1);
  }
  return objects;
}
