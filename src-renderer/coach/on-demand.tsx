import { type ReactElement, Suspense, lazy } from "react";
import { useCoached } from "./advice";

const PARTS = {
  button: lazy(async () => ({ default: (await import("./coach")).CoachButton })),
  panel: lazy(async () => ({ default: (await import("./coach")).CoachPanel })),
};

/** Nothing is downloaded until the player turns the coach on. */
export function Coach({ part, names }: { part: keyof typeof PARTS; names: readonly string[] }): ReactElement {
  const Part = PARTS[part];
  return <Suspense>{useCoached() && <Part names={names} />}</Suspense>;
}
