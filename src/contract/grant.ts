import * as z from "zod";

/** The values that one scope key allows. */
export type ScopeRule =
  | readonly (string | number | boolean)[]
  | { readonly glob: string | readonly string[] }
  | { readonly under: string | readonly string[] }
  | { readonly hosts: string | readonly string[] }
  | { readonly min?: number; readonly max?: number };

/** How much a caller may spend: in all, or in each period of `perSeconds`. */
export interface Budget {
  readonly calls?: number;
  readonly cost?: number;
  readonly perSeconds?: number;
}

/** What a caller may do. A profile in the config is one; so is each narrowing of a dispatcher. */
export interface Grant {
  /** Capability globs that run without asking. */
  readonly allow?: readonly string[];
  /** Capability globs that need approval. They beat an `allow` that has a wildcard. */
  readonly ask?: readonly string[];
  /** Capability globs that are refused, whatever else matches. */
  readonly deny?: readonly string[];
  /** Globs on names; when given, other tools do not exist for this caller. */
  readonly tools?: readonly string[];
  readonly scope?: Readonly<Record<string, ScopeRule>>;
  readonly budget?: Budget;
  /** With `operator`, the client is never asked, so only the command line or the console can approve. */
  readonly approver?: "client" | "operator";
  /** With `search`, the list holds only the built-in tools and `alwaysListed`. */
  readonly expose?: "all" | "search";
  /** Globs on the names that stay listed under `"expose": "search"`. */
  readonly alwaysListed?: readonly string[];
}

const words = z.array(z.string().min(1));
const oneOrMore = z.union([z.string().min(1), words]);

const scopeRuleSchema = z.union(
  [
    z.array(z.union([z.string(), z.number(), z.boolean()])),
    z.strictObject({ glob: oneOrMore }),
    z.strictObject({ under: oneOrMore }),
    z.strictObject({ hosts: oneOrMore }),
    z
      .strictObject({ min: z.number().optional(), max: z.number().optional() })
      .refine(({ min, max }) => (min ?? max) !== undefined, "a range needs min, max or both")
      .refine(({ min = -Infinity, max = Infinity }) => min <= max, "min is above max, so nothing can match"),
  ],
  { error: "must be a list of exact values, or one of { glob }, { under }, { hosts } and { min, max }" },
);

/** Checks a {@link Grant} that comes from outside. */
export const grantSchema = z
  .strictObject({
    allow: words,
    ask: words,
    deny: words,
    tools: words,
    scope: z.record(z.string().min(1), scopeRuleSchema),
    budget: z
      .strictObject({ calls: z.int().nonnegative(), cost: z.number().nonnegative(), perSeconds: z.number().positive() })
      .partial(),
    approver: z.enum(["client", "operator"]),
    expose: z.enum(["all", "search"]),
    alwaysListed: words,
  })
  .partial() satisfies z.ZodType<Grant>;
