import { Component, type ReactNode } from "react";
import { translate } from "../../src-shared/i18n/translate";
import { Failure } from "./notice";

/** Catches a screen that throws or cannot be downloaded. The host keeps the seat, so reloading loses nothing. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return <Failure message={translate("ui.crashed")} onRetry={() => location.reload()} />;
  }
}
