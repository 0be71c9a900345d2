import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { type ButtonHTMLAttributes, forwardRef } from "react";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  tone?: "primary" | "danger" | "quiet";
  small?: boolean;
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(
  ({ tone, small, icon: Icon, label, className, children, ...rest }, ref) => (
    <button
      ref={ref}
      type="button"
      className={clsx("button", tone, { small, icon: label }, className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  ),
);
