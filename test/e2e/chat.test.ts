import { describe, expect, test } from "vitest";
import { PRESETS } from "../../src-shared/rules/presets";
import { hasBrowser } from "../kit/browser";
import { riggedSource } from "../kit/rigged";
import { KEY, move } from "../llm/mocks/provider";
import { mockForTest } from "../llm/testing";
import { PHONE, button, myTurn, useApp } from "./app";
import { expectAccessible } from "./axe";

describe.skipIf(!hasBrowser)("chat and LLM seats", () => {
  const app = useApp();

  test("the owner seats a model, everyone talks, a guest mutes it, and the key stays out of the browser's storage", async () => {
    // Nobody can call what Ann and Bob draw and discard.
    const tileSource = riggedSource(PRESETS.tenhou, { hands: ["77z", "66z"], draws: "7z6z" });
    const [host, mock] = [await app.host({ tileSource }), await mockForTest("gemini")];
    mock.script = ({ reference }) => move(reference, "<b>Hop</b> hop!", "happy");
    const [ownerScript, guestScript] = [await host.owner(), await host.guest()];
    await guestScript.join(await ownerScript.create("Ann"), "Bob");
    ownerScript.send({ type: "set_options", pace: "instant", clock: null }, { type: "add_ai", ai_type: "dummy" });
    await ownerScript.next("state", ({ lobby }) => lobby?.players.length === 3);
    const [ann, bob] = await Promise.all([
      app.open(host.ownerLink),
      app.open(host.url, PHONE, guestScript.welcome.token),
    ]);

    await button(ann, "Add an LLM").click();
    await ann.getByLabel("Provider").selectOption("gemini");
    await ann.getByText("55 days").waitFor();
    await ann.getByLabel("Address").fill(mock.settings.base_url);
    await ann.getByLabel("Persona").selectOption("bunny");
    await ann.getByLabel("API key").fill("a-wrong-key");
    await button(ann, "Check and add").click();
    await ann.getByRole("alert").getByText("turned down the API key").waitFor();
    await expectAccessible(ann);
    await ann.getByLabel("API key").fill(KEY);
    await button(ann, "Check and add").click();
    await bob.getByText("Mochi").waitFor();
    expect(await ann.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(KEY);
    expect(await button(bob, "LLM seats").count()).toBe(0);

    await button(ann, "Start the game").click();
    await myTurn(ann);
    await ann.getByLabel("Say something").fill("Good luck");
    await ann.keyboard.press("Enter");
    await bob.locator(".plate", { hasText: "Ann" }).locator(".bubble", { hasText: "Good luck" }).waitFor();
    for (const page of [ann, bob]) await button(page, "No calls").click();
    await ann.locator(".own-hand .playable").last().click();
    await myTurn(bob);
    const tile = bob.locator(".own-hand .playable").last();
    await tile.tap();
    await tile.tap();
    await ann.getByRole("log").getByText("<b>Hop</b> hop!").first().waitFor();

    await bob.getByRole("button", { name: /^Chat, \d+ new/ }).tap();
    const chat = bob.getByRole("dialog");
    await button(chat, "Stickers").tap();
    await button(chat, "Smug").tap();
    await ann.getByRole("log").getByRole("img", { name: "Smug" }).waitFor();
    await button(chat, "Mute").tap();
    await button(chat, "Mute Mochi").tap();
    await chat.getByText("Hop").first().waitFor({ state: "detached" });
    await chat.getByText("Good luck").waitFor();

    await button(ann, "LLM seats").click();
    await ann.getByText("530 of 2,000,000 spent").waitFor();
  });
});
