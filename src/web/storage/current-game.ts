// Which game this tab shows. The game itself is on the shelf, so every tab sees the same moves.

import { kindOfLink, type Link, parseLink, printLink } from "../../classroom/links.js";
import { attempt } from "../../game/checked.js";
import { startGame } from "../../game/game.js";
import { dailySeed } from "../../game/random.js";
import { CLASSIC, sameRules } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import type { Session } from "../../session/playing.js";
import { randomSecrets, seededSecrets } from "../../session/secrets.js";
import { type Days, dayOf, gamesByDay } from "../daily.js";
import { CHOSEN_RULES, inWords } from "./chosen-rules.js";
import type { GameStore } from "./game-store.js";
import { recall, remember } from "./remembered.js";
import { STORES } from "./store.js";
import {
  freshGame,
  isBlank,
  type Kind,
  reworded,
  type StoredGame,
  statusOf,
} from "./stored-game.js";

export type Playing = StoredGame & Session;

export const DAILY_ADDRESS = "daily";
const TAB_KEY = "pico-fermi-bagel-tab";

export class CurrentGame {
  /** The Play screen's address for this game: "", "daily", or a link. */
  address = "";
  /** What was wrong with the link or the word that was last opened, or "". */
  linkProblem = "";
  /** The link's game was over when it was opened, so its ending may be somebody else's. */
  isOfferingFreshStart = false;
  /** The id of the game that was left open for a new one, or "". */
  #leftId = "";
  #last: StoredGame;
  #knowsRepeats = false;
  /** The player's own game that this tab showed last. Back returns to it, even if it is over. */
  #ownId = "";

