export const aiService = {
  about: "ホストのコンピューターの思考をこのマシンで受け持つ",
  url: "ホスト（例: http://192.168.1.20:8080）",
  workers: "同時に処理する判断の数（既定: コアごとに1つ）",
  queue: "さらに待機できる数",
  badUrl: "--url: http://192.168.1.20:8080 のようにホストのアドレスを指定してください",
  noSecret: "TENBOU_AI_SHARED_SECRET をホストと同じ値に設定してください",
  wrongSecret: "{{host}} とは TENBOU_AI_SHARED_SECRET が異なります",
  forbidden: "{{host}} に接続を拒否されました。プロキシを通さず、IPアドレスで直接接続してください。",
  off: "{{host}} はAIサービスを受け付けていません。ホスト側にも TENBOU_AI_SHARED_SECRET を設定してください。",
} as const;
