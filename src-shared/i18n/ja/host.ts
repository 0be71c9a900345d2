export const host = {
  aiNames: { plum: "梅", orchid: "蘭", bamboo: "竹", chrysanthemum: "菊" },

  helloFirst: "最初に 'hello' を送ってください",
  notJson: "不正なメッセージです: JSONのテキストフレームを送ってください",
  invalidMessage: "不正なメッセージです: {{reason}}",
  internalError: "ホストで問題が起きました。詳しくはホストのログをご覧ください",
  openedElsewhere: "このセッションは別のウィンドウで開かれました",
  wrongOwnerToken:
    "オーナー用リンクが変わったため、ゲストとして接続しています。ホストが最後に表示したリンクを開いてください。",
  ownerNotLocal: "オーナー用リンクはホストのマシンでしか使えないため、ゲストとして接続しています",

  noSuchLobby: "部屋 {{code}} は存在しません",
  alreadyStarted: "この部屋の対局はすでに始まっています",
  full: "この部屋は満席です",
  leaveFirst: "先に進行中の対局から退出してください",
  notInLobby: "部屋に入っていません",
  onlyHost: "この操作はホストだけができます",
  onlyOwner: "この操作はホストのマシンのオーナーだけができます",
  noSuchPlayer: "そのプレイヤーはこの部屋にいません",
  removeSelf: "自分を外すことはできません。部屋から退出してください",
  removed: "部屋から外されました",
  alreadySeated: "すでに着席しています",
  notSeated: "着席していません",
  wrongPlayerCount: "このルールには{{players}}人必要ですが、卓にいるのは{{seated}}人です",
  noGame: "進行中の対局はありません",
  notFinished: "対局はまだ終わっていません",
  unknownRequest: "リクエスト {{id}} は発行されていません。応答待ちは {{open}} です",

  foreignSite: "このホストは他のサイトやホスト名からの要求には応答しません。TENBOU_ALLOWED_ORIGINS で許可できます。",
  needToken: "オーナーかセッションのトークンを 'Authorization: Bearer TOKEN' で送ってください",
  badBody: "リクエストの本文を使えません: {{reason}}",
  noSuchRoute: "このアドレスには何もありません",
  wrongMethod: "このアドレスではそのメソッドは使えません",
  noSuchReplay: "その牌譜はありません",

  portInUse:
    "ポート{{port}}は使用中です。別のTenbouが動いていれば終了するか、'tenbou serve --port' でポートを指定してください。",
  cannotListen: "ポート{{port}}で待ち受けできません: {{cause}}",
  unwritableFolder: "データフォルダー {{path}} に書き込めません: {{cause}}",
  folderInUse: "データフォルダー {{path}} では、すでに別のTenbouが動いています",
  newerDatabase:
    "{{path}} は新しいバージョンのTenbouで作られています。Tenbouを更新するか、別のデータフォルダーを使ってください。",
  badDatabase: "{{path}} を開けません: {{cause}}",
  badSetting: "{{name}} が正しくありません: {{reason}}",

  serving: "Tenbouを起動しました。あなた専用のリンクを開いてください（他の人には教えないでください）:",
  servingLan: "同じネットワークの友達はこちらを開けます:",
} as const;
