import { createDispatcher, defineTool } from "toolpact";
import * as z from "zod";

const outbox: string[] = [];
const sendEmail = defineTool({
  name: "send_email",
  description: "Send an email to one address. Returns its number in the outbox.",
  input: z.object({ to: z.email(), body: z.string() }),
  execute: ({ to, body }) => ({ number: outbox.push(`${to}: ${body}`) }),
});
const tools = createDispatcher({ tools: [sendEmail] });

const call = { name: "send_email", arguments: '{"to":"ann@example.com","body":"Hello"}' };
await tools.dispatch(call);
const retry = await tools.dispatch(call); // retry.text is what the model is shown
console.log(retry.replayed, outbox.length); // true 1
