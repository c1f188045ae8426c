import { useState } from "preact/hooks";
import type { Charts, Period } from "../../shapes.js";
import { CallsChart, Legend } from "../calls-chart.js";
import { Command } from "../command.js";
import { compact, count, duration, share, whole } from "../format.js";
import { Choice, Columns, Empty, Heading, Panel, Pending } from "../layout.js";
import { useApi } from "../requests.js";
import { Text } from "../text.js";

type Usage = Charts["total"];

const PERIODS = [
  ["hour", "Hour"],
  ["day", "Day"],
  ["week", "Week"],
] as const;

const savedBy = ({ resultChars: { before, after } }: Usage) => Math.max(0, before - after);
const failuresOf = ({ failures }: Usage) => Object.values(failures).reduce((sum, each) => sum + each, 0);

/** The four figures that sum up a period. */
export function Figures({ total, period }: { total: Usage; period: string }) {
  const figures = [
    ["Calls", whole(total.calls), period],
    ["Stopped", whole(failuresOf(total)), "refused, or failed"],
    ["Context spent", compact(total.resultChars.after), "characters sent to the model"],
    ["Context saved", compact(savedBy(total)), `characters, with ${count(total.results.cut, "result")} cut`],
  ];
  return (
    <dl class="figures">
      {figures.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{value}</strong> <small>{note}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function ByTool({ tools }: Pick<Charts, "tools">) {
  const most = tools[0] ? tools[0].resultChars.after + savedBy(tools[0]) : 0;
  return (
    <Panel title="Results by tool, in characters" aside={<Legend of={{ ok: "Spent", saved: "Saved" }} />}>
      <div class="sheet">
        <table>
          <Columns of={["Tool", "Size", "#Spent", "#Saved", "#Calls", "#Stopped", "#Median"]} />
          <tbody>
            {tools.map((usage) => (
              <tr key={usage.tool}>
                <th scope="row">
                  <Text of={usage.tool} />
                </th>
                <td class="size">
                  <span class="meter" aria-hidden="true">
                    <i class="ok" style={{ width: share(usage.resultChars.after, most) }} />
                    <i class="saved" style={{ width: share(savedBy(usage), most) }} />
                  </span>
                </td>
                {[usage.resultChars.after, savedBy(usage), usage.calls, failuresOf(usage)].map((value, index) => (
                  <td key={index} class={value > 0 ? "number" : "number quiet"}>
                    {value > 0 ? compact(value) : "–"}
                  </td>
                ))}
                <td class="number quiet">{duration(usage.ms.median)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="note">
        Spent includes fences, notices and later pages, so the total saved can be less than the tools' sum.{" "}
        <Command of="stats" /> adds descriptors, and suggests rules.
      </p>
    </Panel>
  );
}

/** Calls, and the context that their results took. */
export function ContextView() {
  const [period, setPeriod] = useState<Period>("day");
  const { data: charts, fault } = useApi<Charts>(`charts/${period}`);
  return (
    <>
      <Heading title="Context" lead="What results cost the model, and what cutting them kept out.">
        <Choice<Period> label="Period" options={PERIODS} value={period} onChange={setPeriod} />
      </Heading>
      {!charts && <Pending fault={fault} />}
      {charts?.total.calls === 0 && (
        <Empty title={`No calls in the last ${period}`}>
          Choose a longer period, or use a tool from a connected client.
        </Empty>
      )}
      {charts && charts.total.calls > 0 && (
        <>
          <Figures total={charts.total} period={`in the last ${period}`} />
          <CallsChart charts={charts} />
          <ByTool tools={charts.tools} />
        </>
      )}
    </>
  );
}
