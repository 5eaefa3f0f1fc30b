// Which game this tab shows. The game itself is in the GameStore, so every tab sees the same moves.

import { type GameLink, kindOfLink, parseLink, printLink } from "../../classroom/links.js";
import { attempt } from "../../game/checked.js";
import { startGame } from "../../game/game.js";
import { dailySeed } from "../../game/random.js";
import { CLASSIC, sameRules } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import type { Session } from "../../session/playing.js";
import { randomSecrets, seededSecrets } from "../../session/secrets.js";
import { firstResults } from "../../session/streak.js";
import { STORAGE } from "./browser-storage.js";
import type { GameStore } from "./game-store.js";
import { migrateHouseRules } from "./migrations.js";
import {
  changeClueWords,
  dayOf,
  type GameKind,
  isBlank,
  isOwn,
  newStoredGame,
  type StoredGame,
  statusOf,
  withClueWords,
} from "./stored-game.js";
import { readValue, writeValue } from "./stored-value.js";
import { HOUSE_RULES } from "./values.js";

type ActiveGame = StoredGame & Session;

export const DAILY_ADDRESS = "daily";
const TAB_KEY = "pico-fermi-bagel-tab";

export class CurrentGame {
  /** The Play screen's address for this game: "", "daily", or a link. */
  address = "";
  /** What was wrong with the link that was last opened, or "". */
  linkError = "";
  /** The link's game was over when it was opened, so its ending may be somebody else's. */
  isOfferingRestart = false;
  /** The id of the game that was left open for a new one, or "". */
  #leftGameId = "";
  #shown: StoredGame;
  #knowsRepeats = false;
  /** The player's own game that this tab showed last. Back returns to it, even if it is over. */
  #ownGameId = "";

