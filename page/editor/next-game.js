// The next game is set up as the last one was, with its board as that now stands.

/** @import { Chosen } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { complain, notify } from "../ui/notices.js";
import { offers, words } from "../welcome.js";
import { noteSetUp, setUpOf } from "./set-ups.js";
import { allOffers, designOf, fingerprint, keptBoards, offerOf, wanted } from "./shelf.js";

const FIRST_REAL_BOARD = "business/boxed";

/** The one that was played last comes first. */
function setUps() {
  const all = allOffers().map((offer) => ({ offer, played: 0, ...setUpOf(offer.id) }));
  return all.sort((one, other) => other.played - one.played);
}

/** The board that was last played with real dice, unless it is ours and the family has made its own since. */
export function realBoard() {
  const all = setUps();
  const last = all.find(({ realDice }) => realDice) ?? all.find(({ offer }) => offer.id === FIRST_REAL_BOARD) ?? all[0];
  const [game] = last.offer.id.split("/");
  const own = keptBoards().find(({ design, changed }) => design.game === game && changed > last.played);
  return own ? offerOf(own) : last.offer;
}

/** What a server's front page begins with. @param {string | null} asked An offer's id. */
export function proposal(asked) {
  const all = setUps();
  const chosen = all.find(({ offer }) => offer.id === asked);
  const [{ offer, realDice = false }] = all;
  if (chosen) return { offer: chosen.offer, realDice: chosen.realDice ?? realDice };
  return { offer: realDice ? realBoard() : offer, realDice };
}

/** The address of a new game, which has the dice of the last one on that board, or else on any. @param {string} offer */
export function newGame(offer) {
  const { realDice } = setUpOf(offer);
  return `#new=${offer}${realDice === undefined ? "" : `&dice=${realDice ? "real" : "thrown"}`}`;
}

/**
 * Which offer a room plays, unless its board is someone else's.
 * @param {Chosen} chosen
 */
function offerIn({ id, board }) {
  if (!board) return offers.find((offer) => offer.id === id)?.id;
  return setUps().find(({ deeds }) => deeds.includes(board.deeds))?.offer.id;
}

/** The fingerprint of an offer as it now stands, unless it is built in. @param {string | undefined} offer */
async function latest(offer) {
  const design = offer && (await designOf(offer));
  return design ? fingerprint(design) : undefined;
}

/**
 * Remembers how a lobby is set up, and brings its board up to date.
 * @param {Room} room
 * @returns {() => void} To be called at each update.
 */
export function followSetUp(room) {
  let followed = "";

  /** @type {(chosen: Chosen, realDice: boolean) => Promise<void>} */
  async function follow(chosen, realDice) {
    const offer = offerIn(chosen);
    if (!offer) return;
    const now = chosen.board && (await latest(offer));
    if (!now || now.whole === chosen.board?.whole)
      return noteSetUp(offer, {
        rules: /** @type {Record<string, string>} */ (chosen.rules),
        realDice,
        played: Date.now(),
      });
    await room.change({ type: "choose_edition", edition: await wanted(offer) });
    if (now.deeds !== chosen.board?.deeds) notify(words.page_latest_board);
  }

  return () => {
    const { chosen, has_real_dice } = room.view;
    const state = JSON.stringify([chosen, has_real_dice]);
    if (!chosen || !room.you.may.set_up || state === followed) return;
    followed = state;
    follow(chosen, has_real_dice).catch(complain);
  };
}

/** A rematch. It goes through the lobby if the board has been corrected since. @param {Room} room */
export async function playAgain(room) {
  const { chosen } = room.view;
  const now = chosen?.board && room.you.may.reopen && (await latest(offerIn(chosen)).catch(complain));
  await room.attempt({ type: now && now.deeds !== chosen?.board?.deeds ? "reopen" : "rematch" });
}
