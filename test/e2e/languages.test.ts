import { describe, expect, test } from "vitest";
import { ja } from "../../src-shared/i18n/ja";
import { zh } from "../../src-shared/i18n/zh";
import { hasBrowser } from "../kit/browser";
import { PHONE, button, useApp } from "./app";

describe.skipIf(!hasBrowser)("the page's language", () => {
  const app = useApp();

  test.each([
    ["ja", "ja", ja],
    ["zh-CN", "zh", zh],
  ])("follows a browser in %s, errors included, until another is chosen", async (locale, lang, { ui, host }) => {
    const page = await app.open((await app.host()).url, { ...PHONE, locale });
    await page.getByLabel(ui.start.name).fill("Ann");
    expect(await page.locator("html").getAttribute("lang")).toBe(lang);
    await page.getByLabel(ui.start.code).fill("ZZZZ");
    await button(page, ui.start.join).click();
    await page.getByText(host.noSuchLobby.replace("{{code}}", "ZZZZ")).waitFor();

    await button(page, ui.settings.title).click();
    await page.getByLabel(ui.settings.language).selectOption("English");
    await page.getByRole("dialog", { name: "Settings" }).waitFor();
    await page.reload();
    await button(page, "Settings").waitFor();
    expect(await page.locator("html").getAttribute("lang")).toBe("en");
  });
});
