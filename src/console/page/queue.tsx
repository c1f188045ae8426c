import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Badge, Empty, type Tone } from "./layout.js";
import { refresh, request } from "./requests.js";
import { Text } from "./text.js";

/** Buttons wake this long after they appear, so that a double click cannot decide the next item unread. */
const ARMING_MS = 500;

/** One thing to decide, as its list shows it. */
export interface Item {
  readonly key: string;
  readonly name: string;
  readonly note: string;
  readonly badge: readonly [Tone, string];
}

/** One way to decide it. */
export interface Verdict {
  readonly label: string;
  readonly path: string;
  /** What is said once it is done. */
  readonly done: string;
  readonly kind?: "yes" | "no";
  /** A yes that the page should not invite. */
  readonly isRisky?: boolean;
}

type Decide = (verdict: Verdict) => Promise<void>;

/** The buttons that decide an item. */
export function Verdicts({ of, decide, note }: { of: readonly Verdict[]; decide: Decide; note: string }) {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  const choose = (verdict: Verdict) => {
    setArmed(false);
    void decide(verdict).then(() => setArmed(true));
  };
  return (
    <footer class="verdicts">
      <p>{note}</p>
      {of.map((verdict) => (
        <button
          key={verdict.path}
          type="button"
          class={verdict.kind && !verdict.isRisky ? `button ${verdict.kind}` : "button"}
          data-shortcut={verdict.kind}
          disabled={!isArmed}
          onClick={() => choose(verdict)}
        >
          {verdict.label}
        </button>
      ))}
    </footer>
  );
}

/** A list beside the item that is open. What is open never turns into something else unless the operator acts. */
export function Queue<Each extends Item>(props: {
  items: readonly Each[];
  first: string | null;
  empty: ComponentChildren;
  children(item: Each, decide: Decide): ComponentChildren;
}) {
  const { items, first } = props;
  const [openKey, setOpenKey] = useState(items.find(({ key }) => first && key.startsWith(first))?.key);
  const [said, setSaid] = useState<{ tone: Tone; text: string }>();
  const [decided, setDecided] = useState<string>();
  const left = items.filter(({ key }) => key !== decided);
  const open = left.find(({ key }) => key === openKey);
  useEffect(() => {
    if (openKey === undefined || left.length === 0) setOpenKey(left[0]?.key);
    if (left.length === items.length) setDecided(undefined);
  });

  async function decide({ path, done }: Verdict) {
    const { fault } = await request(path, "POST");
    setSaid(fault ? { tone: "bad", text: fault.error } : { tone: "good", text: done });
    if (!fault) {
      setDecided(openKey);
      setOpenKey((now) => (now === openKey ? undefined : now));
    }
    refresh();
  }

  return (
    <>
      <div role="status">
        {said && (
          <p class={`notice ${said.tone}`}>
            <Text of={said.text} />
          </p>
        )}
      </div>
      {left.length === 0 ? (
        props.empty
      ) : (
        <div class="queue">
          <ul>
            {left.map(({ key, name, note, badge: [tone, word] }) => (
              <li key={key}>
                <button type="button" data-item aria-current={key === openKey} onClick={() => setOpenKey(key)}>
                  <code>
                    <Text of={name} />
                  </code>
                  <small>
                    <Badge tone={tone}>{word}</Badge> <Text of={note} />
                  </small>
                </button>
              </li>
            ))}
          </ul>
          {open ? (
            <article key={open.key} class="panel detail">
              {props.children(open, decide)}
            </article>
          ) : (
            openKey && (
              <Empty title="This one has moved on">
                It changed, expired or was decided elsewhere while it was open. Choose from the list to go on.
              </Empty>
            )
          )}
        </div>
      )}
    </>
  );
}
