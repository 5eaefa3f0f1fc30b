// The projector view. It shows a code, a puzzle or a game, or else a menu for choosing one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeLink } from "../../../classroom/codes.js";
import { parseLink } from "../../../classroom/links.js";
import { parsePuzzleLink, printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { type PuzzleKind, randomSeed } from "../../../classroom/puzzle-set.js";
import { parseCodeLink } from "../../../classroom/typed-codes.js";
import { attempt } from "../../../game/checked.js";
import { describeSecret } from "../../../game/describe.js";
import { isOver } from "../../../session/playing.js";
import { SecretInput } from "../../components/board/secret-input.js";
import { Button } from "../../components/controls/forms.js";
import { currentAddress, goTo, isCodeLink } from "../../routing.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { isBlank } from "../../storage/stored-game.js";
import { readValue, useStoredValue } from "../../storage/stored-value.js";
import { CLASS_LINK, PROJECTED_GAME, useHouseRules } from "../../storage/values.js";
import { JoinCode } from "../classroom/handout.js";
import { availableKind, KindPicker } from "../puzzles/kind-picker.js";
import { LinkedPuzzle } from "../puzzles/linked-puzzle.js";
import { gameTitle, ProjectedGame } from "./projected-game.js";

export function Projector({ current }: { current: CurrentGame }): JSX.Element {
  const [projected, setProjected] = useStoredValue(PROJECTED_GAME);
  const [kind, setKind] = useState<PuzzleKind>("easy");
  const subpage = currentAddress().slice("projector/".length);
  const parse = isCodeLink(subpage) ? parseCodeLink : parsePuzzleLink;
  const linked = subpage === "" ? null : attempt(() => parse(subpage));
  const { playing } = current;
  const rules = useHouseRules();
  if (linked?.ok && linked.value.kind && !isCodeLink(subpage))
    return <LinkedPuzzle link={linked.value} isProjected />;
  if (linked?.ok) {
    return (
      <div class="fullscreen-code">
        <JoinCode activity={linked.value} />
        <Button onClick={() => goTo("projector")}>Everyone is in</Button>
      </div>
    );
  }
  if (!linked && projected === playing.id)
    return <ProjectedGame key={playing.id} current={current} onAgain={() => setProjected(null)} />;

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
  const classLink = readValue(CLASS_LINK) ?? (playing.kind === "class" ? playing.link : null);
  const classGames = classLink === null ? null : parseLink(classLink);
  const showPuzzle = (): void => {
    setProjected(null);
    const link = {
      rules,
      seed: randomSeed(),
      kind: availableKind(rules, kind),
      count: 1,
      number: 1,
    };
    goTo(`projector/${printPuzzleLink(link)}`);
  };
  return (
    <div class="stack">
      {linked && <p class="message">That link does not work. {linked.reason}</p>}
      <h2>Whose number shall we find?</h2>
      <p>The secret is {describeSecret(rules)}.</p>
      <div class="columns">
        <div class="card">
          <SecretInput
            rules={rules}
            label="Hidden number"
            action="Start"
            onSecret={(secret) => start(() => current.startNew(rules, secret))}
          />
        </div>
        <div class="stack">
          {!(isOver(playing) || isBlank(playing)) && choice(`Carry on: ${gameTitle(current)}`)}
          {choice("The computer's number", () => current.startNew(rules))}
          {classLink && classGames?.kind === "seed" && (
            <>
              <Button
                onClick={() =>
                  goTo(`projector/${codeLink({ rules: classGames.rules, seed: classGames.seed })}`)
                }
              >
                Show how to join the class
              </Button>
              {choice("Our class's next number", () => {
                current.open(classLink);
                if (isOver(current.playing)) current.playAgain();
              })}
              {choice("Start the class from game 1", () => {
                current.open(classLink);
                current.restartLink();
              })}
            </>
          )}
          <KindPicker rules={rules} kind={kind} onChange={setKind} />
          <Button onClick={showPuzzle}>Show a puzzle</Button>
        </div>
      </div>
    </div>
  );
}
