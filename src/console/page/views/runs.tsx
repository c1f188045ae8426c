import type { RunStatus } from "../../shapes.js";
import { Command } from "../command.js";
import { relative, share, spoken, whole } from "../format.js";
import { Badge, Empty, Heading } from "../layout.js";
import { linkTo } from "../route.js";
import type { ViewProps } from "../standing.js";
import { Block, Text } from "../text.js";

const TONES = { running: "good", paused: "wait", done: "plain", stopped: "bad" } as const;

function Budget({ name, spent, limit }: { name: string; spent: number; limit: number | undefined }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{whole(spent)}</strong> {limit === undefined ? "with no limit" : `of ${whole(limit)}`}
        {limit !== undefined && (
          <span class="meter" aria-hidden="true">
            <i class={spent >= limit ? "failed" : "ok"} style={{ width: share(spent, limit) }} />
          </span>
        )}
      </dd>
    </div>
  );
}

function Run({ run, now }: { run: RunStatus; now: number }) {
  const { id, status, stopReason, startedAt, supersededBy, spent, budget = {} } = run;
  const isOpen = status === "running" || status === "paused";
  return (
    <li class="panel wide">
      <header>
        <h2>
          <Text of={run.request} />
        </h2>
        <Badge tone={TONES[status]}>
          <Text of={stopReason ? `${status}: ${spoken(stopReason)}` : status} />
        </Badge>
      </header>
      <p class="quiet">
        <code>{id}</code>, started {relative(startedAt, now)}
        {supersededBy && `, superseded by ${supersededBy}`}.{" "}
        <a href={linkTo("activity", { text: id })} data-item>
          See its calls
        </a>
      </p>
      <dl class="budgets">
        <Budget name="Calls" spent={spent.calls} limit={budget.calls} />
        <Budget name="Cost" spent={spent.cost} limit={budget.cost} />
        <Budget name="Turns" spent={spent.turns} limit={budget.turns} />
        {isOpen && budget.seconds !== undefined && (
          <Budget name="Seconds" spent={Math.round((now - Date.parse(startedAt)) / 1000)} limit={budget.seconds} />
        )}
      </dl>
      {run.waiting.map(({ tool, approvalId }) => (
        <p key={approvalId} class="notice wait">
          It waits on a call to <Text of={tool} />. <a href={linkTo("waiting", { id: approvalId })}>Decide</a>
        </p>
      ))}
      <details>
        <summary>Request card</summary>
        <Block of={run.card} />
      </details>
    </li>
  );
}

/** Runs, with what each has spent of its budget. */
export function RunsView({ snapshot: { runs, runCount, now } }: ViewProps) {
  return (
    <>
      <Heading title="Runs" lead="Jobs that are held to a request card: a scope, a budget and pinned sources." />
      {runs.length === 0 && (
        <Empty title="No runs yet" command="run start card.json">
          Write a card that says what is to be done, with which tools and on what budget. Then run:
        </Empty>
      )}
      <ul class="cards">
        {runs.map((run) => (
          <Run key={run.id} run={run} now={now} />
        ))}
      </ul>
      {runCount > runs.length && (
        <p class="note">
          Showing {runs.length} of {whole(runCount)}. <Command of="run list" /> prints them all.
        </p>
      )}
    </>
  );
}
