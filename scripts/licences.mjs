import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The name and licence of each package that esbuild put into these builds. */
export function bundledLicences(...builds) {
  const files = builds
    .flatMap((build) => Object.values(build.metafile.outputs))
    .flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return [...folders].sort().map(licenceIn).join("\n");
}

function licenceIn(folder) {
  const name = folder.split("node_modules/").at(-1);
  const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
  if (file) return `${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
  const { license, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  if (!license || !repository) throw new Error(`${name} is bundled, but it names no licence.`);
  return `${name}\n\n${license} licence. Its text is at ${repository.url ?? repository}\n`;
}
