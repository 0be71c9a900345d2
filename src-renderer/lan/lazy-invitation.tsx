import { type ReactElement, Suspense, lazy } from "react";

const Loaded = lazy(() => import("./invitation"));

/** The table does not wait for the code that draws QR codes. */
export function Invitation({ code }: { code: string }): ReactElement {
  return (
    <Suspense>
      <Loaded code={code} />
    </Suspense>
  );
}
