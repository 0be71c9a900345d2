import { XMLParser } from "fast-xml-parser";
import { Refusal } from "../../../src-shared/i18n/refusal";
import { translate } from "../../../src-shared/i18n/translate";

const ROOT = "mjloggm";
/** Tags lie directly in the root, so a long path means that they are not being closed. */
const LONGEST_PATH = 100;
/** Without padding. It holds a thousand rounds, and the parser needs forty times the size of a tag in memory. */
const LONGEST_LOG = 2_000_000;
/** Well past any real one, the longest of which pairs each yaku with its han. */
const LONGEST_LIST = 64;

/** One of the empty tags that an mjlog lists. Most attributes are whole numbers with commas between them. */
export class Tag {
  constructor(
    readonly name: string,
    private readonly attributes: Record<string, string>,
  ) {}

  text(name: string): string | undefined {
    return this.attributes[name];
  }

  has(name: string): boolean {
    return Boolean(this.attributes[name]);
  }

  /** Empty if the attribute is absent and `atLeast` allows that. */
  numbers(name: string, atLeast = 0): number[] {
    const numbers = this.has(name) ? this.attributes[name].split(",", LONGEST_LIST).map(Number) : [];
    if (numbers.length < atLeast || !numbers.every(Number.isFinite)) throw new Refusal("log.badAttribute", { name });
    return numbers;
  }

  /** A whole number from 0 to just under `limit`. */
  index(name: string, limit: number, nth = 0): number {
    const value = this.numbers(name, nth + 1)[nth];
    if (!Number.isInteger(value) || value < 0 || value >= limit) throw new Refusal("log.badAttribute", { name });
    return value;
  }
}

/** Hands over each tag as it is parsed, and builds no tree. A log that was cut off gives the tags that are whole. */
export function eachTag(xml: string, read: (tag: Tag, place: number) => void): void {
  const compact = xml.replace(/<!--.*?(?:-->|$)|\s{2,}/gs, " ");
  if (compact.length > LONGEST_LOG) throw new Refusal("log.tooLong");
  let place = 0;
  const updateTag = (name: string, path: string, attributes?: Record<string, string>): boolean => {
    if (place === 0 && name !== ROOT) throw new Refusal("log.unknownFormat");
    if (path.length > LONGEST_PATH) throw new Refusal("log.badXml", { place, reason: translate("log.tooDeep") });
    read(new Tag(name, attributes ?? {}), place++);
    return false;
  };
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignoreDeclaration: true,
    ignorePiTags: true,
    processEntities: false,
    parseTagValue: false,
    updateTag,
  });
  try {
    parser.parse(compact.slice(0, compact.lastIndexOf(">") + 1));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("log.badXml", { place, reason: (error as Error).message });
  }
}
