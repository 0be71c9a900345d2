import { XMLParser } from "fast-xml-parser";
import { Refusal } from "../../../src-shared/i18n/refusal";

type XmlNode = { ":@"?: Record<string, string> } & Record<string, unknown>;

/** Well past any real one, the longest of which pairs each yaku with its han. */
const LONGEST_LIST = 64;

/** One of the empty tags that an mjlog lists. Most attributes are whole numbers with commas between them. */
export class Tag {
  readonly name: string;
  private readonly attributes: Record<string, string>;

  constructor(node: XmlNode) {
    [this.name] = Object.keys(node);
    this.attributes = node[":@"] ?? {};
  }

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

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  ignoreDeclaration: true,
  processEntities: false,
  parseTagValue: false,
});

/** The tags of a log. One that was cut off gives those that are whole. */
export function tagsOf(xml: string): Tag[] {
  let nodes: XmlNode[];
  try {
    nodes = parser.parse(xml.slice(0, xml.lastIndexOf(">") + 1));
  } catch (error) {
    throw new Refusal("log.badXml", { reason: (error as Error).message });
  }
  const root = nodes.find((node) => "mjloggm" in node);
  if (!root) throw new Refusal("log.unknownFormat");
  return (root.mjloggm as XmlNode[]).map((node) => new Tag(node));
}
