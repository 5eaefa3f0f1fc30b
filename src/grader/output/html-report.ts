// report.html: one page with no script, which works offline and prints.
import { plural } from "../../game/text.js";
import { CHECK_PURPOSES, type Verdict } from "../checks/verdict.js";
import { type Mark, type Marked, problemsIn, topicVerdict } from "../marks/marks.js";
import { cellOf } from "../marks/sheet.js";

/** Markup that is already safe. Any other value in a template is escaped. */
class Html {
  constructor(readonly text: string) {}
}

type Content = Html | string | number | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.text;
  if (typeof content === "object") return content.map(render).join("");
  return String(content).replace(/[&<>"'\u202a-\u202e\u2066-\u2069]/g, (character) =>
    character < "\u202a" ? `&#${character.charCodeAt(0)};` : "?",
  );
}

function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(parts.reduce((text, part, index) => text + render(values[index - 1]) + part));
}

const STYLE = new Html(`
body { font: 15px/1.45 system-ui, sans-serif; color: #1c1c1c; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; } h2 { margin-top: 2rem; } h3 { margin: 1.5rem 0 .3rem; border-top: 1px solid #ccc; padding-top: 1rem; }
a { color: #0b57d0; } li { margin: .25rem 0; } small, .hint { color: #555; font-weight: normal; }
table { border-collapse: collapse; width: 100%; font-size: 14px; } thead th { position: sticky; top: 0; background: #fff; }
th, td { border: 1px solid #ddd; padding: .2rem .35rem; text-align: center; overflow-wrap: normal; } tr > :first-child { text-align: left; overflow-wrap: anywhere; min-width: 8rem; }
td a { color: inherit; display: block; text-decoration: none; } td a:hover { text-decoration: underline; }
td.pass { color: #17632a; } td.fail { background: #fbdcda; font-weight: bold; } td.undecided { background: #fff0bd; font-weight: bold; }
.evidence { margin: .4rem 0; padding: .1rem .7rem; border-left: 4px solid #17632a; break-inside: avoid; scroll-margin-top: 4rem; }
.evidence.fail { border-color: #c5221f; } .evidence.undecided { border-color: #c98a00; } .evidence p { margin: .2rem 0; }
.evidence.quiet:not(:target) { display: none; } :target { background: #eef4ff; }
pre { margin: .3rem 0; padding: .4rem .6rem; background: #f4f4f4; white-space: pre-wrap; font-size: 13px; }
@media print { body { font-size: 10pt; margin: 0; } table { font-size: 8pt; } a { color: inherit; text-decoration: none; } .hint { display: none; } h2, h3 { break-after: avoid; } tr { break-inside: avoid; } }
`);

/** `notices` are things to attend to that belong to no student's row. */
export function htmlReport(all: readonly Marked[], notices: readonly string[]): string {
  const finished = all.filter(({ points }) => points !== null).length;
  return render(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pico Fermi Bagel: marks</title>
<style>${STYLE}</style>
<h1>Pico Fermi Bagel: marks</h1>
<p>${finished} of ${plural(all.length, "student")} have a total, out of ${all[0].maxPoints} points.</p>
<h2>Needs your attention</h2>
${attention(all, notices)}
<h2 id="class">The class</h2>
<p class="hint">Select a verdict to see its evidence. A ? is undecided, not a fail. A * marks your own edit.</p>
${classTable(all)}
<h2>Each student</h2>
${all.map(studentSection)}
</html>
`);
}

function attention(all: readonly Marked[], notices: readonly string[]): Html {
  const items = [
    ...all.flatMap((marked, index) => {
      const link = html`<a href="#s${index}">${marked.name}</a>`;
      const open =
        marked.points === null
          ? problemsIn(marked.marks).filter(
              ([, { result, weight }]) => result === "undecided" && weight > 0,
            )
          : [];
      // Where a failed check blocks others, it is the reason to give.
      const cause = (mark: Mark): string =>
        mark.text.startsWith("Not checked")
          ? `${mark.text} ${marked.marks.find(({ name }) => mark.text.includes(`"${name}"`) && name !== mark.name)?.text ?? ""}`
          : mark.text;
      const isBlocked = marked.marks[0].result === "undecided" && marked.marks[0].name === "runs";
      return open
        .slice(0, isBlocked ? 1 : undefined)
        .map(
          ([names, mark]) => html`${link}, <b>${isBlocked ? "not run" : names}</b>: ${cause(mark)}`,
        );
    }),
    ...notices,
  ];
  if (items.length === 0) return html`<p>Nothing. Every student has a total.</p>`;
  return html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>
<p class="hint">In marks.csv, change each ? to pass or fail, or type the student's points. Then run the same command again.</p>`;
}

function classTable(all: readonly Marked[]): Html {
  const names = all[0].marks.map(({ name }) => name);
  const purposes: Readonly<Record<string, string>> = CHECK_PURPOSES;
  const counts = (label: string, result: Verdict["result"]): Html =>
    html`<tr><th>${label}</th>${names.map((_, column) => html`<th>${all.filter(({ marks }) => marks[column].result === result).length}</th>`)}<th></th></tr>`;
  const row = ({ name, isLate, marks, points, edits }: Marked, index: number): Html =>
    html`<tr><td><a href="#s${index}">${name}${isLate ? html` <small>late</small>` : ""}</a></td>${marks.map(
      (mark) =>
        html`<td class="${mark.result}"><a href="#s${index}-${mark.name}">${cellOf(mark.result)}${mark.overruled ? "*" : ""}</a></td>`,
    )}<td>${points ?? ""}${edits.points === null ? "" : "*"}</td></tr>\n`;
  return html`<table>
<thead><tr><th>Student</th>${names.map((name) => html`<th title="${purposes[name] ?? ""}">${name}</th>`)}<th>Points</th></tr></thead>
<tbody>${all.map(row)}</tbody>
<tbody>${counts("Failed", "fail")}${counts("Undecided", "undecided")}</tbody>
</table>`;
}

function studentSection(
  { name, command, marks, topics, points, maxPoints, edits }: Marked,
  index: number,
): Html {
  const evidence = (mark: Mark): Html => {
    const { text, transcript } = mark.overruled ?? mark;
    const isQuiet =
      !mark.overruled &&
      ((mark.result === "pass" && !text.includes("Note:")) || text.startsWith("Not checked"));
    const edit = mark.overruled ? `You changed this from ${cellOf(mark.overruled.result)}. ` : "";
    return html`<div id="s${index}-${mark.name}" class="evidence ${mark.result}${isQuiet ? " quiet" : ""}">
<p><b>${mark.name}: ${mark.result}.</b> ${edit}${text}</p>${transcript.length > 0 ? html`<pre>${transcript.join("\n")}</pre>` : ""}</div>\n`;
  };
  const topicLines = topics.map((topic) => {
    const { text, transcript } = topicVerdict(topic);
    return `${topic.name.padEnd(21)}${transcript[0] ?? text}`;
  });
  const used = topics.filter(({ status }) => status === "found").length;
  return html`<h3 id="s${index}">${name} <small>${points === null ? "no total yet" : `${points} of ${maxPoints}`}${command && `, run with: ${command}`}</small> <a class="hint" href="#class">Back to the table</a></h3>
${edits.comment ? html`<p>Your comment: ${edits.comment}</p>` : ""}${marks.map(evidence)}<details><summary>Topics: ${used} of ${topics.length} used</summary><pre>${topicLines.join("\n")}</pre></details>\n`;
}
