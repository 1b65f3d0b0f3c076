// Which part of the log is on show beside the board.

/** @import { LogEntry, RoomView } from "../types.js" */

/** In entries. Looking no further back keeps a late step as quick as an early one. */
const LONGEST_TURN = 500;

/**
 * The latest turn, as far as it has gone, or what has been done since it ended. Beside a real board someone has to
 * carry out each line, so there all stays from the last turn in which a person entered something.
 * @type {(log: LogEntry[], view: RoomView) => LogEntry[]}
 */
export function onShow(log, { has_real_dice, seats, game }) {
  const entries = log.slice(-LONGEST_TURN).filter((entry) => entry.kind !== "notice");
  const hasPeople = seats.some(
    ({ is_bot, has_stand_in }, seat) => !is_bot && !has_stand_in && !game?.table.players[seat].is_out,
  );
  const keepsBots = has_real_dice && hasPeople;
  let [turnStart, shownFrom, botsStep, endStep] = [0, 0, -1, Infinity];
  for (const [index, { kind, step, told }] of entries.entries()) {
    if (told.is_by_bot) botsStep = step;
    // A turn that is missed comes in the step that ends the one before, and so is told with it.
    const isAfterTurn = step > endStep && told.gist;
    if (kind === "undo" || isAfterTurn || told.motions.some((motion) => motion.type === "throw"))
      [turnStart, endStep] = [index, Infinity];
    if (told.ends_turn) endStep = step;
    if (!keepsBots || (told.gist && step !== botsStep)) shownFrom = turnStart;
  }
  return entries.slice(shownFrom);
}

/**
 * Whether new entries would take what is on show off the screen.
 * @type {(entries: LogEntry[], log: LogEntry[], view: RoomView) => boolean}
 */
export function replacesTurn(entries, log, view) {
  return onShow([...log.slice(-LONGEST_TURN), ...entries], view)[0] !== onShow(log, view)[0];
}
