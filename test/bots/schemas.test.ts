/** `npx vitest run test/bots/schemas.test.ts -u` writes docs/schemas again. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { zodToJsonSchema } from "zod-to-json-schema";
import { ROOT } from "../../scripts/paths.js";
import {
  actionAckSchema,
  botErrorSchema,
  botEventSchema,
  botReplySchema,
  observationSchema,
  requestActionSchema,
  validationResultSchema,
} from "../../src-shared/protocol/bot";

test.each(
  Object.entries({
    event: botEventSchema,
    request_action: requestActionSchema,
    observation: observationSchema,
    reply: botReplySchema,
    action_ack: actionAckSchema,
    validation_result: validationResultSchema,
    error: botErrorSchema,
  }),
)("docs/schemas/%s.json is what the code says", async (title, schema) => {
  // Both sides of the protocol ignore fields that they do not know.
  const json = zodToJsonSchema(schema, { $refStrategy: "none", removeAdditionalStrategy: "strict" });
  await expect(`${JSON.stringify({ title, ...json }, null, 2)}\n`).toMatchFileSnapshot(
    join(ROOT, `docs/schemas/${title}.json`),
  );
});
