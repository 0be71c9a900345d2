import type { Logger } from "pino";
import { serviceMessageSchema } from "../../src-shared/protocol/ai-service";
import type { AiBridge } from "../ai-service/bridge";
import { readFrame } from "../ai-service/frame";
import { bearerToken, isForwarded, sameSecret } from "./access";
import type { Limits } from "./limits";
import type { Endpoint } from "./sockets";

interface AiEndpointOptions {
  bridge: AiBridge;
  /** Without one, the endpoint does not exist. */
  secret: string | undefined;
  limits: Limits;
  log: Logger;
}

export function aiEndpoint({ bridge, secret, limits, log }: AiEndpointOptions): Endpoint {
  const endpoint: Endpoint = (socket, request) => {
    const address = limits.addressOf(request);
    const instance = bridge.attach(socket);
    const gate = limits.messageGate(socket);
    limits.watchPulse(socket);
    socket.on("message", (data) => {
      const message = gate.pass() ? readFrame(data, serviceMessageSchema) : undefined;
      if (message?.type === "hello") log.info({ address, agent: message.agent }, "An AI service has connected");
      else if (message && instance.receive(message)) gate.refund();
    });
    socket.on("close", () => log.info({ address }, "An AI service has gone"));
  };
  endpoint.turnAway = (request) => {
    if (secret === undefined) return 404;
    // A service sees hands, so it must not be reachable through the public proxy.
    if (isForwarded(request)) return 403;
    return sameSecret(bearerToken(request) ?? "", secret) ? undefined : 401;
  };
  return endpoint;
}
