/** Opening the host to the local network, and getting friends in. */
export const lan = {
  noDiscovery: "This host does not look for nearby tables. Use the desktop app, or 'tenbou serve --announce'.",
  cannotSearch: "This machine is on no network that can be searched",

  title: "Invite friends",
  invite: "Invite",
  open: "Open to this network",
  openHint: "Anyone on your Wi-Fi can then reach Tenbou. If your firewall asks, allow it.",
  announcedHint: "Anyone on your Wi-Fi can reach Tenbou, and their apps list this room.",
  reachableHint: "Anyone on your Wi-Fi can reach Tenbou. The room's code lets them in.",
  onlyHere: "Only this machine can open the link until the owner opens Tenbou to the network.",
  noNetwork: "This machine is on no network. Join a Wi-Fi network or a phone's hotspot.",
  scan: "Scan this with a phone's camera, or open the link.",
  qr: "QR code for {{link}}",
  code: "Room code",
  copy: "Copy {{link}}",
  showQr: "Show the QR code for {{link}}",
  closing: {
    title: "Close Tenbou to the network?",
    warning: "Friends on other devices are cut off until you open it again. Their seats are kept.",
    confirm: "Close to the network",
  },
  help: {
    title: "My friend cannot connect",
    sameNetwork: "Put both devices on the same Wi-Fi, and turn off mobile data and any VPN on your friend's.",
    otherAddress:
      "If several links are listed, try each. Type it in full, with http:// and the number after the colon.",
    firewall:
      "Allow Tenbou through this machine's firewall. On Windows, also mark the network as private. On macOS, look under System Settings, Network, Firewall.",
    isolation:
      "Guest, hotel and campus Wi-Fi often keep devices apart. Turn on one phone's hotspot and join it from every device; it needs no internet.",
    awake: "Keep this machine awake, with its lid open.",
  },
  nearby: {
    search: "Look for nearby tables",
    searching: "Looking…",
    none: "No tables were found. The host must open theirs to the network, on the same Wi-Fi.",
    table: "{{host}}'s table",
  },
} as const;