  constructor(readonly gameStore: GameStore) {
    migrateHouseRules(HOUSE_RULES, this.#latest(isOwn));
    const [id = "", address = ""] = STORAGE.tab.get(TAB_KEY)?.split("#") ?? [];
    const before = gameStore.get(id);
    this.#shown = before ?? this.#ownGame();
    if (before) this.address = address;
    this.#onStorageChange();
    gameStore.storage.subscribe(() => this.#onStorageChange());
  }

  get playing(): ActiveGame {
    return {
      ...(this.gameStore.get(this.#shown.id) ?? this.#shown),
      knowsRepeats: this.#knowsRepeats,
    };
  }

  /** The game that the player left for this one by choosing rules or hiding a number. */
  get leftOpen(): StoredGame | undefined {
    return this.#leftGameId
      ? this.gameStore.unfinished().find(({ id }) => id === this.#leftGameId)
      : undefined;
  }

  get link(): GameLink | null {
    const link = attempt(() => parseLink(this.playing.link));
    return link.ok ? link.value : null;
  }

  get dailyGames(): Map<string, StoredGame> {
    const daily = this.gameStore.all().filter(({ kind }) => kind === "daily");
    // Of two unfinished games for one day, the one with work in it comes first.
    daily.sort((one, other) => Number(isBlank(one)) - Number(isBlank(other)));
    return firstResults(daily.map((stored) => [dayOf(stored), stored]));
  }

  /** Today's daily number, if it has been opened. */
  get today(): StoredGame | undefined {
    return this.dailyGames.get(dailySeed(new Date()));
  }

  update(changes: Partial<ActiveGame>): void {
    const { knowsRepeats, ...stored } = { ...this.playing, ...changes };
    this.#knowsRepeats = knowsRepeats;
    this.#shown = stored;
    this.gameStore.save(stored);
  }

  /** Follows an address of the Play screen. The game stays if it is already that address's game. */
  open(address: string): void {
    const { playing } = this;
    const isStale = address === DAILY_ADDRESS && (isBlank(playing) || statusOf(playing) !== "open");
    if (address === this.address && !isStale && !this.isOfferingRestart)
      this.#show(playing, address);
    else if (address === DAILY_ADDRESS) this.openDaily();
    else if (address === "" || address === "play") this.#show(this.#lastOwn(), "");
    else this.openLink(address);
  }

  /** Without a day, it is today's. */
  openDaily(day?: string): void {
    const today = dailySeed(new Date());
    const link: GameLink = { kind: "seed", rules: CLASSIC, seed: day ?? today };
    const stored =
      this.dailyGames.get(link.seed) ??
      changeClueWords(this.#gameOfLink(link, 0), readValue(HOUSE_RULES).words);
    this.#show(stored, link.seed === today ? DAILY_ADDRESS : stored.link);
  }

  openOwn(): void {
    this.#show(this.#ownGame(), "");
  }

  resume(stored: StoredGame): void {
    const isToday = stored.kind === "daily" && stored.id === this.today?.id;
    const address =
      stored.link === this.playing.link && this.isOfferingRestart ? this.address : stored.link;
    this.#show(stored, isToday ? DAILY_ADDRESS : address);
  }

  /** Undoes the change of rules that left this game. */
  goBackTo(left: StoredGame): void {
    if (isOwn(left)) writeValue(HOUSE_RULES, left.game.rules);
    this.resume(left);
  }

  /** Makes these the house rules, and starts a game unless the open one already has them. */
  chooseRules(rules: Rules): void {
    writeValue(HOUSE_RULES, rules);
    const { playing } = this;
    const isOwnOpen = isOwn(playing) && statusOf(playing) === "open";
    if (!(isOwnOpen && sameRules(playing.game.rules, rules))) this.startNew(rules);
  }

  /** The game goes on in the new words. */
  chooseWords(words: string | undefined): void {
    writeValue(HOUSE_RULES, withClueWords(readValue(HOUSE_RULES), words));
    this.update(changeClueWords(this.playing, words));
  }

  /** The game that was shown stays in the store, unfinished. */
  startNew(rules: Rules, hiddenSecret?: string): void {
    const left = isBlank(this.playing) ? this.#leftGameId : this.playing.id;
    this.#show(
      hiddenSecret ? this.#newGame(rules, hiddenSecret, "hidden") : this.#randomGame(rules),
      "",
    );
    this.#leftGameId = left;
  }

  playAgain(): void {
    const { kind, link, round, id } = this.playing;
    if (this.#hasNoNextRound) this.openOwn();
    else if (this.link === null) this.startNew(readValue(HOUSE_RULES));
    else {
      // Another tab may have gone on to the next round already.
      const later = this.#gamesOfLink(link).find(
        (stored) => stored.round === round + 1 && (kind === "daily" || stored.id > id),
      );
      this.#show(later ?? this.#inSameWords(this.#gameOfLink(this.link, round + 1)), this.address);
    }
  }

  /** Whether playing again resumes a game that the player has begun. */
  get goesBackToOwnGame(): boolean {
    return this.#hasNoNextRound && !isBlank(this.#ownGame());
  }

  get #hasNoNextRound(): boolean {
    return this.playing.kind === "challenge" || this.address === DAILY_ADDRESS;
  }

  /** A daily game's first result stands, so its link cannot be restarted. */
  get canRestart(): boolean {
    return this.link !== null && this.playing.round > 0 && kindOfLink(this.link, 0) === "class";
  }

  /** Starts the link's games again from the first. */
  restartLink(): void {
    if (this.link && kindOfLink(this.link, 0) !== "daily")
      this.#show(this.#inSameWords(this.#gameOfLink(this.link, 0)), this.address);
  }

  /** Unlike `open`, it treats the player as a newcomer, even if this tab shows the link's game. */
  openLink(address: string): void {
    const link = attempt(() => parseLink(address));
    if (link.ok) {
      const canonical = printLink(link.value);
      const latest = this.#latest((stored) => stored.link === canonical && stored.kind !== "daily");
      const daily = [...this.dailyGames.values()].find((stored) => stored.link === canonical);
      this.#show(latest ?? daily ?? this.#gameOfLink(link.value, 0), address);
      if (latest && statusOf(latest) !== "open" && kindOfLink(link.value, 0) !== "daily") {
        this.isOfferingRestart = true;
        // Without this, a reload would take the game for this tab's own.
        STORAGE.tab.remove(TAB_KEY);
      }
    } else {
      this.openOwn();
      this.linkError = `That link does not work. ${link.reason} Here is a game of your own.`;
    }
  }

  /** A game that is missing from the store was discarded, unless it was never saved. */
  #onStorageChange(): void {
    // Only the tab that sets data aside tells the player, so it must be one that can be seen.
    if (!globalThis.document?.hidden) this.gameStore.setAside();
    const stored = this.gameStore.get(this.#shown.id);
    if (stored && !stored.isDropped) this.#shown = stored;
    else if (!isBlank(this.#shown)) this.#select(this.#ownGame(), "");
    // A daily game that nobody has touched gives way to the new day's.
    const isUntouchedDaily = this.address === DAILY_ADDRESS && isBlank(this.#shown);
    if (isUntouchedDaily && dayOf(this.#shown) !== dailySeed(new Date())) this.openDaily();
  }

  #lastOwn(): StoredGame {
    const stored = this.gameStore.get(this.#ownGameId);
    return stored && !isBlank(stored) ? stored : this.#ownGame();
  }

  #latest(matches: (stored: StoredGame) => boolean): StoredGame | undefined {
    return this.gameStore.all().filter(matches).at(-1);
  }

  /** The player's own latest game if it is open, or else a new one under the chosen rules. */
  #ownGame(): StoredGame {
    const latest = this.#latest(isOwn);
    const rules = readValue(HOUSE_RULES);
    if (latest === undefined || statusOf(latest) !== "open") return this.#randomGame(rules);
    return isBlank(latest) && !sameRules(latest.game.rules, rules)
      ? this.#randomGame(rules)
      : latest;
  }

  #randomGame(rules: Rules): StoredGame {
    const last = this.#latest((stored) => stored.kind !== "file" && statusOf(stored) !== "open");
    return this.#newGame(rules, randomSecrets(rules, Math.random)(0, last?.game.secret), "own");
  }

  #inSameWords(next: StoredGame): StoredGame {
    return changeClueWords(next, this.playing.game.rules.words);
  }

  #gamesOfLink(link: string): StoredGame[] {
    return this.gameStore.all().filter((stored) => stored.link === link);
  }

  #gameOfLink(link: GameLink, round: number): StoredGame {
    const secret =
      link.kind === "challenge" ? link.secret : seededSecrets(link.rules, link.seed)(round);
    const stored = {
      ...this.#newGame(link.rules, secret, kindOfLink(link, round)),
      link: printLink(link),
      round,
    };
    // With its date for an id, two tabs cannot each make a daily game of their own.
    return stored.kind === "daily" ? { ...stored, id: stored.link } : stored;
  }

  #newGame(rules: Rules, secret: string, kind: GameKind): StoredGame {
    return newStoredGame(this.gameStore.newId(), startGame(rules, secret), kind, Date.now());
  }

  #show(stored: StoredGame, address: string): void {
    const left = this.playing;
    if (this.address === "") this.#ownGameId = left.id;
    this.linkError = "";
    this.#select({ ...stored, isDropped: false }, address);
    const saved = this.gameStore.get(stored.id);
    if (saved === undefined || saved.isDropped) this.gameStore.save(this.#shown);
    // A blank game is kept only for its number or its round, until the next one takes over.
    if (left.id !== stored.id && isBlank(left) && left.link === stored.link)
      this.gameStore.discard(left.id);
    this.gameStore.storage.sync();
  }

  #select(stored: StoredGame, address: string): void {
    if (stored.id !== this.#shown.id) this.#leftGameId = "";
    this.#shown = stored;
    this.address = address;
    this.isOfferingRestart = false;
    STORAGE.tab.set(TAB_KEY, `${stored.id}#${address}`);
  }
}
