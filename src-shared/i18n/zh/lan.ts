/** Opening the host to the local network, and getting friends in. */
export const lan = {
  noDiscovery: "此主机不会查找附近的牌桌。请使用桌面应用，或运行 'tenbou serve --announce'。",
  cannotSearch: "本机未连接到可供搜索的网络",

  title: "邀请好友",
  invite: "邀请",
  open: "对局域网开放",
  openHint: "开放后，同一 Wi-Fi 下的任何人都能访问 Tenbou。如果防火墙询问，请选择允许。",
  announcedHint: "同一 Wi-Fi 下的任何人都能访问 Tenbou，他们的应用中会列出此房间。",
  reachableHint: "同一 Wi-Fi 下的任何人都能访问 Tenbou，凭房间号即可加入。",
  onlyHere: "在机主将 Tenbou 对局域网开放之前，只有本机能打开此链接。",
  noNetwork: "本机未连接网络。请连接 Wi-Fi 或手机热点。",
  scan: "用手机相机扫码，或直接打开链接。",
  qr: "{{link}} 的二维码",
  code: "房间号",
  copy: "复制 {{link}}",
  showQr: "显示 {{link}} 的二维码",
  closing: {
    title: "要停止对局域网开放 Tenbou 吗？",
    warning: "其他设备上的好友将断开连接，直到你再次开放。他们的座位会保留。",
    confirm: "停止开放",
  },
  help: {
    title: "好友连不上",
    sameNetwork: "让两台设备连接同一个 Wi-Fi，并关闭好友设备上的移动数据和 VPN。",
    otherAddress: "如果列出了多个链接，请逐个尝试。链接要输入完整，包括 http:// 和冒号后的数字。",
    firewall:
      "在本机的防火墙中允许 Tenbou 通过。Windows 上还需将网络设为“专用网络”。macOS 上请查看“系统设置 > 网络 > 防火墙”。",
    isolation: "访客网络、酒店和校园 Wi-Fi 常会隔离设备。可以打开一部手机的热点，让所有设备都连上去，无需互联网。",
    awake: "不要让本机休眠，也不要合上盖子。",
  },
  nearby: {
    search: "查找附近的牌桌",
    searching: "正在查找…",
    none: "没有找到牌桌。房主需要连接同一个 Wi-Fi，并对局域网开放。",
    table: "{{host}} 的牌桌",
  },
} as const;
