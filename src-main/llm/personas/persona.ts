import { MAX_NAME_LENGTH } from "../../../src-shared/protocol/client";
import type { LlmLanguage } from "../../../src-shared/protocol/llm";
import { plainLine } from "../../chat/plain-line";

export interface Persona {
  /** The seat's name at the table. */
  name: string;
  /** What the snapshot calls a human player, and any other. */
  person: string;
  computer: string;
  character: string;
}

/** A seat speaks its own language, whatever the language of each page. */
export const SPEECH: Record<LlmLanguage, { speak: string; budgetSpent: string }> = {
  en: {
    speak: "Speak English.",
    budgetSpent: "My token budget is spent, so from here on I play the reference move, in silence.",
  },
  ja: { speak: "日本語で話す。", budgetSpent: "トークンの予算を使い切りました。ここからは黙って推奨手を打ちます。" },
  zhs: { speak: "说简体中文。", budgetSpent: "我的令牌预算用完了，接下来我不再说话，只按参考打法出牌。" },
};

const FIELD = /^(name|person|computer):(.*)$/;

/** A template may open with `name:`, `person:` and `computer:` lines. The rest is the character. */
export function readPersona(template: string, id: string, language: LlmLanguage): Persona {
  const lines = template.trim().split(/\r?\n/);
  const fields: Partial<Persona> = {};
  for (let field = FIELD.exec(lines[0]); field; field = FIELD.exec(lines[0] ?? "")) {
    fields[field[1] as keyof Persona] = [...plainLine(field[2])].slice(0, MAX_NAME_LENGTH).join("");
    lines.shift();
  }
  return {
    name: fields.name || id,
    person: fields.person || "human",
    computer: fields.computer || "computer",
    character: `${lines.join("\n").trim()}\n${SPEECH[language].speak}`,
  };
}
