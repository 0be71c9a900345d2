export const aiService = {
  about: "在本机上为主机计算电脑玩家的行动",
  url: "主机地址，如 http://192.168.1.20:8080",
  workers: "同时处理的决策数（默认：每个核心一个）",
  queue: "另外允许排队等待的决策数",
  badUrl: "--url：应为主机地址，如 http://192.168.1.20:8080",
  noSecret: "请将 TENBOU_AI_SHARED_SECRET 设为与主机相同的值",
  wrongSecret: "{{host}} 的 TENBOU_AI_SHARED_SECRET 与本机不同",
  forbidden: "{{host}} 拒绝了连接。请用 IP 地址直接连接，不要经过代理。",
  off: "{{host}} 未启用 AI 服务接入。请在该主机上也设置 TENBOU_AI_SHARED_SECRET。",
} as const;
