import { generate } from "lean-qr/nano";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { parseLink } from "../../../src/classroom/links.js";
import { parseCodeLink } from "../../../src/classroom/typed-codes.js";
import { expectInViewport, HOST, withBrowser } from "../../support/page.js";

const NAME = "Café & 4+4 #1 100%";
const linksOf = (tab) =>
  tab.page
    .getByLabel("Text to copy")
    .evaluateAll((boxes) => boxes.map((box) => new URL(box.value).hash.slice(1)));
const codeOf = (tab) => tab.page.locator(".join-code b").innerText();

describe.skipIf(!browserPath)("the Classroom screen", () => {
  const open = withBrowser();

  test("links survive a bad field, another screen and a reload", async () => {
    const tab = await open("#classroom");
    await tab.fill("Name your class", NAME);
    await tab.shows("Copy the class link");
    const [classLink] = await linksOf(tab);
    await tab.press("All classes", "Make a challenge link");
    await tab.guess("451");
    const [challenge] = await linksOf(tab);
    expect([parseCodeLink(classLink).seed, parseLink(challenge).secret]).toEqual([
      expect.stringMatching(/^café4\+41100\d{4}$/),
      "451",
    ]);
    await tab.fill("Name your class", " ");
    await tab.press("Make a challenge link");
    await tab.guess("44");
    expect(await tab.page.locator(".message:not(.success)").count()).toBe(2);
    await tab.expectAccessible();
    await tab.press("Close");
    await tab.press("Puzzles", "Classroom");
    await tab.page.reload();
    await tab.shows(NAME);
    expect(await linksOf(tab)).toEqual([challenge]);
    expect(await tab.text()).not.toMatch(/seed|--/i);
    await tab.press(`${NAME} · 0 pupils`);
    await tab.shows("Copy the class link");
    expect(await linksOf(tab)).toEqual([classLink]);
    expect(await tab.text()).not.toMatch(/seed|--/i);
  });

  test("a class that is made again has new secrets, and its old code keeps its own", async () => {
    const secretsOf = async (code) => {
      const pupil = await open("#classroom");
      await pupil.fill("Your teacher's code", code);
      const secrets = [];
      while (secrets.length < 2) {
        await pupil.giveUp();
        await pupil.shows(/was \d{3}/);
        secrets.push(/was (\d{3})/.exec(await pupil.text())[1]);
        await pupil.press("Play again");
      }
      return secrets;
    };
    const [teacher, oldCode] = await makeOwls();
    const seen = await secretsOf(oldCode);
    await teacher.press("All classes");
    await teacher.fill("Name your class", "Owls");
    const fresh = await secretsOf(await codeOf(teacher));
    expect(fresh.filter((secret) => seen.includes(secret))).toEqual([]);
    expect(await secretsOf(oldCode)).toEqual(seen);
  });

  test("a pupil joins under house rules, and the next one gets a restart", async () => {
    const teacher = await open();
    await teacher.press("Settings", "Mastermind 4 digits from 1 to 6, may repeat", "Classroom");
    await teacher.fill("Name your class", "Red Fox");
    const word = await codeOf(teacher);
    const [link] = await linksOf(teacher);
    const pupil = await open("#classroom");
    await pupil.fill("Your teacher's code", ` ${word.toUpperCase()}`);
    await pupil.giveUp();
    await pupil.press("Classroom");
    await pupil.fill("Your teacher's code", word);
    await pupil.shows("Start again");
    const next = await pupil.another(`#${link}`);
    await next.shows("Start again");
    expect(await next.page.locator(".tile").count()).toBe(0);
    await next.expectAccessible();
    await next.press("Start again");
    await next.shows("Guess 1");
  });

  async function makeOwls(options) {
    const teacher = await open("", options);
    await teacher.press("Settings");
    await teacher.page.getByLabel("Clue words").selectOption("Fermi,Pico,Nada");
    await teacher.press("Close", "Classroom");
    await teacher.fill("Name your class", "Owls");
    return [teacher, await codeOf(teacher)];
  }

  test("the projector and the pupils have the same clues, by code or by link, game after game", async () => {
    const [teacher, word] = await makeOwls();
    const byLink = await open(`#${(await linksOf(teacher))[0]}`);
    const byWord = await open("#classroom");
    await byWord.fill("Your teacher's code", word);
    await teacher.press("All classes", "Open projector view");
    const games = [];
    while (games.length < 2) {
      await teacher.press("Our class's next number");
      await teacher.shows(`Game ${games.length + 1} of ${word}`);
      const seen = [];
      for (const tab of [teacher, byLink, byWord]) {
        await tab.guess("123", "456", "789", "100");
        seen.push(await tab.turns());
        await tab.giveUp();
        await tab.press("Play again");
      }
      expect(seen).toEqual([seen[0], seen[0], seen[0]]);
      games.push(seen[0]);
    }
    expect(games.join()).toContain("Nada");
    await teacher.press("Start the class from game 1");
    await teacher.guess("123", "456", "789", "100");
    expect(await teacher.turns()).toEqual(games[0]);
  });

  test.each(["code", "link"])(
    "after joining by %s, puzzles, lessons and You lead have the class's clue words",
    async (way) => {
      const [teacher, code] = await makeOwls();
      const pupil = await open();
      // What was begun before joining changes its words too.
      await pupil.press("Puzzles", "7: not marked", "You lead", "Bagel", "Classroom");
      if (way === "code") await pupil.fill("Your teacher's code", code);
      else await pupil.follow(`#${(await linksOf(teacher))[0]}`);
      await pupil.shows("Game 1 of");
      await pupil.page.reload();
      for (const [presses, sign] of [
        [["Puzzles"], "Show a step"],
        [["Learn how", /In or out/], "Next"],
        [["You lead"], "My guess"],
      ]) {
        await pupil.press(...presses);
        await pupil.shows(sign);
        await pupil.shows("Nada");
        expect(await pupil.text()).not.toContain("Bagel");
      }
    },
  );

  test("a link that was cut, or a code without its digits, says so", async () => {
    const tab = await open("#code=owls");
    await tab.shows("That link does not work");
    await tab.fill("Your teacher's code", "owls");
    await tab.shows("That code does not work");
  });

  test("a link that is pasted into the box opens its games", async () => {
    const tab = await open("#classroom");
    await tab.fill("Your teacher's code", ` ${HOST}#code=owls-024585`);
    await tab.shows("Game 1 of “owls”");
  });

  test("a sheet's code takes a pupil to its first puzzle, and not to its answers", async () => {
    const tab = await open("#classroom");
    await tab.fill("Your teacher's code", "code kmpqt 3051688");
    await tab.shows("Puzzle 1 of 6");
  });

  test.each([
    [1280, 720],
    [1024, 768],
  ])(
    "at %i by %i the projector shows the class code and the QR code, large and whole",
    async (width, height) => {
      const [teacher, word] = await makeOwls({ isHosted: true, viewport: { width, height } });
      await teacher.press("Show it on the projector");
      const [qr, code] = [".qr", "main b"].map((selector) => teacher.page.locator(selector));
      for (const part of [qr, code, teacher.button("Everyone is in")]) await expectInViewport(part);
      expect((await qr.boundingBox()).height).toBeGreaterThan(height / 2);
      expect((await code.boundingBox()).height).toBeGreaterThan(height / 11);
      const pixels = await qr.evaluate((canvas) => [
        ...canvas.getContext("2d").getImageData(4, 4, canvas.width - 8, canvas.width - 8).data,
      ]);
      const squares = generate(`${HOST}#code=${word}`);
      const wanted = Array.from({ length: squares.size ** 2 }, (_, at) =>
        squares.get(at % squares.size, Math.floor(at / squares.size))
          ? [0, 0, 0, 255]
          : [255, 255, 255, 255],
      );
      expect(pixels).toEqual(wanted.flat());
    },
  );

  test("the projector keeps a puzzle's marks over a reload", async () => {
    const tab = await open("#projector");
    await tab.press("Show a puzzle", "7: not marked");
    await tab.page.reload();
    await tab.page.locator(".square.absent").waitFor();
  });
});
