import { afterEach, describe, expect, test, vi } from "vitest";
import { tenbou } from "../kit/cli";

const NO_YAKU = ["score", "123m456p789s11z24s", "--win", "3s"];

// Windows takes its locale from the system's settings.
describe.skipIf(process.platform === "win32")("in a Japanese locale", () => {
  afterEach(() => void vi.unstubAllEnvs());

  test("the command line speaks Japanese, and its JSON stays as it is", async () => {
    const english = await tenbou(...NO_YAKU, "--json");
    vi.stubEnv("LC_ALL", "ja_JP.UTF-8");
    expect((await tenbou(...NO_YAKU)).stdout).toContain("役がありません");
    expect(await tenbou(...NO_YAKU, "--json")).toEqual(english);
    expect((await tenbou("score", "nonsense", "--win", "3s", "--json")).stderr).toContain("is not mpsz");
  });
});
