import { useState } from "preact/hooks";
import type { Activity, Row } from "../../shapes.js";
import { Command } from "../command.js";
import { clock, count, duration, spoken, whole } from "../format.js";
import { Badge, Choice, Columns, Empty, Facts, Heading, Pending } from "../layout.js";
import { useApi } from "../requests.js";
import type { ViewProps } from "../standing.js";
import { STEPS, Track, toneOf } from "../steps.js";
import { Block, Text } from "../text.js";

const COLUMNS = ["Time", "Tool", "Outcome", "Step", "Rule", "Caller", "#Took"];
const KINDS = Object.entries({ "": "All", ok: "Answered", failed: "Stopped", events: "Events" });

function factsOf(row: Row) {
  const { charsBefore = 0, charsAfter = 0 } = row;
  const step = STEPS.findIndex(([name]) => name === row.step);
  return {
    Code: row.event ?? row.outcome,
    "Decided at": step >= 0 && `step ${step + 1}, ${row.step}`,
    "The tool ran": row.executed && (row.replayed ? "no, its answer was replayed" : row.executed),
    Result:
      charsBefore > 0 && `${count(charsBefore, "character")}, sent as ${whole(charsAfter)}${row.cut ? " (cut)" : ""}`,
    Repaired: row.repaired?.join(", "),
    Server: row.server,
    Run: row.run,
    Approval: row.approvalId,
    Descriptor: row.digest?.slice(0, 16),
    "Audit row": String(row.seq),
  };
}

function Entry({ row }: { row: Row }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <tbody class={isOpen ? "open" : undefined}>
      <tr>
        <td class="quiet">{clock(row.time, { seconds: true })}</td>
        <th scope="row">
          <button type="button" data-item aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Text of={row.tool === "*" && row.event && row.run ? row.run : row.tool} />
          </button>
        </th>
        <td>
          <Badge tone={toneOf(row)}>
            <Text of={spoken(row.event ?? row.outcome)} />
          </Badge>
        </td>
        <td>
          <Track row={row} />
        </td>
        <td class="code">
          <Text of={row.rule ?? ""} />
        </td>
        <td class="quiet">
          <Text of={row.caller} />
        </td>
        <td class="number quiet">{row.ms !== undefined && duration(row.ms)}</td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={COLUMNS.length} class="more">
            <Facts of={factsOf(row)} />
            {row.arguments && <Block of={row.arguments} />}
          </td>
        </tr>
      )}
    </tbody>
  );
}

function Select(props: { noun: string; of: readonly string[]; value: string; onChange(value: string): void }) {
  return (
    <select aria-label={props.noun} value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
      <option value="">Any {props.noun}</option>
      {props.of.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function Rows({ rows, matched, searched }: Activity) {
  if (searched === 0) {
    return (
      <Empty title="Nothing has happened yet" command="call TOOL '{}'">
        Each call and each decision appears here as it is made. Use a connected client, or run:
      </Empty>
    );
  }
  if (matched === 0)
    return <Empty title="Nothing matches">Loosen a filter. The newest {count(searched, "row")} were searched.</Empty>;
  return (
    <div class="panel sheet">
      <table>
        <Columns of={COLUMNS} />
        {rows.map((row) => (
          <Entry key={row.seq} row={row} />
        ))}
      </table>
      <p class="note">
        Showing {whole(rows.length)} of {whole(matched)}. <Command of="audit" /> prints the whole log.
      </p>
    </div>
  );
}

/** The audit log as it grows. */
export function ActivityView({ snapshot, query }: ViewProps) {
  const [filter, setFilter] = useState({ text: "", kind: "", server: "", step: "", ...Object.fromEntries(query) });
  const [isLive, setLive] = useState(true);
  const { data, fault } = useApi<Activity>(`activity?${new URLSearchParams(filter)}`, isLive);
  const set = (field: keyof typeof filter) => (value: string) => setFilter({ ...filter, [field]: value });
  return (
    <>
      <Heading title="Activity" lead="Every call, with the step and the rule that decided it.">
        <button type="button" class="button" onClick={() => setLive(!isLive)}>
          <span class={`pulse ${isLive ? "good" : "plain"}`}>{isLive ? "Pause" : "Resume"}</span>
        </button>
      </Heading>
      <search class="filters">
        <input
          type="search"
          data-shortcut="filter"
          aria-label="Filter"
          placeholder="Filter by tool, caller, code, rule or run"
          value={filter.text}
          onInput={(event) => set("text")(event.currentTarget.value)}
        />
        <Select
          noun="server"
          of={snapshot.servers.map(({ name }) => name)}
          value={filter.server}
          onChange={set("server")}
        />
        <Select noun="step" of={STEPS.map(([step]) => step)} value={filter.step} onChange={set("step")} />
        <Choice label="Outcome" options={KINDS} value={filter.kind} onChange={set("kind")} />
      </search>
      {data ? <Rows {...data} /> : <Pending fault={fault} />}
    </>
  );
}
