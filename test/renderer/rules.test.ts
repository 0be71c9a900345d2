import { expect, test } from "vitest";
import { ZodEnum } from "zod";
import { GROUPS } from "../../src-renderer/rules/groups";
import { i18n } from "../../src-shared/i18n/translate";

test("every named value of every option has its words", () => {
  const keys = GROUPS.flatMap(({ options }) => options).flatMap(([name, schema]) =>
    schema instanceof ZodEnum ? schema.options.map((value: string) => `rules.choice.${name}.${value}`) : [],
  );
  expect(keys).toContain("rules.choice.length.east");
  expect(keys.filter((key) => !i18n.exists(key))).toEqual([]);
});
