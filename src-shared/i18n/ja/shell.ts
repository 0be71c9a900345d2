export const shell = {
  cannotStart: "Tenbouを起動できませんでした",
  cannotLoad: "{{address}} の卓に接続できませんでした",
  unexpectedError: "Tenbouで問題が起きました",
  menu: { file: "ファイル", view: "表示", open: "牌譜を開く…" },
  open: {
    replays: "牌譜",
    allFiles: "すべてのファイル",
    failed: "牌譜を開けませんでした",
    notAFile: "ファイルではありません。",
  },
  quit: {
    question_one: "対局中ですが、終了しますか？",
    question_other: "{{count}}卓が対局中ですが、終了しますか？",
    detail: "卓の全員が切断されます。次にTenbouを開くと、中断したところから再開します。",
    confirm: "終了",
    cancel: "対局を続ける",
  },
} as const;
