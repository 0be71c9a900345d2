import { networkInterfaces } from "node:os";

/** Containers, virtual machines and VPNs have addresses that no phone in the room can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale|zt)|virtual|vmware/i;

/** This machine's IPv4 addresses, with the one that friends most likely share first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

export const lanUrls = (port: number): string[] => lanAddresses().map((address) => `http://${address}:${port}`);
