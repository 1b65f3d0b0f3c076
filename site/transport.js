// The connection to a room in this browser. Each step is stored before it is shown.

/** @import { Connection } from "../page/connection.js" */
/** @import { Call, Effects, Update } from "../page/types.js" */
import { complain, notifyUntilPressed } from "../page/ui/notices.js";
import { words } from "../page/welcome.js";
import { callCore, inTurn, refusal } from "./core.js";
import { Game, otherTabs } from "./games.js";

/** Between a step's being shown and a bot's next. The page itself waits for a whole turn to be read. */
const PAUSE_MS = 600;

/**
 * @param {Call} opening It sets a game up, or opens or replays the one with this `name`.
 * @param {string | null} name
 * @param {AbortSignal} leaving
 * @returns {Connection}
 */
export function connect(opening, name, leaving) {
  /** @type {Game | undefined} */
  let game;
  /** @type {(update: Update) => Promise<void>} */
  let show;
  let [isDue, timer] = [false, 0];
  const isReplay = opening.type === "replay";

  /**
   * Once the page has left, the core's room may be another's, so a task that has not begun never does.
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T>}
   */
  function whileHere(task) {
    return new Promise((resolve, reject) => inTurn(async () => leaving.aborted || task().then(resolve, reject)));
  }

  /** @param {Call} call */
  async function open(call, wanted = name) {
    game = wanted === null ? undefined : await Game.load(wanted);
    if (wanted !== null && !game) throw refusal(words.page_game_is_gone);
    if (game && !game.isStored && !isReplay) tell(words.page_not_stored);
    pass(await callCore(call, game?.text));
  }

  /** @param {Call} call */
  async function carryOut(call) {
    const effects = await callCore(call);
    if (effects.written) await store(effects.written.text, effects.written.new_game);
    pass(effects);
    return /** @type {never} */ (effects.reply);
  }

  /** @type {(text: string, newGame: string | null) => Promise<void>} */
  async function store(text, newGame) {
    if (newGame) game = Game.create(newGame);
    if (!game) return;
    const wasStored = game.isStored;
    if (!(await game.append(text))) {
      await open({ type: "open" }, game.name);
      throw refusal(words.page_other_tab);
    }
    if (wasStored && !game.isStored) tell(words.page_not_stored);
    if (game.isStored && !wasStored) tell(words.page_stored_again);
  }

  /** @param {Effects} effects */
  function pass({ update, is_due }) {
    if (!update || leaving.aborted) return;
    if (update.room.lobby) game = undefined;
    if (!isReplay) history.replaceState(null, "", game ? `#game=${game.name}` : "#new");
    isDue = is_due;
    clearTimeout(timer);
    show(update).then(goOnSoon);
  }

  /** Bots move only while someone can see them. */
  function goOnSoon() {
    clearTimeout(timer);
    if (!isDue || document.hidden) return;
    timer = setTimeout(() => whileHere(() => carryOut({ type: "go_on" })).catch(complain), PAUSE_MS);
  }

  /** Follows what another tab has played. */
  async function catchUp() {
    const stored = game && !isReplay && (await Game.load(game.name));
    if (game && stored && stored.text.length > game.text.length) await open({ type: "open" }, game.name);
  }

  return {
    name: "here",
    home: { href: "#", label: words.page_all_games },
    send: (request) => whileHere(() => carryOut({ type: "request", request })),
    listen(onUpdate, isFinal) {
      show = onUpdate;
      whileHere(() => open(opening)).catch(isFinal);
      const follow = () => whileHere(catchUp).then(goOnSoon, complain);
      otherTabs.addEventListener("message", ({ data }) => data === game?.name && follow(), { signal: leaving });
      document.addEventListener("visibilitychange", follow, { signal: leaving });
    },
  };
}

/** It stays until it has been read. @param {string} text */
export function tell(text) {
  notifyUntilPressed(text, words.page_ok, () => {});
}
