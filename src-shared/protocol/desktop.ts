/** What the desktop app's own window finds at `window.tenbou`. A browser has no such object. */
export interface DesktopBridge {
  ownerToken(): Promise<string>;
  /**
   * Reports the replays that the user opens from the menu or the file manager, first any that came before the call.
   * Returns a function that stops the reports.
   */
  onFilesOpened(listener: (files: OpenedFile[]) => void): () => void;
}

/** Its content is unchecked, like that of a file dropped on the page. */
export interface OpenedFile {
  name: string;
  bytes: Uint8Array;
}
