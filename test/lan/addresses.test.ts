import type { NetworkInterfaceInfo } from "node:os";
import { expect, test } from "vitest";
import { lanAddresses } from "../../src-main/lan/addresses";

const card = (address: string, family = "IPv4", internal = false) =>
  [{ address, family, internal }] as NetworkInterfaceInfo[];

test("the Wi-Fi's address comes before those of containers and virtual machines", () => {
  const interfaces = {
    lo: card("127.0.0.1", "IPv4", true),
    docker0: card("172.17.0.1"),
    "vEthernet (WSL)": card("172.20.0.1"),
    "Wi-Fi": [...card("fe80::1", "IPv6"), ...card("192.168.1.20")],
  };
  expect(lanAddresses(interfaces)).toEqual(["192.168.1.20", "172.17.0.1", "172.20.0.1"]);
});
