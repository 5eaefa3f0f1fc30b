// Only the site's page has this script. It never reloads: a new version shows at the next opening.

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
