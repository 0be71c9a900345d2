import { ROSTER_SCHEMA } from "../bots/roster";
import type { Warnings } from "../load/warnings";
import { isDamaged, setAside } from "../replays/database";
import { HOST_SCHEMA, LIBRARY_SCHEMA } from "../replays/schemas";
import { lockFolder } from "./host-files";

const DATABASES = [
  { schema: HOST_SCHEMA, warning: "limits.hostDamaged" },
  { schema: LIBRARY_SCHEMA, warning: "limits.libraryDamaged" },
  { schema: ROSTER_SCHEMA, warning: "bots.rosterDamaged" },
] as const;

/** Locks the folder for this host and sets damaged databases aside. Returns the release. A refusal changes nothing. */
export function claimFolder(dataDir: string, warnings: Warnings): () => void {
  const damaged = DATABASES.filter(({ schema }) => isDamaged(dataDir, schema));
  const release = lockFolder(dataDir);
  for (const { schema, warning } of damaged) warnings.raise(warning, { path: setAside(dataDir, schema) });
  return release;
}
