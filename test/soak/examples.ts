/** Random values that fit a zod schema, or nearly do. */
import { z } from "zod";
import type { Dice } from "../kit/play";

/** It holds no string and no boolean, so it can never name a program, a folder or an address, nor switch anything on. */
const INERT: unknown[] = [
  null,
  [],
  {},
  [[]],
  [{}],
  -1,
  0,
  0.5,
  1e308,
  2 ** 53,
  { length: 1e9 },
  { toString: 0, valueOf: 0 },
];
const ODD_TEXT = [
  "",
  " ",
  "__proto__",
  "constructor",
  "\0",
  "\ud800",
  "$t(host.full)",
  "{{code}}",
  "' OR 1--",
  "../..",
  "x".repeat(5000),
];
const TILES = ["1m", "5mr", "9p", "5s", "E", "C", "0z"];

export class Examples {
  /** Codes, ids and tokens that the host has given out, which get a message past its first checks. */
  private readonly heard: string[] = ["Eve"];

  constructor(readonly roll: Dice) {}

  pick<Value>(values: readonly Value[]): Value {
    return values[this.roll(values.length)];
  }

  hear(text: string): void {
    if (!this.heard.includes(text) && this.heard.push(text) > 40) this.heard.splice(1, 1);
  }

  inert(): unknown {
    return this.pick(INERT);
  }

  text(): string {
    return this.pick(this.pick([this.heard, this.heard, TILES, ODD_TEXT]));
  }

  fitting(schema: z.ZodTypeAny): unknown {
    if (schema instanceof z.ZodObject) {
      const fields = Object.entries<z.ZodTypeAny>(schema.shape);
      // An LLM's settings would have the host call out.
      const fill = (key: string, field: z.ZodTypeAny) => (key === "llm" ? this.inert() : this.fitting(field));
      const given = fields.filter(([, field]) => !field.isOptional() || this.roll(fields.length) < 2);
      return Object.fromEntries(given.map(([key, field]) => [key, fill(key, field)]));
    }
    if (schema instanceof z.ZodDiscriminatedUnion || schema instanceof z.ZodUnion)
      return this.fitting(this.pick(schema.options));
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return this.fitting(schema.unwrap());
    if (schema instanceof z.ZodDefault) return this.fitting(schema.removeDefault());
    if (schema instanceof z.ZodEffects) return this.fitting(schema.innerType());
    if (schema instanceof z.ZodArray) return Array.from({ length: this.roll(5) }, () => this.fitting(schema.element));
    if (schema instanceof z.ZodEnum) return this.pick(schema.options);
    if (schema instanceof z.ZodLiteral) return schema.value;
    if (schema instanceof z.ZodNumber) return this.roll(this.pick([4, 4, 100, 100_000]));
    if (schema instanceof z.ZodBoolean) return this.roll(2) === 0;
    return schema instanceof z.ZodString ? this.text() : this.inert();
  }

  /** The message as a frame: as it is half of the time, and otherwise spoilt. */
  frame(message: unknown): string | Buffer {
    const json = JSON.stringify(message);
    const key = this.pick(["type", ...Object.keys(message ?? {})]);
    const spoilt = [
      () => JSON.stringify({ ...Object(message), [key]: this.pick([undefined, this.inert(), this.text()]) }),
      () => JSON.stringify({ ...Object(message), [key]: this.inert() }),
      () => JSON.stringify(this.inert()),
      () => json.slice(0, this.roll(json.length)),
      () => `{"${key}":${"[".repeat(5000)}${"]".repeat(5000)},${json.slice(1)}`,
      () => `${json.slice(0, -1)},"${key}":${"[".repeat(5000)}${"]".repeat(5000)}}`,
      () => Buffer.from(json),
    ];
    return this.roll(2) === 0 ? json : this.pick(spoilt)();
  }
}
