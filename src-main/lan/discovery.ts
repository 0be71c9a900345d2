/** Tables on the local network, by multicast DNS. Nothing here sends a packet until it is called. */
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Bonjour, type Service, type ServiceConfig } from "bonjour-service";
import { z } from "zod";
import { Refusal } from "../../src-shared/i18n/refusal";
import { playerName } from "../../src-shared/protocol/client";
import type { NearbyTable } from "../../src-shared/protocol/lan";
import { lanAddresses } from "./addresses";

const MDNS = { group: "224.0.0.251", port: 5353, ttl: 255 };
const TYPE = "tenbou";
/** Wi-Fi drops multicast freely, so a search asks several times. */
const SEARCH = { queries: 3, waitMs: 500 };
const MAX_TABLES = 50;

/** Anyone on the network can write one. */
const noticeSchema = z.object({ code: z.string().regex(/^[A-Z0-9]{4,12}$/), host: playerName });
export type TableNotice = z.infer<typeof noticeSchema>;

/** Left to itself the library speaks only along the default route, which a network without internet may lack. */
async function speakerOn(address: string): Promise<Bonjour> {
  const socket = createSocket({ type: "udp4", reuseAddr: true });
  try {
    await once(socket.bind(MDNS.port), "listening");
    socket.addMembership(MDNS.group, address);
    socket.setMulticastInterface(address);
    socket.setMulticastTTL(MDNS.ttl);
  } catch (error) {
    socket.close();
    throw error;
  }
  // These go to multicast-dns, which bonjour-service's types leave out. An answer that is lost is asked for again.
  return new Bonjour({ socket, bind: false } as Partial<ServiceConfig>, () => {});
}

/** One for each network that allows it. */
async function openSpeakers(): Promise<Bonjour[]> {
  const attempts = await Promise.allSettled(lanAddresses().map(speakerOn));
  return attempts.flatMap((attempt) => (attempt.status === "fulfilled" ? attempt.value : []));
}

function closeSpeaker(speaker: Bonjour): Promise<void> {
  return new Promise((resolve) => speaker.unpublishAll(() => speaker.destroy(resolve)));
}

/** Returns the announcement's withdrawal. */
export async function announce(txt: TableNotice, port: number): Promise<() => Promise<unknown>> {
  const speakers = await openSpeakers();
  // Under the machine's own name, the withdrawal would take that name off the network too.
  const name = `${TYPE}-${txt.code}`;
  const service = { name, host: `${name}.local`, type: TYPE, port, txt, probe: false, disableIPv6: true };
  for (const speaker of speakers) speaker.publish(service);
  return () => Promise.all(speakers.map(closeSpeaker));
}

/** The address that a notice came from is one that can be reached from here. */
function tableOf({ txt, referer, port }: Service): NearbyTable[] {
  const notice = noticeSchema.safeParse(txt).data;
  return notice && referer ? [{ ...notice, link: `http://${referer.address}:${port}/join/${notice.code}` }] : [];
}

export async function findTables(): Promise<NearbyTable[]> {
  const speakers = await openSpeakers();
  if (speakers.length === 0) throw new Refusal("lan.cannotSearch");
  const browsers = speakers.map((speaker) => speaker.find({ type: TYPE }));
  for (let query = 1; query < SEARCH.queries; query++) {
    await sleep(SEARCH.waitMs);
    for (const browser of browsers) browser.update();
  }
  await sleep(SEARCH.waitMs);
  const tables = browsers.flatMap(({ services }) => services.flatMap(tableOf));
  await Promise.all(speakers.map(closeSpeaker));
  return [...new Map(tables.map((table) => [table.code, table])).values()].slice(0, MAX_TABLES);
}
