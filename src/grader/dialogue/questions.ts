// What is a program asking, and what should be typed? Only the last lines that it printed can tell.
import type { ExamineOptions } from "../checks/results.js";

export const FILE_NAME = "mygames.txt";

export interface Question {
  /** "again" comes between games, and "go on" may come between guesses. "unknown" may want a guess. */
  readonly kind: "guess" | "again" | "go on" | "file" | "other" | "unknown";
  readonly text: string;
  /** What to type to get on with playing, the likeliest first. */
  readonly onward: readonly string[];
  /** What to type to get out. */
  readonly away: readonly string[];
  /** A menu's way to save. */
  readonly save?: string;
}

const AGAIN =
  /\bplay(ing)?\b.{0,25}\b(again|another|more)\b|\b(another|new|one more) (game|round|go|one)|replay|restart|keep playing|continue playing|^\W*again\b/i;
const YES_OR_NO = /\b(y|yes)\b.{0,25}\b(n|no)\b|\b(n|no)\b.{0,4}\b(y|yes)\b|true.{1,6}false/i;
const LEAVE = /\b(quit|exit|stop|end|leave|give up|no|done)\b/i;
const PLAY = /\b(play|start|new|begin|again|yes|continue|keep|append|add|guess)\b/i;
const RULES = /rules|instruction|how to|help|tutorial|hint|cheat|debug|show|reveal|\bsee\b|view/i;
/** "1. Play", "p - Play", "(P)lay" and "1 to play". */
const OPTIONS = [
  /(?:^|\s)\W?(\d|[a-z])\W? ?[-.):=\]] +(\p{L}[^\d\n]*)/gimu,
  /[([]([a-z])[)\]]([a-z]+(?: again| game)?)/gi,
  /\b(\d|[b-z])\W? (?:to|for|=) ((?:[a-z]{2,} ?){1,3}?)(?=\W*(?:or\b|and\b|[,.;:)/]|$))/gim,
];

