import type { IpcMainInvokeEvent, WebContents } from "electron";
import { CHANNEL, type ElectronApi } from "./api";
import type { Inbox } from "./inbox";

interface Owner {
  page: WebContents;
  origin: string;
  token: string;
}

/** The main process's side of `window.tenbou`. It answers only our own page, in the main frame of our own window. */
export function serveBridge({ ipcMain }: ElectronApi, { page, origin, token }: Owner, inbox: Inbox): void {
  const answer = (channel: string, reply: () => unknown): void =>
    ipcMain.handle(channel, ({ sender, senderFrame }: IpcMainInvokeEvent) => {
      if (sender !== page || senderFrame !== page.mainFrame || senderFrame.origin !== origin) {
        throw new Error(`Only the app's own page may call ${channel}`);
      }
      return reply();
    });

  answer(CHANNEL.ownerToken, () => token);
  answer(CHANNEL.takeFiles, () => inbox.take());
  inbox.onArrival = () => page.send(CHANNEL.filesWaiting);
}