  constructor(readonly shelf: GameStore) {
    // Someone who played before there was a setting has chosen the rules of their latest game.
    const rules = this.#latest(isOwn)?.game.rules ?? CLASSIC;
    if (recall(CHOSEN_RULES) === CHOSEN_RULES.initial && !sameRules(rules, CLASSIC))
      remember(CHOSEN_RULES, rules);
    const [id = "", address = ""] = STORES.tab.get(TAB_KEY)?.split("#") ?? [];
    const before = shelf.get(id);
    this.#last = before ?? this.#ownGame();
    if (before) this.address = address;
    this.#follow();
    shelf.store.listen(() => this.#follow());
  }

  get playing(): Playing {
    return { ...(this.shelf.get(this.#last.id) ?? this.#last), knowsRepeats: this.#knowsRepeats };
  }

  /** The game that the player left for this one by choosing rules or hiding a number. */
  get leftOpen(): StoredGame | undefined {
    return this.#leftId ? this.shelf.open().find(({ id }) => id === this.#leftId) : undefined;
  }

  get link(): Link | null {
    const link = attempt(() => parseLink(this.playing.link));
    return link.ok ? link.value : null;
  }

  get days(): Days {
    return gamesByDay(this.shelf.all());
  }

  /** Today's daily number, if it has been opened. */
  get today(): StoredGame | undefined {
    return this.days.get(dailySeed(new Date()));
  }

  update(changes: Partial<Playing>): void {
    const { knowsRepeats, ...kept } = { ...this.playing, ...changes };
    this.#knowsRepeats = knowsRepeats;
    this.#last = kept;
    this.shelf.keep(kept);
  }

  /** Follows an address of the Play screen. The game stays if it is already that address's game. */
  open(address: string): void {
    const { playing } = this;
    const isOldNews =
      address === DAILY_ADDRESS && (isBlank(playing) || statusOf(playing) !== "open");
    if (address === this.address && !isOldNews && !this.isOfferingFreshStart)
      this.#show(playing, address);
    else if (address === DAILY_ADDRESS) this.openDaily();
    else if (address === "" || address === "play") this.#show(this.#lastOwn(), "");
    else this.openLink(address);
  }

  /** Without a day, it is today's. */
  openDaily(day?: string): void {
    const today = dailySeed(new Date());
    const link: Link = { kind: "seed", rules: CLASSIC, seed: day ?? today };
    const kept =
      this.days.get(link.seed) ?? reworded(this.#gameOfLink(link, 0), recall(CHOSEN_RULES).words);
    this.#show(kept, link.seed === today ? DAILY_ADDRESS : kept.link);
  }

  openOwn(): void {
    this.#show(this.#ownGame(), "");
  }

  resume(kept: StoredGame): void {
    const isToday = kept.kind === "daily" && kept.id === this.today?.id;
    const address =
      kept.link === this.playing.link && this.isOfferingFreshStart ? this.address : kept.link;
    this.#show(kept, isToday ? DAILY_ADDRESS : address);
  }

  /** Takes back the choice that left this game. */
  goBackTo(left: StoredGame): void {
    if (isOwn(left)) remember(CHOSEN_RULES, left.game.rules);
    this.resume(left);
  }

  /** Makes these the player's rules, and starts a game unless this one will do. */
  choose(rules: Rules): void {
    remember(CHOSEN_RULES, rules);
    const { playing } = this;
    const isOwnOpen = isOwn(playing) && statusOf(playing) === "open";
    if (!(isOwnOpen && sameRules(playing.game.rules, rules))) this.startNew(rules);
  }

  /** The game goes on in the new words. */
  chooseWords(words: string | undefined): void {
    remember(CHOSEN_RULES, inWords(recall(CHOSEN_RULES), words));
    this.update(reworded(this.playing, words));
  }

  /** The game that was here stays on the shelf, open. */
  startNew(rules: Rules, hiddenSecret?: string): void {
    const left = isBlank(this.playing) ? this.#leftId : this.playing.id;
    this.#show(hiddenSecret ? this.#fresh(rules, hiddenSecret, "hidden") : this.#deal(rules), "");
    this.#leftId = left;
  }

  playAgain(): void {
    const { kind, link, round, id } = this.playing;
    if (this.#hasNoNextRound) this.openOwn();
    else if (this.link === null) this.startNew(recall(CHOSEN_RULES));
    else {
      // Another tab may have gone on to the next round already.
      const later = this.#gamesOfLink(link).find(
        (kept) => kept.round === round + 1 && (kind === "daily" || kept.id > id),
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

  /** A daily number's first result stands, so its link has no fresh start. */
  get canRestart(): boolean {
    return this.link !== null && this.playing.round > 0 && kindOfLink(this.link, 0) === "class";
  }

  /** Starts the link's games again from the first. */
  restartLink(): void {
    if (this.link && kindOfLink(this.link, 0) !== "daily")
      this.#show(this.#inSameWords(this.#gameOfLink(this.link, 0)), this.address);
  }

  /** Unlike `open`, it takes the visitor for a new one, even if this tab shows that link's game. */
  openLink(address: string): void {
    const link = attempt(() => parseLink(address));
    if (link.ok) {
      const spelled = printLink(link.value);
      const latest = this.#latest((kept) => kept.link === spelled && kept.kind !== "daily");
      const daily = [...this.days.values()].find((kept) => kept.link === spelled);
      this.#show(latest ?? daily ?? this.#gameOfLink(link.value, 0), address);
      if (latest && statusOf(latest) !== "open" && kindOfLink(link.value, 0) !== "daily") {
        this.isOfferingFreshStart = true;
        // Without this, a reload would take the game for this tab's own.
        STORES.tab.remove(TAB_KEY);
      }
    } else {
      this.openOwn();
      this.linkProblem = `That link does not work. ${link.reason} Here is a game of your own.`;
    }
  }

  /** After any change on the shelf. A game that is gone was dropped, unless it was never put there. */
  #follow(): void {
    // Only the tab that sets data aside tells the player, so it must be one that can be seen.
    if (!globalThis.document?.hidden) this.shelf.setAside();
    const kept = this.shelf.get(this.#last.id);
    if (kept && !kept.isDropped) this.#last = kept;
    else if (!isBlank(this.#last)) this.#turnTo(this.#ownGame(), "");
    // A daily game that nobody has touched gives way to the new day's.
    const isWaiting = this.address === DAILY_ADDRESS && isBlank(this.#last);
    if (isWaiting && dayOf(this.#last) !== dailySeed(new Date())) this.openDaily();
  }

  #lastOwn(): StoredGame {
    const kept = this.shelf.get(this.#ownId);
    return kept && !isBlank(kept) ? kept : this.#ownGame();
  }

  #latest(fits: (kept: StoredGame) => boolean): StoredGame | undefined {
    return this.shelf.all().filter(fits).at(-1);
  }

  /** The player's own latest game if it is open, or else a new one under the chosen rules. */
  #ownGame(): StoredGame {
    const latest = this.#latest(isOwn);
    const rules = recall(CHOSEN_RULES);
    if (latest === undefined || statusOf(latest) !== "open") return this.#deal(rules);
    return isBlank(latest) && !sameRules(latest.game.rules, rules) ? this.#deal(rules) : latest;
  }

  #deal(rules: Rules): StoredGame {
    const last = this.#latest((kept) => kept.kind !== "file" && statusOf(kept) !== "open");
    return this.#fresh(rules, randomSecrets(rules, Math.random)(0, last?.game.secret), "own");
  }

  #inSameWords(next: StoredGame): StoredGame {
    return reworded(next, this.playing.game.rules.words);
  }

  #gamesOfLink(link: string): StoredGame[] {
    return this.shelf.all().filter((kept) => kept.link === link);
  }

  #gameOfLink(link: Link, round: number): StoredGame {
    const secret =
      link.kind === "challenge" ? link.secret : seededSecrets(link.rules, link.seed)(round);
    const kept = {
      ...this.#fresh(link.rules, secret, kindOfLink(link, round)),
      link: printLink(link),
      round,
    };
    // With its date for an id, two tabs cannot each make a daily game of their own.
    return kept.kind === "daily" ? { ...kept, id: kept.link } : kept;
  }

  #fresh(rules: Rules, secret: string, kind: Kind): StoredGame {
    return freshGame(this.shelf.newId(), startGame(rules, secret), kind, Date.now());
  }

  #show(kept: StoredGame, address: string): void {
    const left = this.playing;
    if (this.address === "") this.#ownId = left.id;
    this.linkProblem = "";
    this.#turnTo({ ...kept, isDropped: false }, address);
    const stored = this.shelf.get(kept.id);
    if (stored === undefined || stored.isDropped) this.shelf.keep(this.#last);
    // A blank game is kept only for its number or its round, until the next one takes over.
    if (left.id !== kept.id && isBlank(left) && left.link === kept.link) this.shelf.drop(left.id);
    this.shelf.store.catchUp();
  }

  #turnTo(kept: StoredGame, address: string): void {
    if (kept.id !== this.#last.id) this.#leftId = "";
    this.#last = kept;
    this.address = address;
    this.isOfferingFreshStart = false;
    STORES.tab.set(TAB_KEY, `${kept.id}#${address}`);
  }
}

function isOwn({ kind }: StoredGame): boolean {
  return kind === "own" || kind === "hidden";
}
