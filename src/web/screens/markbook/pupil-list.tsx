// A class's pupils: pasting their names, and renaming, merging or removing one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Pupil, sortedByName } from "../../../classroom/class-list.js";
import type { Markbook, SchoolClass } from "../../../classroom/markbook.js";
import { readNameList } from "../../../classroom/name-list.js";
import { isSameName, validateName } from "../../../classroom/names.js";
import {
  addPupils,
  changePupil,
  classById,
  mergePupils,
  removePupil,
  renamePupil,
} from "../../../classroom/pupil-changes.js";
import { plural } from "../../../game/text.js";
import { ConfirmButton, ConfirmDialog, Dialog } from "../../components/controls/dialog.js";
import {
  Button,
  ChoiceForm,
  Form,
  type FormResult,
  TextForm,
} from "../../components/controls/forms.js";
import { Name, NameList } from "../../components/text/names.js";
import { today } from "../../state/games.js";
import { markbook, saveMarkbook } from "../../state/teacher.js";

export function PupilList({ schoolClass }: { schoolClass: SchoolClass }): JSX.Element {
  const { pupils } = schoolClass;
  const [text, setText] = useState("");
  const [openName, setOpenName] = useState("");
  const openPupil = pupils.find(({ name }) => name === openName);
  const add = (): FormResult => {
    const names = readNameList(text);
    if (!names.ok) return names.reason;
    const changed = addPupils(markbook.value, schoolClass.id, names.value, today.value);
    saveMarkbook(changed);
    setText("");
    const added = classById(changed, schoolClass.id).pupils.length - pupils.length;
    const advice = " For a second pupil with the same name, add a last name or an initial.";
    return { success: `Added ${plural(added, "pupil")}.${added === 0 ? advice : ""}` };
  };
  return (
    <section class="card stack" aria-label="Pupils">
      <h3>{plural(pupils.length, "pupil")}</h3>
      <p class="muted">
        {pupils.length === 0
          ? "Paste your class list, or let it build itself from the first hand-ins."
          : "Choose a pupil to rename, merge or remove."}
      </p>
      <div class="row pupils">
        {sortedByName(pupils).map(({ name }) => (
          <Button key={name} onClick={() => setOpenName(name)}>
            <Name>{name}</Name>
          </Button>
        ))}
      </div>
      <Form class="row" action="Add pupils" onSubmit={add}>
        <label class="paste-field">
          Paste names, one on each line
          <textarea
            rows={3}
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
      </Form>
      {openPupil && (
        <PupilDialog schoolClass={schoolClass} pupil={openPupil} onClose={() => setOpenName("")} />
      )}
    </section>
  );
}

function PupilDialog(props: {
  schoolClass: SchoolClass;
  pupil: Pupil;
  onClose(): void;
}): JSX.Element {
  const { schoolClass, pupil, onClose } = props;
  const [book, { id }] = [markbook.value, schoolClass];
  const others = sortedByName(schoolClass.pupils).filter((other) => other !== pupil);
  const save = (changed: Markbook): undefined => {
    onClose();
    saveMarkbook(changed);
  };
  const rename = (text: string): FormResult => {
    const name = validateName(text);
    if (!name.ok) return name.reason;
    if (others.some((other) => isSameName(other.name, name.value)))
      return "Another pupil has that name. Add a last name, or merge the two if they are one pupil.";
    return save(renamePupil(book, id, pupil, name.value));
  };
  const [into, setInto] = useState<Pupil>();
  const askToMerge = (name: string): undefined => {
    setInto(others.find((other) => other.name === name));
  };
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <TextForm kind="text" label="Name" action="Rename" initial={pupil.name} onSubmit={rename} />
      <ChoiceForm
        label="This is the same pupil as"
        action="Merge"
        names={others.map(({ name }) => name)}
        onSubmit={askToMerge}
      />
      {into && (
        <ConfirmDialog
          question={`Give all the work of ${pupil.name} to ${into.name}? You cannot undo this.`}
          yes="Yes, merge them"
          no="No, keep both"
          onYes={() => save(mergePupils(book, id, { from: pupil, into }))}
          onClose={() => setInto(undefined)}
        />
      )}
      <label>
        Joined the class on (if later in the year)
        <input
          type="date"
          defaultValue={pupil.joinedOn}
          onChange={({ currentTarget: { value } }) =>
            saveMarkbook(changePupil(book, id, pupil, { ...pupil, joinedOn: value || undefined }))
          }
        />
      </label>
      {pupil.aliases.length > 0 && (
        <div class="title-row">
          <p>
            Also hands in as: <NameList names={pupil.aliases} />
          </p>
          <Button onClick={() => save(changePupil(book, id, pupil, { ...pupil, aliases: [] }))}>
            Forget that
          </Button>
        </div>
      )}
      <ConfirmButton
        question="Remove this pupil from the class? Their lines are left out of its tables."
        yes="Yes, remove"
        no="No, keep"
        onYes={() => save(removePupil(book, id, pupil))}
      >
        Remove from the class
      </ConfirmButton>
    </Dialog>
  );
}
