// Makes the files that `pfb web --site` writes. Every address in them is relative to their folder.
import { createHash } from "node:crypto";
import { drawIcon } from "./icon.mjs";
import { makePage, scriptFrom } from "./page.mjs";

/** Every file contains this, and the command recognises its own files by it. It must never change. */
export const SITE_MARK = "Written by pfb web --site, and replaced by its next run.";

const NAME = "Pico Fermi Bagel";
/** The colours of --page in src/web/styles/base.css. */
const [LIGHT, DARK] = ["#fbf3e4", "#201710"];

// With no "id", an app is identified by its start_url, so two copies on one host are two apps.
const MANIFEST = {
  comment: SITE_MARK,
  name: NAME,
  short_name: "Bagel",
  description: "Find the secret number from the clues.",
  lang: "en",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: LIGHT,
  theme_color: LIGHT,
  icons: ["any", "maskable"].flatMap((purpose) =>
    [192, 512].map((size) => ({
      src: `bagel-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
};

const TAGS = `<!-- ${SITE_MARK} -->
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="bagel-180.png">
<meta name="theme-color" content="${DARK}" media="(prefers-color-scheme: dark)">
<meta name="theme-color" content="${LIGHT}">
<meta name="mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-title" content="${MANIFEST.short_name}">
`;

/** Returns the contents of each file, by its name. */
export function makeSite() {
  const files = {
    "index.html": makePage({ tags: TAGS, script: scriptFrom("src/web/site/register.ts") }),
    "manifest.json": `${JSON.stringify(MANIFEST, null, 2)}\n`,
  };
  for (const size of [180, 192, 512]) files[`bagel-${size}.png`] = drawIcon(size, SITE_MARK);

  const version = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
  // It comes last, so that a truncated page lacks it. It is no comment, because hosts strip those.
  const stamp = `<div hidden data-version="${version}"></div>\n`;
  files["index.html"] = files["index.html"].replace(/<\/body>\s*<\/html>\s*$/, `${stamp}$&`);
  files["sw.js"] = scriptFrom("src/web/site/service-worker.ts", {
    banner: { js: `// ${SITE_MARK}` },
    define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(Object.keys(files)) },
  });
  return files;
}
