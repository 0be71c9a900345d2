import { contextBridge, ipcRenderer } from "electron";
import type { DesktopBridge, OpenedFile } from "../../src-shared/protocol/desktop";
import { CHANNEL } from "./api";

const bridge: DesktopBridge = {
  ownerToken: () => ipcRenderer.invoke(CHANNEL.ownerToken),

  onFilesOpened(listener) {
    const take = async (): Promise<void> => {
      const files: OpenedFile[] = await ipcRenderer.invoke(CHANNEL.takeFiles);
      if (files.length > 0) listener(files);
    };
    ipcRenderer.on(CHANNEL.filesWaiting, take);
    take();
    return () => {
      ipcRenderer.off(CHANNEL.filesWaiting, take);
    };
  },
};

contextBridge.exposeInMainWorld("tenbou", bridge);
