// Builds the page: as a standalone file, or with additions as the site's index.html.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { bundledLicences } from "./licences.mjs";

const read = (path) => readFileSync(path, "utf8");
const textOf = (build) => build.outputFiles[0].text;
const inline = (entry, options) =>
  buildSync({
    entryPoints: [entry],
    bundle: true,
    // The oldest browsers that the page runs in. docs/page.md and src/web/page.html name them too.
    target: ["safari15.4", "chrome93", "firefox98"],
    metafile: true,
    minify: true,
    write: false,
    charset: "utf8",
    ...options,
  });

const main = inline("src/web/main.tsx");
const styles = inline("src/web/styles/index.css");

export const scriptFrom = (entry, options) => textOf(inline(entry, options));

/** Only these scripts may run. The standalone page may make no requests, and the site only to its host. */
function contentSecurityPolicy(scripts, isSite) {
  const hashOf = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  const host = isSite ? " 'self'" : "";
  return [
    "default-src 'none'",
    `script-src ${scripts.map(hashOf).join(" ")}`,
    `worker-src blob:${host}`,
    `child-src blob:${host}`, // Safari before 15.5 does not know worker-src.
    "style-src 'unsafe-inline'",
    `img-src data:${host}`,
    ...(isSite ? ["manifest-src 'self'"] : []),
  ].join("; ");
}

/** `site` has the tags and the script that a site adds. */
export function makePage(site) {
  const scripts = site ? [textOf(main), site.script] : [textOf(main)];
  const head = `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(scripts, Boolean(site))}">
${site?.tags ?? ""}<style>${textOf(styles)}</style>
<!--\n${read("LICENSE")}\n${bundledLicences(main, styles)}-->`;
  const added = site ? `\n<script>${site.script}</script>` : "";
  return read("src/web/page.html")
    .replace(/^ +/gm, "")
    .replace("<!-- head -->", () => head)
    .replace("<!-- script -->", () => `<script id="script">${textOf(main)}</script>${added}`);
}
