import { defineTool, fail } from "toolpact";
import * as z from "zod";
import type { Museum } from "./museum.js";

const exhibit_id = z.string().regex(/^EX-\d{3}$/);

/** Reads the catalogue. */
export function lookupTool(catalogue: Museum["catalogue"]) {
  return defineTool({
    name: "lookup",
    description: "Read one catalogue record by exhibit id. Use it before drafting a label.",
    input: z.object({ exhibit_id }),
    output: z.object({ exhibit_id, title: z.string(), year: z.number(), source_version: z.string() }),
    errors: { not_found: { retryable: false } },
    effect: "read",
    needs: ["catalogue:read"],
    targets: { exhibit_id: "exhibit" }, // must be in scope
    echoes: { exhibit_id: "/exhibit_id" }, // the result must be about what was asked
    source: { catalogue: "/source_version" }, // and, in a run, come from the pinned version
    execute: ({ exhibit_id }) => catalogue.get(exhibit_id) ?? fail("not_found", "No such exhibit."),
  });
}

/** Reads what was seen on the exhibit. It is not given the catalogue, so it cannot fill a gap from there. */
export function observeTool(observations: Museum["observations"]) {
  return defineTool({
    name: "observe",
    description:
      "Read the transcription of the label on an exhibit, and how uncertain it is. Use it to check the catalogue. " +
      "What could not be read stays unread: ? stands for a character, and null for the whole label.",
    input: z.strictObject({ exhibit_id }),
    output: z.object({
      exhibit_id,
      observation_id: z.string(),
      transcription: z.string().nullable(),
      revision: z.string(),
      uncertainty: z.enum(["none", "partly_legible", "unreadable"]),
    }),
    errors: { observation_missing: { retryable: false }, observation_ambiguous: { retryable: false } },
    effect: "read",
    needs: ["observations:read"],
    targets: { exhibit_id: "exhibit" },
    echoes: { exhibit_id: "/exhibit_id" },
    source: { observations: "/revision" },
    execute({ exhibit_id }) {
      const [observation, another] = observations.filter((each) => each.exhibit_id === exhibit_id);
      if (another) return fail("observation_ambiguous", "Several labels were seen on it. A person must choose one.");
      return observation ?? fail("observation_missing", "Its label has not been observed. Say so in the draft.");
    },
  });
}

/** Saves a label. The card binds `exhibit_id`, so a planner sends only the text. */
export function draftTool(drafts: Museum["drafts"]) {
  return defineTool({
    name: "draft",
    description: "Submit the label's text for review, and save it. Use it last, and state any uncertainty in the text.",
    input: z.object({ exhibit_id, text: z.string().min(1).max(500) }),
    effect: "write",
    needs: ["labels:write"],
    targets: { exhibit_id: "exhibit" },
    execute({ exhibit_id, text }) {
      drafts.set(exhibit_id, text);
      return "Saved.";
    },
  });
}
