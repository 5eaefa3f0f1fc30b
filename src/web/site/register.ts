// Only the site's page has this script. It never reloads: a new version shows at the next opening.

// Some hosts serve the page for "/games" as it is, and then "sw.js" would be looked for one folder up.
if (!/(\/|\/index|\.html?)$/.test(location.pathname))
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);

async function checkForUpdate(): Promise<void> {
  if (document.hidden) return;
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    await registration.update();
  } catch {
    // There is no network, or no https. The game plays all the same.
  }
}

// An installed game may stay open for days, so its opening is not the only time to look.
for (const eventName of ["load", "visibilitychange", "online"])
  addEventListener(eventName, checkForUpdate);
