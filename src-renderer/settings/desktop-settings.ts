import { api } from "../connection/api";
import { changeSettings, useSettings } from "../ui/settings";
import { toast } from "../ui/toast";

/** The desktop window's storage is forgotten when it closes, so its settings are kept by the host. */
export async function keepSettingsOnHost(): Promise<void> {
  const report = ({ message }: Error): void => toast(message);
  await api("/preferences")
    .then(async (response) => changeSettings(await response.json()))
    .catch(report);
  // One at a time, or an older set could arrive last.
  let saving: Promise<unknown> = Promise.resolve();
  useSettings.subscribe((settings) => {
    saving = saving.then(() => api("/preferences", { method: "PUT", body: JSON.stringify(settings) }).catch(report));
  });
}
