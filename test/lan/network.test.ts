import { describe, expect, onTestFinished, test } from "vitest";
import { TestClient } from "../kit/client";
import { startGame } from "../lobby/tables";
import { Machine, hasNamespaces } from "./machines";

async function room() {
  const machines = await Machine.pair();
  onTestFinished(async () => {
    await Promise.all([machines.laptop.close(), machines.phone.close()]);
  });
  return machines;
}

const signIn = async (url: string, credentials?: { token?: string; owner_token?: string }) =>
  (await TestClient.connect(url)).hello(credentials);

describe.skipIf(!hasNamespaces)("between two machines", { timeout: 60_000 }, () => {
  test("the switch lets a friend in and shuts them out again, and plain serve sends no discovery packet", async () => {
    const { laptop, phone } = await room();
    const packets = await phone.overhear();
    const { url, port, owner_token, call } = await laptop.serve();
    const fromPhone = await phone.reach(laptop.address, port);
    const ann = await signIn(url, { owner_token });
    const code = await ann.create("Ann");
    await expect(signIn(fromPhone)).rejects.toThrow();

    const urls = [`http://${laptop.address}:${port}`];
    expect(await call("PUT", "/lan", { open: true })).toEqual({ open: true, urls, discovery: false });
    const ben = await signIn(fromPhone, { owner_token });
    expect(ben.welcome.is_owner).toBe(false);
    await ben.join(code, "Ben");
    expect(await call("POST", "/lan/search")).toMatchObject({ key: "lan.noDiscovery" });

    await call("PUT", "/lan", { open: false });
    await ann.next("state", ({ lobby }) => lobby?.players[1]?.connected === false);
    await expect(signIn(fromPhone)).rejects.toThrow();
    await call("PUT", "/lan", { open: true });
    expect((await signIn(fromPhone, { token: ben.welcome.token })).state.lobby?.code).toBe(code);
    expect(await packets()).toBe(0);
  });

  test("the owner's room, and no other, is found nearby while the switch is on", async () => {
    const { laptop, phone } = await room();
    const packets = await phone.overhear();
    const [host, friend] = await Promise.all([laptop.serve(["--announce"]), phone.serve(["--announce"])]);
    const code = await (await signIn(host.url, { owner_token: host.owner_token })).create("杏 = Ann");
    await (await signIn(host.url)).create("A guest");
    expect(await packets()).toBe(0);

    await host.call("PUT", "/lan", { open: true });
    const link = `http://${laptop.address}:${host.port}/join/${code}`;
    expect(await friend.call("POST", "/lan/search")).toEqual([{ code, host: "杏 = Ann", link }]);
    await host.call("PUT", "/lan", { open: false });
    expect(await friend.call("POST", "/lan/search")).toEqual([]);
  });

  test("a guest on a slow link loses it, is noticed to be away, and comes back to the same request", async () => {
    const { laptop, phone } = await room();
    const { url, port } = await laptop.serve(["--lan"], { TENBOU_PING_INTERVAL: "1" });
    const slowly = await phone.reach(laptop.address, port, 80);
    const [ben, ann] = [await signIn(slowly), await signIn(url)];
    await startGame([ben, ann]);
    const request = await ben.request();

    phone.setLink("down");
    await ann.next("state", ({ lobby }) => lobby?.players[0].connected === false);
    phone.setLink("up");
    const back = await signIn(slowly, { token: ben.welcome.token });
    expect(back.state.game?.request?.possible_actions).toEqual(request.possible_actions);
    back.answer(request);
    expect(await back.next("action_ack")).toMatchObject({ request_id: request.request_id, status: "accepted" });
  });
});
