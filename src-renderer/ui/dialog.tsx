import * as Radix from "@radix-ui/react-dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./button";

interface DialogProps {
  title: string;
  /** The button that opens it. Without one, it is open for as long as it is rendered. */
  trigger?: ReactElement;
  onClose?: () => void;
  wide?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

/** Wraps a button that also closes the dialog it is in. */
export const Closes = ({ children }: { children: ReactElement }): ReactElement => (
  <Radix.Close asChild>{children}</Radix.Close>
);

export function Dialog({ title, trigger, onClose, wide, footer, children }: DialogProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Radix.Root open={trigger ? undefined : true} onOpenChange={(open) => open || onClose?.()}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        {/* Radix's own overlay injects a style element, which the content security policy refuses. */}
        <div className="backdrop">
          <Radix.Content className={clsx("dialog", { wide })} aria-describedby={undefined}>
            <header>
              <Radix.Title>{title}</Radix.Title>
              <Closes>
                <Button tone="quiet" icon={X} label={t("ui.close")} />
              </Closes>
            </header>
            <div>{children}</div>
            {footer && <footer className="row end">{footer}</footer>}
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}
