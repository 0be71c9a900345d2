/** The built-in personas, and the owner's own: one Markdown file each in the data folder. */
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../../src-shared/i18n/refusal";
import {
  type LlmLanguage,
  MAX_PERSONA_LENGTH,
  type OwnPersona,
  isBuiltInPersona,
  personaNameSchema,
} from "../../../src-shared/protocol/llm";
import { type Persona, readPersona } from "./persona";
import { TEMPLATES } from "./templates";

const EXTENSION = ".md";
const MAX_BYTES = MAX_PERSONA_LENGTH * 4;

export class PersonaShelf {
  private readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, "personas");
  }

  own(): OwnPersona[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return files
      .flatMap((file) => (file.endsWith(EXTENSION) ? file.slice(0, -EXTENSION.length) : []))
      .filter((name) => personaNameSchema.safeParse(name).success && !isBuiltInPersona(name) && this.fits(name))
      .map((name) => ({ name, text: this.text(name) }));
  }

  save({ name, text }: OwnPersona): void {
    if (isBuiltInPersona(name)) throw new Refusal("llm.refusal.builtInPersona", { name });
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(this.path(name), `${text}\n`);
  }

  find(name: string, language: LlmLanguage): Persona {
    if (isBuiltInPersona(name)) return readPersona(TEMPLATES[name][language], name, language);
    if (!existsSync(this.path(name))) throw new Refusal("llm.refusal.noSuchPersona", { name });
    if (!this.fits(name)) throw new Refusal("llm.refusal.longPersona", { name, most: MAX_PERSONA_LENGTH });
    return readPersona(this.text(name), name, language);
  }

  private fits(name: string): boolean {
    const file = statSync(this.path(name));
    return file.isFile() && file.size <= MAX_BYTES && this.text(name).length <= MAX_PERSONA_LENGTH;
  }

  private text(name: string): string {
    return readFileSync(this.path(name), "utf8").trim();
  }

  private path(name: string): string {
    return join(this.folder, name + EXTENSION);
  }
}
