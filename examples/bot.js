// A bot for RiichiLab's protocol. It wins and declares riichi when it can, and otherwise drops its loneliest tile.
//   TOKEN=… node examples/bot.js ws://127.0.0.1:PORT/ws/validate
import { WebSocket } from "ws";

/** Tile ids are kind * 4 + copy. Kinds from 27 are honours, which make no runs. */
function neighbours(id, hand) {
  const [kind, kinds] = [id >> 2, hand.map((held) => held >> 2)];
  const sameSuit = (other) => kind < 27 && Math.floor(other / 9) === Math.floor(kind / 9);
  return kinds.filter((other) => other === kind || (sameSuit(other) && Math.abs(other - kind) <= 2)).length;
}

function choose({ possible_actions: offers, observation }) {
  const { hands, player_id, _legal_actions } = JSON.parse(Buffer.from(observation, "base64"));
  const offered = (type) => offers.find((offer) => offer.type === type);
  // The two lists of actions are in the same order.
  const use = (offer) => neighbours(_legal_actions[offers.indexOf(offer)].tile, hands[player_id]);
  const discards = offers.filter(({ type }) => type === "dahai").sort((a, b) => use(a) - use(b));
  return offered("hora") ?? offered("reach") ?? offered("kita") ?? discards[0] ?? offered("none");
}

const socket = new WebSocket(process.argv[2], { headers: { Authorization: `Bearer ${process.env.TOKEN}` } });
socket.on("message", (frame) => {
  const message = JSON.parse(frame);
  if (message.type === "request_action") {
    socket.send(JSON.stringify({ ...choose(message), request_id: message.request_id }));
  } else if (message.reason && message.type === "action_ack") console.error(message.status, message.reason);
  else if (["end_game", "validation_result", "error"].includes(message.type)) console.log(String(frame));
});
