// The least that a relay from HTTP to stdio can do: parse, swap the id, forward. Arguments: PORT COMMAND...
import { spawn } from "node:child_process";
import { createServer } from "node:http";
import { stdioChannel } from "./stdio-channel.mjs";

const [port, command, ...args] = process.argv.slice(2);
const upstream = stdioChannel(spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] }));
let lastId = 0;

const relay = createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", async () => {
    const message = JSON.parse(Buffer.concat(chunks).toString());
    const { id } = message;
    if (id !== undefined) message.id = ++lastId;
    const reply = await upstream.send(message);
    if (reply) {
      reply.id = id;
      response.setHeader("content-type", "application/json");
    } else response.statusCode = 202;
    response.end(reply && JSON.stringify(reply));
  });
});
relay.listen(Number(port), "127.0.0.1");
