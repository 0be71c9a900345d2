/** Ways out of the page that also work on plain http, where there is no `navigator.clipboard` or file picker. */
import { translate } from "../../src-shared/i18n/translate";
import { toast } from "./toast";

/** Must be called from a click. */
export function copyText(text: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari only copies while something is selected.
  getSelection()?.selectAllChildren(document.body);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  toast(copied ? translate("ui.copied") : text);
}

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
