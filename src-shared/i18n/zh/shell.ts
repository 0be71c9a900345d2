export const shell = {
  cannotStart: "Tenbou 无法启动",
  cannotLoad: "无法连接到 {{address}} 的牌桌",
  unexpectedError: "Tenbou 出错了",
  menu: { file: "文件", view: "视图", open: "打开牌谱…" },
  open: {
    replays: "牌谱",
    allFiles: "所有文件",
    failed: "无法打开牌谱",
    notAFile: "这不是文件。",
  },
  quit: {
    question_one: "还有对局正在进行，要退出吗？",
    question_other: "还有 {{count}} 场对局正在进行，要退出吗？",
    detail: "牌桌上的所有人都将断开连接。再次打开 Tenbou 时，对局会从中断处继续。",
    confirm: "退出",
    cancel: "继续对局",
  },
} as const;
