/** Runs inside a machine's network namespace. It connects the sockets that it is handed, and counts discovery packets. */
import { createSocket } from "node:dgram";
import { connect } from "node:net";

function relay(from, to, delayMs) {
  const later = (action) => (chunk) => setTimeout(action, delayMs, chunk);
  const write = (chunk) => to.write(chunk);
  const end = () => to.end();
  from.on("data", later(write)).on("close", later(end));
  from.on("error", () => from.destroy());
}

let packets = 0;

process.on("message", ({ reach, overhear }, socket) => {
  if (reach) {
    const far = connect(reach.port, reach.address);
    relay(socket, far, reach.delayMs);
    relay(far, socket, reach.delayMs);
  } else if (overhear) {
    const ear = createSocket({ type: "udp4", reuseAddr: true }, () => packets++);
    ear.bind(5353, () => {
      ear.addMembership("224.0.0.251", overhear);
      process.send(packets);
    });
  } else process.send(packets);
});
process.on("disconnect", () => process.exit());
process.send(packets);
