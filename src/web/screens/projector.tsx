// Each round on the projector starts with a step of its own: choosing whose number it is.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Kind } from "../../classroom/batch.js";
import { codeLink } from "../../classroom/codes.js";
import { parseCodeLink } from "../../classroom/joining.js";
import { parseLink } from "../../classroom/links.js";
import { parsePuzzleLink, printPuzzleLink } from "../../classroom/puzzle-links.js";
import { attempt } from "../../game/checked.js";
import { describeSecret } from "../../game/describe.js";
import { isOver } from "../../session/playing.js";
import { addressNow, goTo, isCodeLink } from "../address.js";
import { Button } from "../components/controls/button.js";
import { useChosenRules } from "../storage/chosen-rules.js";
import type { CurrentGame } from "../storage/current-game.js";
import { recall, useRemembered } from "../storage/remembered.js";
import { isBlank } from "../storage/stored-game.js";
import { Invitation } from "./classroom/handout.js";
import { classLinkMemory, PROJECTED } from "./classroom/memory.js";
import { HiddenNumber } from "./projector/hidden-number.js";
import { Round, whoseNumber } from "./projector/round.js";
import { KindChoice, kindUnder } from "./puzzles/kinds.js";
import { LinkedPuzzle } from "./puzzles/linked.js";
import { newSeed } from "./puzzles/solving.js";

export function Projector({ current }: { current: CurrentGame }): JSX.Element {
  const [projected, setProjected] = useRemembered(PROJECTED);
  const [kind, setKind] = useState<Kind>("easy");
  const place = addressNow().slice("projector/".length);
  const read = isCodeLink(place) ? parseCodeLink : parsePuzzleLink;
  const shown = place === "" ? null : attempt(() => read(place));
  const { playing } = current;
  const rules = useChosenRules();
  if (shown?.ok && shown.value.kind && !isCodeLink(place))
    return <LinkedPuzzle link={shown.value} place="projector/" />;
  if (shown?.ok) {
    return (
      <div class="wall">
        <Invitation coded={shown.value} />
        <Button onClick={() => goTo("projector")}>Everyone is in</Button>
      </div>
    );
  }
  if (!shown && projected === playing.id)
    return <Round key={playing.id} current={current} onAgain={() => setProjected(null)} />;

  const start = (choose?: () => void): void => {
    choose?.();
    setProjected(current.playing.id);
    goTo("projector");
  };
  const choice = (label: string, choose?: () => void): JSX.Element => (
    <Button key={label} onClick={() => start(choose)}>
      {label}
    </Button>
  );
  const classLink = recall(classLinkMemory()) ?? (playing.kind === "class" ? playing.link : null);
  const joined = classLink === null ? null : parseLink(classLink);
  const showPuzzle = (): void => {
    setProjected(null);
    const link = { rules, seed: newSeed(), kind: kindUnder(rules, kind), count: 1, number: 1 };
    goTo(`projector/${printPuzzleLink(link)}`);
  };
  return (
    <div class="stack">
      {shown && <p class="message">That link does not work. {shown.reason}</p>}
      <h2>Whose number shall we find?</h2>
      <p>The secret is {describeSecret(rules)}.</p>
      <div class="columns">
        <div class="card">
          <HiddenNumber
            rules={rules}
            label="Hidden number"
            action="Start"
            onSecret={(secret) => start(() => current.startNew(rules, secret))}
          />
        </div>
        <div class="stack">
          {!(isOver(playing) || isBlank(playing)) && choice(`Carry on: ${whoseNumber(current)}`)}
          {choice("The computer's number", () => current.startNew(rules))}
          {classLink && joined?.kind === "seed" && (
            <>
              <Button
                onClick={() =>
                  goTo(`projector/${codeLink({ rules: joined.rules, seed: joined.seed })}`)
                }
              >
                Show how to join the class
              </Button>
              {choice("The class link's next number", () => {
                current.open(classLink);
                if (isOver(current.playing)) current.playAgain();
              })}
              {choice("Start the class from game 1", () => {
                current.open(classLink);
                current.restartLink();
              })}
            </>
          )}
          <KindChoice rules={rules} kind={kind} onChange={setKind} />
          <Button onClick={showPuzzle}>Show a puzzle</Button>
        </div>
      </div>
    </div>
  );
}
