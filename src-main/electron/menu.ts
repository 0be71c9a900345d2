import type { BrowserWindow, ContextMenuParams, MenuItemConstructorOptions } from "electron";
import type { ElectronApi } from "./api";
import type { Inbox } from "./inbox";
import { shellText } from "./system-language";

const REPLAY_EXTENSIONS = ["tenbou", "mjlog", "xml", "json", "jsonl", "mjson", "gz"];

export function setApplicationMenu({ Menu, dialog }: ElectronApi, window: BrowserWindow, inbox: Inbox): void {
  const chooseReplays = async (): Promise<void> => {
    const { filePaths } = await dialog.showOpenDialog(window, {
      properties: ["openFile", "multiSelections"],
      filters: [
        { name: shellText("shell.open.replays"), extensions: REPLAY_EXTENSIONS },
        { name: shellText("shell.open.allFiles"), extensions: ["*"] },
      ],
    });
    inbox.add(filePaths);
  };

  const onMac = process.platform === "darwin";
  const template: MenuItemConstructorOptions[] = [
    {
      label: shellText("shell.menu.file"),
      submenu: [
        { label: shellText("shell.menu.open"), accelerator: "CmdOrCtrl+O", click: chooseReplays },
        { type: "separator" },
        { role: onMac ? "close" : "quit" },
      ],
    },
    // Without these roles, Cmd+V does nothing on macOS.
    { role: "editMenu" },
    {
      label: shellText("shell.menu.view"),
      submenu: [
        { role: "reload" },
        { type: "separator" },
        { role: "resetZoom" },
        { role: "zoomIn" },
        { role: "zoomOut" },
        { type: "separator" },
        { role: "togglefullscreen" },
      ],
    },
    { role: "windowMenu" },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(onMac ? [{ role: "appMenu" }, ...template] : template));
}

/** Only over text, which leaves the right button free for the table. */
export function showContextMenu({ Menu }: ElectronApi, { isEditable, selectionText }: ContextMenuParams): void {
  if (!isEditable && !selectionText) return;
  const roles = isEditable ? (["cut", "copy", "paste", "selectAll"] as const) : (["copy"] as const);
  Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup();
}
