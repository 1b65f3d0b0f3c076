// Joins the page to the hub in its worker. Each step is stored before it is shown.

/** @import { Connection } from "../page/connection.js" */
/** @import { Call, Effects, Update } from "../page/types.js" */
import { Exchange } from "../page/connection.js";
import { complain, notifyUntilPressed } from "../page/ui/notices.js";
import { words } from "../page/welcome.js";
import { callCore, inTurn, refusal, stopThinking, think } from "./core.js";
import { Game, otherTabs } from "./games.js";

/**
 * @param {Call} opening It sets a game up, opens or replays the one with this `name`, or returns to what is open.
 * @param {string | null} name
 * @param {AbortSignal} leaving
 * @returns {Connection}
 */
export function connect(opening, name, leaving) {
  /** @type {Game | undefined} */
  let game;
  /** @type {(update: Update) => Promise<void>} */
  let show;
  let [shown, alarm] = [0, 0];
  const isReplay = location.hash.startsWith("#replay=");
  const exchange = new Exchange((message) =>
    carryOut({ type: "message", message }).catch((refused) =>
      exchange.read({ type: "refused", id: message.id, refused }),
    ),
  );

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

  /** @type {(call: Call, bytes?: string) => Promise<void>} */
  function carryOut(call, bytes) {
    return whileHere(async () => {
      const effects = await callCore(call, bytes);
      if (effects.written) await store(effects.written.text, effects.written.new_game);
      pass(effects);
    });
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
  function pass({ letters, hint, drops_hint, wake_in }) {
    if (leaving.aborted) return;
    clearTimeout(alarm);
    if (wake_in !== null) alarm = setTimeout(() => carryOut({ type: "wake" }).catch(complain), wake_in);
    if (drops_hint) stopThinking();
    if (hint)
      think(hint)
        .then((thought) => carryOut({ type: "thought" }, thought))
        .catch(complain);
    for (const letter of letters) letter.type === "update" ? take(letter) : exchange.read(letter);
  }

  /** @param {Update} update */
  async function take(update) {
    if (update.room.lobby) game = undefined;
    if (!isReplay) history.replaceState(history.state, "", game ? `#game=${game.name}` : "#new");
    await show(update);
    shown = update.room.step;
    attend();
  }

  function attend() {
    exchange.mention({ type: "attend", is_in_view: !document.hidden, shown });
  }

  /** Follows what another tab has played. */
  async function catchUp() {
    const stored = game && !isReplay && (await Game.load(game.name));
    if (game && stored && stored.text.length > game.text.length) await open({ type: "open" }, game.name);
  }

  return {
    name: "here",
    home: { href: "#", label: words.page_all_games },
    send: exchange.send,
    listen(onUpdate, isFinal) {
      show = onUpdate;
      whileHere(() => open(opening)).catch(isFinal);
      const follow = () => whileHere(catchUp).then(attend, complain);
      otherTabs.addEventListener("message", ({ data }) => data === game?.name && follow(), { signal: leaving });
      document.addEventListener("visibilitychange", follow, { signal: leaving });
    },
  };
}

/** It stays until it has been read. @param {string} text */
export function tell(text) {
  notifyUntilPressed(text, words.page_ok, () => {});
}
