// The Classroom screen: a box for pupils to join, and the teacher's tools below it.

import type { JSX } from "preact";
import { joinDestination } from "../../../classroom/joining.js";
import { DAMAGED_LINK } from "../../../classroom/links.js";
import { Button, type FormResult, TextForm } from "../../components/controls/forms.js";
import { currentAddress, goTo, HOMEWORK_RESULTS_ADDRESS, isCodeLink } from "../../routing.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { readValue } from "../../storage/stored-value.js";
import { LAST_HOMEWORK } from "../../storage/values.js";
import { HomeworkResults } from "../homework/homework-results.js";
import { TeacherTools } from "./teacher-tools.js";

export function Classroom({ current }: { current: CurrentGame }): JSX.Element {
  if (currentAddress() === HOMEWORK_RESULTS_ADDRESS) return <HomeworkResults />;
  return (
    <div class="stack">
      <JoinForm current={current} />
      <TeacherTools />
    </div>
  );
}

function JoinForm({ current }: { current: CurrentGame }): JSX.Element {
  const homework = readValue(LAST_HOMEWORK);
  const join = (text: string): FormResult => {
    const destination = joinDestination(text);
    if (!destination.ok) return destination.reason;
    const { address, isClassCode } = destination.value;
    // On a shared computer, whoever types the code may be the next pupil.
    if (isClassCode) current.openLink(address);
    goTo(address);
    return undefined;
  };
  return (
    <section class="card stack join">
      <h2>Join your class</h2>
      {isCodeLink(currentAddress()) && (
        <p class="message" role="alert">
          That link does not work. {DAMAGED_LINK} Type the code here, or ask for the link again.
        </p>
      )}
      <TextForm kind="code" label="Your teacher's code" action="Join" onSubmit={join} />
      {homework !== "" && <Button onClick={() => goTo(homework)}>Back to your homework</Button>}
    </section>
  );
}
