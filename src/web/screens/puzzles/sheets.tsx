import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { puzzleOptionsProblem } from "../../../coach/puzzles/options.js";
import { wholeNumber } from "../../../game/rule-flags.js";
import { makeRules, type Rules } from "../../../game/rules.js";
import { announce } from "../../parts/announce.js";
import { OneLineForm, type Reply } from "../../parts/forms.js";
import { Worksheet } from "../../parts/worksheet.js";
import { insist, type Memory, useRemembered } from "../../storage/remembered.js";
import { JobStatus, useJob } from "../../worker/client.js";
import { isKind, type Kind, KindChoice, optionsFor } from "./kinds.js";
import { newSeed } from "./solving.js";

/** All that it takes to make the same worksheet again. */
interface Order {
  readonly rules: Rules;
  readonly kind: Kind;
  readonly seed: string;
  readonly count: number;
}

const ORDER: Memory<Order | null> = {
  name: "worksheet",
  scope: "browser",
  read(stored: unknown): Order | null {
    if (stored === null) return null;
    const { rules, kind, seed, count } = stored as Order;
    insist(isKind(kind) && typeof seed === "string" && puzzleOptionsProblem({ count }) === null);
    return { rules: makeRules(rules), kind, seed, count };
  },
};

export function Sheets({ houseRules }: { houseRules: Rules }): JSX.Element {
  const [order, setOrder] = useRemembered(ORDER);
  const [kind, setKind] = useState(order?.kind ?? "easy");
  const job = useJob(
    "makeSolvedPuzzles",
    order && [order.rules, order.seed, { ...optionsFor(order.kind), count: order.count }],
    () => announce("The worksheet is ready."),
  );
  const make = (text: string): Reply => {
    const count = wholeNumber(text.trim()) as number;
    const problem = puzzleOptionsProblem({ count });
    if (problem === null) setOrder({ rules: houseRules, kind, seed: newSeed(), count });
    return problem ?? undefined;
  };
  return (
    <>
      <section class="card cards unprinted" aria-label="Make a worksheet">
        <KindChoice kind={kind} onChange={setKind} />
        <OneLineForm
          label="How many puzzles"
          action="Make a worksheet"
          initial={String(order?.count ?? 6)}
          onAnswer={make}
        />
        <JobStatus job={job} />
      </section>
      {order !== null && job.result !== null && (
        <Worksheet rules={order.rules} sheet={{ kind: order.kind, puzzles: job.result }} />
      )}
    </>
  );
}
