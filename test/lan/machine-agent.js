/** Runs inside a machine's network namespace. It connects the sockets that it is handed, and counts discovery packets. */
import { createSocket } from "node:dgram";
import { connect } from "node:net";

/** @type {(from: import("node:net").Socket, to: import("node:net").Socket, delayMs: number) => void} */
function relay(from, to, delayMs) {
  from.on("data", (chunk) => setTimeout(() => to.write(chunk), delayMs));
  from.on("close", () => setTimeout(() => to.end(), delayMs));
  from.on("error", () => from.destroy());
}

let packets = 0;
const report = () => process.send?.(packets);

process.on("message", ({ reach, overhear }, handle) => {
  if (reach) {
    const socket = /** @type {import("node:net").Socket} */ (handle);
    const far = connect(reach.port, reach.address);
    relay(socket, far, reach.delayMs);
    relay(far, socket, reach.delayMs);
  } else if (overhear) {
    const ear = createSocket({ type: "udp4", reuseAddr: true }, () => packets++);
    ear.bind(5353, () => {
      ear.addMembership("224.0.0.251", overhear);
      report();
    });
  } else report();
});
process.on("disconnect", () => process.exit());
report();
