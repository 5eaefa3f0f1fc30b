// The Classroom screen: a box for pupils to join, and the teacher's tools below it.

import type { JSX } from "preact";
import { joinDestination } from "../../../classroom/joining.js";
import { DAMAGED_LINK } from "../../../classroom/links.js";
import { Button, type FormResult, TextForm } from "../../components/controls/forms.js";
import { openAddress } from "../../state/open-game.js";
import { address, goTo, HOMEWORK_RESULTS_ADDRESS, isCodeLink } from "../../state/router.js";
import { readValue } from "../../state/store.js";
import { LAST_HOMEWORK } from "../../state/values.js";
import { HomeworkResults } from "../homework/homework-results.js";
import { TeacherTools } from "./teacher-tools.js";

export function Classroom(): JSX.Element {
  if (address.value === HOMEWORK_RESULTS_ADDRESS) return <HomeworkResults />;
  return (
    <div class="stack">
      <JoinForm />
      <TeacherTools />
    </div>
  );
}

function JoinForm(): JSX.Element {
  const homework = readValue(LAST_HOMEWORK);
  const join = (text: string): FormResult => {
    const destination = joinDestination(text);
    if (!destination.ok) return destination.reason;
    const { address: place, isClassCode } = destination.value;
    // On a shared computer, whoever types the code may be the next pupil.
    if (isClassCode) openAddress(place, true);
    goTo(place);
    return undefined;
  };
  return (
    <section class="card stack join">
      <h2>Join your class</h2>
      {isCodeLink(address.value) && (
        <p class="message" role="alert">
          That link does not work. {DAMAGED_LINK} Type the code here, or ask for the link again.
        </p>
      )}
      <TextForm kind="code" label="Your teacher's code" action="Join" onSubmit={join} />
      {homework !== "" && <Button onClick={() => goTo(homework)}>Back to your homework</Button>}
    </section>
  );
}
