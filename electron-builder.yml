# `npm run dist` runs electron-builder in src-main/electron, and the paths here start from that folder.
appId: app.tenbou.desktop
productName: Tenbou
icon: icon.png
artifactName: tenbou-${version}-${os}-${arch}.${ext}
publish: null
directories:
  output: ../../release

files:
  - dist/**
  - "!**/*.map"
  - "!node_modules/better-sqlite3/{deps,src}/**"
  - "!node_modules/better-sqlite3/build/!(Release){,/**}"
  - "!node_modules/better-sqlite3/build/Release/!(better_sqlite3.node){,/**}"
asarUnpack:
  - "**/*.node"
  # The page's files are streamed, and opening a stream inside the archive extracts a temporary copy.
  - dist/web/**

fileAssociations:
  - ext: tenbou
    name: Tenbou replay
    mimeType: application/x-tenbou-replay
    role: Viewer
  - ext: mjlog
    name: Tenhou game log
    mimeType: application/x-tenhou-mjlog
    role: Viewer

mac:
  target: dmg
  category: public.app-category.board-games
  extendInfo:
    NSLocalNetworkUsageDescription: Tenbou hosts and joins tables on your local network.

win:
  target: nsis
nsis:
  # Windows registers file associations only for an install that is for all users.
  perMachine: true

linux:
  executableName: tenbou-desktop
  category: Game
  target: AppImage
