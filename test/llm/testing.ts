import { onTestFinished } from "vitest";
import type { Provider } from "../../src-shared/protocol/llm";
import { MockProvider } from "./mocks/provider";

/** A mock that closes with the test. */
export async function mockForTest(provider: Provider): Promise<MockProvider> {
  const mock = await MockProvider.start(provider);
  onTestFinished(async () => {
    await mock.close();
  });
  return mock;
}
