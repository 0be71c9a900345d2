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
  graceMs?: number;
  bankMs?: number;
  mjaiPort?: number;
  dataDir?: string;
  json?: boolean;
}

/** Every bundle of this file lies two folders below the package's root. */
const WEB_ROOT = fileURLToPath(new URL("../../dist/web", import.meta.url));

export async function run(options: Options): Promise<void> {
  const { port, lan, announce, mjaiPort, dataDir = defaultDataDir(), json } = options;
  const botClock = { grace_ms: options.graceMs, bank_ms: options.bankMs };
  const host = await startHost({ dataDir, webRoot: WEB_ROOT, port, lan, discovery: announce, botClock, mjaiPort });
  const told = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  if (json) console.log(JSON.stringify({ url: host.url, owner_token: host.ownerToken, mjai_port: host.mjaiPort }));
  else console.log(`${translate("host.serving")}\n  ${host.url}/#owner=${host.ownerToken}`);
  if (lan) console.error([translate("host.servingLan"), ...lanUrls(host.port)].join("\n  "));
  if (host.mjaiPort)
    console.error(translate("bots.cli.servingMjai", { url: `mjsonp://127.0.0.1:${host.mjaiPort}/default` }));
  await told;
  await host.close();
}
