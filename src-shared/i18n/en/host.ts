export const host = {
  aiNames: { plum: "Ume", orchid: "Ran", bamboo: "Take", chrysanthemum: "Kiku" },

  helloFirst: "Send 'hello' first",
  notJson: "Invalid message: expected a text frame holding JSON",
  invalidMessage: "Invalid message: {{reason}}",
  internalError: "Something went wrong on the host; its log says what",
  openedElsewhere: "This session was opened in another window",
  wrongOwnerToken:
    "The owner's link has changed, so you are here as a guest. Open the link that the host printed last.",
  ownerNotLocal: "The owner's link works only on the host's own machine, so you are here as a guest",

  noSuchLobby: "Lobby {{code}} does not exist",
  alreadyStarted: "The game in this lobby has already started",
  full: "This lobby is full",
  leaveFirst: "Leave your running game first",
  notInLobby: "You are not in a lobby",
  onlyHost: "Only the host can do that",
  onlyOwner: "Only the owner of the host's machine can do that",
  noSuchPlayer: "That player is not in this lobby",
  removeSelf: "You cannot remove yourself; leave the lobby instead",
  removed: "You were removed from the lobby",
  alreadySeated: "You already have a seat",
  notSeated: "You do not have a seat",
  wrongPlayerCount: "These rules need {{players}} players, and the table has {{seated}}",
  noGame: "No game is running",
  notFinished: "The game has not finished",
  unknownRequest: "Request {{id}} was never issued; the open one is {{open}}",

  foreignSite: "This host does not answer other web sites or names. TENBOU_ALLOWED_ORIGINS can allow one.",
  needToken: "Send the owner's token or a session's as 'Authorization: Bearer TOKEN'",
  badBody: "The request's body cannot be used: {{reason}}",
  noSuchRoute: "There is nothing at this address",
  wrongMethod: "This address does not take that method",
  noSuchReplay: "There is no such saved game",

  portInUse:
    "Port {{port}} is in use, perhaps by another Tenbou. Close that, or pick a port with 'tenbou serve --port'.",
  cannotListen: "Cannot listen on port {{port}}: {{cause}}",
  unwritableFolder: "Cannot write to the data folder {{path}}: {{cause}}",
  folderInUse: "Another Tenbou is already running on the data folder {{path}}",
  newerDatabase: "{{path}} was written by a newer version of Tenbou. Update Tenbou, or use another data folder.",
  badDatabase: "Cannot open {{path}}: {{cause}}",
  badSetting: "{{name}} is not valid: {{reason}}",

  serving: "Tenbou is running. Open your own link, and keep it to yourself:",
  servingLan: "Friends on your network can open:",
} as const;
