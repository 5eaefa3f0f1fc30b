// Which game an address stands for: one in the store, or a new one that is not saved yet.
import { type GameLink, kindOfLink, printLink } from "../../classroom/links.js";
import { startGame } from "../../game/game.js";
import { CLASSIC, sameRules } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import { randomSecrets, seededSecrets } from "../../session/secrets.js";
import { addDays, canStillCount } from "../../session/streak.js";
import { dailyGames, hasEntry, newId, playedGames, today } from "./games.js";
import { readValue, store } from "./store.js";
import {
  type GameKind,
  isBlank,
  isOwn,
  newStoredGame,
  type StoredGame,
  statusOf,
} from "./stored-game.js";
import { HOUSE_RULES } from "./values.js";

export function latestGame(matches: (stored: StoredGame) => boolean): StoredGame | undefined {
  return playedGames.value.filter(matches).at(-1);
}

export function newGame(rules: Rules, secret: string, kind: GameKind): StoredGame {
  return newStoredGame(newId(), startGame(rules, secret), kind, Date.now());
}

export function randomGame(rules: Rules): StoredGame {
  const last = latestGame((stored) => statusOf(stored) !== "open");
  return newGame(rules, randomSecrets(rules, Math.random)(0, last?.game.secret), "own");
}

/** The game that was left, or else the latest, if it is open. Otherwise a new one under the house rules. */
export function practiceGame(left: StoredGame | undefined = latestGame(isOwn)): StoredGame {
  const rules = readValue(HOUSE_RULES);
  const isUsable =
    left && statusOf(left) === "open" && (!isBlank(left) || sameRules(left.game.rules, rules));
  return isUsable ? left : randomGame(rules);
}

export function dailyGame(day: string): StoredGame {
  return dailyGames.value.get(day) ?? gameOfLink({ kind: "seed", rules: CLASSIC, seed: day }, 0);
}

/** Last night's daily game, while it is under way and can still save the streak. */
export function lastNightsGame(): StoredGame | undefined {
  const yesterday = addDays(today.value, -1);
  const stored = dailyGames.value.get(yesterday);
  const isUnderWay = stored && !isBlank(stored) && !stored.isDropped;
  return isUnderWay && canStillCount(stored, yesterday, store.now.value) ? stored : undefined;
}

/** A day's game waits for its day. Until then, its link is like any other seed's. */
export function kindNow(link: GameLink, round: number): GameKind {
  const kind = kindOfLink(link, round);
  return kind === "daily" && link.kind === "seed" && link.seed > today.value ? "class" : kind;
}

export function gameOfLink(link: GameLink, round: number): StoredGame {
  const secret =
    link.kind === "challenge" ? link.secret : seededSecrets(link.rules, link.seed)(round);
  const stored = {
    ...newGame(link.rules, secret, kindNow(link, round)),
    link: printLink(link),
    round,
  };
  // With its date for an id, two tabs cannot each make a daily game of their own.
  return stored.kind === "daily" && !hasEntry(stored.link)
    ? { ...stored, id: stored.link }
    : stored;
}

/** Where this browser left the link. */
export function resumedGame(link: GameLink): StoredGame {
  const isDaily = kindNow(link, 0) === "daily";
  const latest = latestGame(
    (stored) => stored.link === printLink(link) && (!isDaily || stored.round > 0),
  );
  const daily = isDaily && link.kind === "seed" ? dailyGame(link.seed) : undefined;
  return (daily && statusOf(daily) === "open" ? daily : (latest ?? daily)) ?? gameOfLink(link, 0);
}

/** A returning player's open game. One that they have left since for another day's daily game is not. */
export function hasOpenPractice(): boolean {
  const own = latestGame(isOwn);
  if (own === undefined || statusOf(own) !== "open" || isBlank(own)) return false;
  const dayOfMove = ({ order }: StoredGame): string => new Date(order).toDateString();
  const daily = latestGame(
    (stored) => stored.kind === "daily" && !isBlank(stored) && stored.order > own.order,
  );
  if (daily === undefined) return true;
  const isCurrent = daily === dailyGames.value.get(today.value) || daily === lastNightsGame();
  const isDailyUnderWay = isCurrent && statusOf(daily) === "open";
  return !isDailyUnderWay && dayOfMove(daily) === dayOfMove(own);
}
