import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { i18n } from "../src-shared/i18n/translate";
import "./ui/theme.css";
import { App } from "./app";
import { listenToChat } from "./chat/store";
import { watchPulse } from "./connection/pulse";
import { connect } from "./connection/socket";
import { keepSettingsOnHost } from "./settings/desktop-settings";
import { followLanguage } from "./settings/language";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root");

// First, because the host's greeting may bring a notice.
await followLanguage();
listenToChat();
if (window.tenbou) keepSettingsOnHost();
connect();
watchPulse();
window.tenbou?.onFilesOpened(async (files) => (await import("./replays/importing")).openFiles(files));
createRoot(root).render(
  <StrictMode>
    <I18nextProvider i18n={i18n}>
      <App />
    </I18nextProvider>
  </StrictMode>,
);
