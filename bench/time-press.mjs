// Times a press on the page, for the benchmarks that use a browser.

/** Presses a button, and gives the time until the text is there and drawn, by the page's own clock. */
function waitAfter(button, text) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      const places = [...document.querySelectorAll("main, #announcer")];
      if (!places.some((place) => new RegExp(text).test(place.textContent))) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    button.click();
  });
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const timePress = (page, name, text) => button(page, name).evaluate(waitAfter, text);
