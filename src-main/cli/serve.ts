import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { translate } from "../../src-shared/i18n/translate";
import { defaultDataDir } from "../data-dir";
import { startHost } from "../host";
import { lanUrls } from "../lan/addresses";

interface Options {
  port?: number;
  lan?: boolean;
  announce?: boolean;
  dataDir?: string;
  json?: boolean;
}

/** Every bundle of this file lies two folders below the package's root. */
const WEB_ROOT = fileURLToPath(new URL("../../dist/web", import.meta.url));

export async function run({ port, lan, announce, dataDir = defaultDataDir(), json }: Options): Promise<void> {
  const host = await startHost({ dataDir, webRoot: WEB_ROOT, port, lan, discovery: announce });
  const told = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  if (json) console.log(JSON.stringify({ url: host.url, owner_token: host.ownerToken }));
  else console.log(`${translate("host.serving")}\n  ${host.url}/#owner=${host.ownerToken}`);
  if (lan) console.error([translate("host.servingLan"), ...lanUrls(host.port)].join("\n  "));
  await told;
  await host.close();
}
