// A stdio server with no mind of its own: it hands its streams to the test over a socket, so that a test can play
// the server with plain functions. Its first line tells the test who it is.
import { connect } from "node:net";

const socket = connect(Number(process.argv[2]), "127.0.0.1").setNoDelay();
socket.write(`${JSON.stringify({ pid: process.pid, env: process.env, cwd: process.cwd() })}\n`);
process.stdin.pipe(socket);
socket.pipe(process.stdout);
socket.on("close", () => process.exit(1)).on("error", () => {});
process.stdout.on("error", () => process.exit(0));
