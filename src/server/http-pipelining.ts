import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";

const queues = new WeakMap<Socket, Set<ServerResponse>>();

function abandon(response: ServerResponse): void {
  if (!response.destroyed) response.destroy().emit("close");
}

function queueOf(socket: Socket): Set<ServerResponse> {
  const known = queues.get(socket);
  if (known) return known;
  const queue = new Set<ServerResponse>();
  queues.set(socket, queue);
  socket.once("close", () => queue.forEach(abandon));
  return queue;
}

/** Closes a response that waits behind another when their connection ends. Node closes only the one in front. */
export function closeWithConnection(response: ServerResponse): void {
  const { socket } = response.req;
  if (socket.destroyed) return abandon(response);
  const queue = queueOf(socket).add(response);
  response.once("socket", () => queue.delete(response));
}