export function readQuestion(printed: string, { rules, answers }: ExamineOptions): Question {
  const lines = printed.split("\n").filter((line) => /\p{L}/u.test(line));
  const lastLine = lines.at(-1)?.trim() ?? "";
  // A line such as "(y/n)" or "Answer:" belongs to the question above it.
  const isTail =
    /^\W*((please )?(enter|type|answer|your answer)\W*)?((y|yes)\W+(or )?(n|no))?\W*$/i.test(
      lastLine,
    );
  const text = isTail ? lines.slice(-2).join(" ") : lastLine;
  const ask = (
    kind: Question["kind"],
    onward: readonly string[],
    away: readonly string[] = onward,
  ): Question => ({ kind, text, onward, away });

  const given = answers.find(
    ([part]) =>
      lines.slice(-2).join(" ").toLowerCase().includes(part.toLowerCase()) &&
      (text.toLowerCase().includes(part.toLowerCase()) || !/guess/i.test(text)),
  );
  if (given) return ask(given[1] === FILE_NAME ? "file" : "other", [given[1]]);

  const inline = optionsIn(text).filter(([, name]) => PLAY.test(name) !== LEAVE.test(name));
  const [stay, leave] = [PLAY, LEAVE].map(
    (word) => inline.find(([, name]) => word.test(name))?.[0],
  );
  if (stay && leave && /keep|continue|guess/i.test(text) && !AGAIN.test(text))
    return ask("go on", [stay], [leave]);

  const hasYesOrNo = YES_OR_NO.test(text);
  const wantsGuess =
    /guess|\d\W?digit|three\W?digit|(enter|pick|type|input|choose) (a|an|your|the) .*(number|integer)/i.test(
      text,
    ) &&
    !hasYesOrNo &&
    !/how many|number of|choice|option/i.test(text) &&
    !AGAIN.test(text);
  const options = wantsGuess ? [] : optionsIn(hasYesOrNo ? text : lines.slice(-12).join("\n"));
  const pick = (wanted: RegExp): string[] =>
    options.filter(([, name]) => wanted.test(name) && !RULES.test(name)).map(([key]) => key);
  const [yes, no] = yesAndNo(text, pick);

  if (AGAIN.test(text) && !/\bhow\b/i.test(text))
    return ask("again", [...pick(PLAY), ...yes], [...pick(LEAVE), ...no]);
  if (
    hasYesOrNo ||
    /^(do|would|want|are|shall|ready|should)\b(?!.*guess).*\?/i.test(lastSentence(text))
  ) {
    if (/save|file|append/i.test(text))
      return ask(
        "other",
        /overwrite|erase|replace/i.test(text) && !/append/i.test(text) ? no : yes,
      );
    if (/sure|really|quit|exit|give up|stop|enough|done|finished/i.test(text.split(/[?(]/)[0]))
      return ask("go on", no, yes);
    if (RULES.test(text)) return ask("other", /know/i.test(text) ? yes : no);
    // After a word for quitting, any other question asks whether it was meant.
    return ask(
      "go on",
      yes,
      /continue|keep|again|play|start|guess|more|go on/i.test(text) ? no : [yes[0], ...no],
    );
  }
  if (
    /file|\.txt|\b(sav(e|ed|ing)|log|record|store|results)\b/i.test(lastSentence(text)) &&
    /name|which|what|enter|where|[:>] ?$/i.test(text) &&
    !/guess\W*\d*\W*$|append/i.test(lastSentence(text).replace(/\b(to|for|of) .*/, ""))
  )
    return ask("file", [FILE_NAME]);
  const menu = readMenu(options, text, rules.digits, pick);
  if (menu) return menu;
  const sentence = lastSentence(text);
  if (/(press|hit) \W?(enter|return|any)/i.test(sentence) && !wantsGuess) return ask("other", [""]);
  if (/\bname\b|who are/i.test(sentence)) return ask("other", ["Sam"]);
  if (
    /how (many|long)|number of|length|max/i.test(sentence) &&
    /enter|how|choose|select|[:?] ?$/i.test(sentence) &&
    !/ is |your guess/i.test(sentence)
  ) {
    if (/digit|length|long/i.test(sentence)) return ask("other", [String(rules.digits)]);
    if (/guess|tries|attempt|turn|chance/i.test(sentence)) return ask("other", ["20", "10"]);
    return ask("other", [/game|round/i.test(sentence) ? "2" : "1"]);
  }
  if (/difficulty|level|easy.*hard/i.test(sentence) && !wantsGuess)
    return ask("other", [/normal|medium/i.exec(text)?.[0] ?? "easy", "2", "1"]);
  const word = /\b(?:type|enter|press) \W?(\w+)\W? to (?:play|start|begin)/i.exec(text)?.[1];
  if (word && !wantsGuess) return ask("again", [word], ["quit", "q", "n"]);
  return ask(wantsGuess ? "guess" : "unknown", []);
}

function lastSentence(text: string): string {
  return (
    text
      .split(/[.!] (?=[A-Z].*[a-z])/)
      .at(-1)
      ?.trim() ?? ""
  );
}

function optionsIn(text: string): [key: string, name: string][] {
  return OPTIONS.flatMap((pattern, index) =>
    [...text.matchAll(pattern)].map(([, key, name]): [string, string] => [
      key,
      index === 1 ? key + name : name,
    ]),
  ).filter(
    ([, name]) =>
      name.trim().split(" ").length < 8 && !/pico|fermi|bagel/i.test(name.replace(/play.*/i, "")),
  );
}

/** The words for yes and no, first as the question spells them. */
function yesAndNo(text: string, pick: (wanted: RegExp) => string[]): [string[], string[]] {
  const spelled = (pattern: RegExp): string[] => pattern.exec(text)?.slice(1) ?? [];
  return [
    [
      ...new Set([
        ...pick(/^yes/i),
        ...spelled(/\b(y|yes|true)\b/i),
        "y",
        "yes",
        "Y",
        "Yes",
        "YES",
        "1",
      ]),
    ],
    [
      ...new Set([
        ...pick(/^no\b/i),
        ...spelled(/\b(n|no|false)\b/i),
        "n",
        "no",
        "N",
        "quit",
        "0",
        "2",
      ]),
    ],
  ];
}

function readMenu(
  options: readonly [string, string][],
  text: string,
  digits: number,
  pick: (wanted: RegExp) => string[],
): Question | null {
  const [play, away] = [pick(PLAY), pick(LEAVE)];
  const asksForChoice = /choice|choose|select|option|menu|like to do|\(\d-\d\)/i.test(text);
  if (options.length < 2 || !(asksForChoice || (play.length > 0 && away.length > 0))) return null;
  const usual = [
    ...pick(new RegExp(`${digits}\\W?digit`)),
    ...pick(/normal|classic|medium|computer|single/i),
  ];
  const onward = [...(play.length > 0 ? play : usual), options[0][0]];
  const isBetweenGames = play.length > 0 && away.length > 0;
  return {
    kind: isBetweenGames ? "again" : "other",
    text,
    onward,
    away: away.length > 0 ? away : onward,
    save: pick(/save/i)[0],
  };
}

/** The ways to quit that a program names, such as "Type -1 to quit" or "(q = quit)". */
export function namedWaysOut(printed: string): string[] {
  const ways = [
    /(-?\w+)["'’”\])]* (?:(?:at )?any ?(?:time|point) |as (?:a|your) guess )?(?:to|=|for|if you (?:want|wish|would like) to) (?:quit|exit|stop|end|leave|give up|go back|return)/gi,
    /(?:quit|exit|stop|give up)[^.\n]{0,30}?(?:enter|type|press|typing|entering|with|[:=]) ?["'‘“[(]*(-?\w+)/gi,
    /(-?\w+)["'’”\])]* (?:quits|exits|ends|stops)\b/gi,
    /(?:type|enter|say) \W?((?:i )?give up)/gi,
  ];
  const words = ways.flatMap((way) => [...printed.matchAll(way)].map(([, word]) => word));
  return [
    ...new Set(words.map((word) => (/^(enter|nothing|blank|line)$/i.test(word) ? "" : word))),
  ].filter((word) => !/^(you|want|like|wish|the|a|it|time|game|c|how|way)$/i.test(word));
}
