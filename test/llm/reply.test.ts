import fc from "fast-check";
import { expect, test } from "vitest";
import { readReply } from "../../src-main/llm/reply";
import { MAX_CHAT_LENGTH } from "../../src-shared/protocol/chat";
import { move } from "./mocks/provider";

test.each([
  move(3),
  '{"action":"3"}',
  `\`\`\`json\n${move(3)}\n\`\`\``,
  `I thought of ${move(1)}, but it's "worse", so: ${move(3)} Good luck! {"note":1}`,
  `A stray { and {no json} before ${move(3)}`,
  `<think>${move(1)}</think>${move(3)}<think>${move(2)}</think>`,
  `Perhaps ${move(1)} {"</think>${move(3)}`,
  `${move(3)}<think>or ${move(1)}`,
  move(3, 'A brace } and a quote \\" {"action":1}'),
])("the move in %s is 3", (text) => {
  expect(readReply(text)?.id).toBe(3);
});

test.each(["", "3", "null", "[3]", '{"action":', `<think>${move(3)}`, `${move(3)}</think>`])(
  "%s is no reply",
  (text) => {
    expect(readReply(text)).toBeNull();
  },
);

test("talk is one capped line, and an unknown sticker is dropped", () => {
  expect(readReply(move(1, " a\n\u0007b ", "Happy"))?.talk).toEqual({ text: "a b", sticker: "happy" });
  expect(readReply(move(1, "", "<img>"))?.talk).toBeNull();
  const long = readReply(move(1, "🀄".repeat(5000)));
  expect(long?.talk?.text).toBe("🀄".repeat(MAX_CHAT_LENGTH));
  expect(long?.json.length).toBeLessThan(500);
  expect(readReply('{"say":"Good game","sticker":null}')).toMatchObject({ id: null, talk: { text: "Good game" } });
});

test("a megabyte of unclosed braces or tags is read in a few passes", () => {
  for (const piece of ["{", '{"a":', "<think>", "{x}"])
    expect(readReply(piece.repeat(2 ** 20 / piece.length))).toBeNull();
});

test("whatever is said, and whatever prose stands around it, the move is found", () => {
  const prose = fc.string().map((text) => text.replaceAll("{", ""));
  const property = fc.property(prose, fc.fullUnicodeString(), prose, fc.nat(), (before, say, after, id) => {
    expect(readReply(before + move(id, say) + after)?.id).toBe(id);
  });
  fc.assert(property, { seed: 1 });
});
