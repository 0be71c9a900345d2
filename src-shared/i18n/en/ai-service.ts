export const aiService = {
  about: "make a host's computer moves on this machine",
  url: "the host, as in http://192.168.1.20:8080",
  workers: "how many decisions to make at once (default: one for each core)",
  queue: "how many more may wait",
  badUrl: "--url: expected the host's address, as in http://192.168.1.20:8080",
  noSecret: "Set TENBOU_AI_SHARED_SECRET to the same value as on the host",
  wrongSecret: "{{host}} has a different TENBOU_AI_SHARED_SECRET",
  forbidden: "{{host}} refused the connection. Connect to it directly, by its IP address and through no proxy.",
  off: "{{host}} takes no AI services. Set TENBOU_AI_SHARED_SECRET there too.",
} as const;
