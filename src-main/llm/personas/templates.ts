/// <reference path="../markdown.d.ts" />
import type { BuiltInPersona, LlmLanguage } from "../../../src-shared/protocol/llm";
import bunnyEn from "./bunny.en.md?raw";
import bunnyJa from "./bunny.ja.md?raw";
import bunnyZhs from "./bunny.zhs.md?raw";
import cheerfulEn from "./cheerful.en.md?raw";
import cheerfulJa from "./cheerful.ja.md?raw";
import cheerfulZhs from "./cheerful.zhs.md?raw";
import smugEn from "./smug.en.md?raw";
import smugJa from "./smug.ja.md?raw";
import smugZhs from "./smug.zhs.md?raw";

export const TEMPLATES: Record<BuiltInPersona, Record<LlmLanguage, string>> = {
  cheerful: { en: cheerfulEn, ja: cheerfulJa, zhs: cheerfulZhs },
  smug: { en: smugEn, ja: smugJa, zhs: smugZhs },
  bunny: { en: bunnyEn, ja: bunnyJa, zhs: bunnyZhs },
};
