// Acts out an entry of the log: what moves, with which sound, and for how long.

/** @import { Motion, Told } from "../types.js" */
/** @import { BoardDrawing, Pawns } from "../board/pawns.js" */
/** @import { PlayerTiles } from "../game/players.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Stage } from "./stage.js" */
import { deedLabel, squareAt } from "../board/cards.js";
import { readingTime } from "../ui/notices.js";
import { sound } from "../audio/sounds.js";
import { isReadingAloud } from "../audio/speech.js";
import { placeOf } from "../ui/dom.js";
import { explain } from "../ui/tips.js";
import { flights } from "./flights.js";

/** In milliseconds, at normal pace. A throw, a walk and a payment make an ordinary turn. */
const TIMES = {
  throw: 450,
  hop: 130,
  walk: 650,
  leap: 500,
  slide: 950,
  pay: 700,
  card: 1200,
  sign: 550,
  offer: 1300,
  set: 900,
};
/** A bid that follows another takes this share of its time, so that any run of them is soon over. */
const [FIRST_BID_MS, NEXT_BID] = [300, 0.7];
/** As long as a voice takes over a number. */
const COUNTED_HOP_MS = 450;

/**
 * @param {Room} room
 * @param {{scene: Stage, board: BoardDrawing, tokens: Pawns, players: PlayerTiles}} table
 * @returns {(told: Told) => Promise<void>}
 */
export function acting(room, { scene, board, tokens, players }) {
  const { pace } = room;
  const fly = flights(pace);
  const holder = (/** @type {number | null} */ seat) => placeOf(seat === null ? scene.bank : players.tile(seat));
  const site = (/** @type {number} */ square) => placeOf(board.squares?.[square] ?? board.element);
  let bidTime = FIRST_BID_MS;

  /** @type {(seat: number, to: number) => Promise<void>} */
  async function walk(seat, to) {
    const path = board.path(tokens.positions[seat], to);
    const isCounted = () => path.length > 0 && isReadingAloud() && !room.view.seats[seat].is_bot;
    if (isCounted()) await pace.waitUntilHeard();
    const counts = isCounted();
    if (counts) pace.readAloud(path.map((_, step) => step + 1).join(", "));
    const hop = counts ? COUNTED_HOP_MS : pace.time(Math.min(TIMES.hop, TIMES.walk / path.length));
    for (const step of pace.isHurried ? [] : path.keys()) sound("step", (step + 1) * hop);
    tokens.walk(seat, path, (pawn, keyframes) => pace.animate(pawn, keyframes, { duration: hop * path.length }));
    await pace.pause(hop * path.length);
  }

  /** @type {(seat: number, to: number) => Promise<void>} */
  async function leap(seat, to) {
    const duration = pace.time(board.slide ? TIMES.slide : TIMES.leap);
    tokens.leap(seat, to, (pawn, keyframes) => pace.animate(pawn, keyframes, { duration, easing: "ease-in-out" }));
    await pace.pause(duration);
  }

  /** Notes and title cards fly at once. All is measured first, so that the page is laid out only once. @param {Motion[]} motions */
  async function handOver(motions) {
    const duration = pace.time(TIMES.pay);
    const payment = motions.find((motion) => motion.type === "pay");
    const counted = [payment?.from, payment?.to].flatMap((purse, side) =>
      purse && payment
        ? [{ figure: players.showCash(purse), cash: purse.cash, by: side === 0 ? -payment.amount : payment.amount }]
        : [],
    );
    const [middle, places] = [placeOf(scene.chips), counted.map(({ figure }) => placeOf(figure))];
    const deeds = motions
      .filter((motion) => motion.type === "deed")
      .map(({ square, from, to }) => {
        const [start, end] = [from, to].map((seat) => (seat === null ? site(square) : holder(seat)));
        return { square, way: [start, { ...middle, y: middle.y - middle.height / 2 }, end] };
      });
    if (payment) {
      const { from, to, notes, sign, square } = payment;
      const way = [holder(from?.seat ?? null), middle, holder(to?.seat ?? null)];
      if ((sign === "house" || sign === "hotel") && square !== null) fly.building(sign, site(square), duration);
      fly.notes(notes, way, duration);
      sound("coin", duration * 0.7);
    }
    for (const [index, change] of counted.entries()) fly.count(change.figure, places[index], change, duration);
    for (const [index, { square, way }] of deeds.entries())
      fly.pass(deedLabel(squareAt(room, square)), way, duration, index - (deeds.length - 1) / 2);
    await pace.pause(duration);
  }

  /** @param {Motion} motion */
  async function show(motion) {
    if (motion.type === "walk") return walk(motion.seat, motion.to);
    if (motion.type === "leap") return leap(motion.seat, motion.to);
    if (motion.type === "throw") {
      fly.dice([...scene.dice.children], motion.faces, pace.time(TIMES.throw));
      sound("dice");
      return pace.pause(pace.time(TIMES.throw));
    }
    if (motion.type === "sign" && (motion.sign === "ladder" || motion.sign === "snake")) {
      reveal();
      return sound(motion.sign);
    }
    if (motion.type === "sign" && motion.sign === "jail" && motion.seat !== null) {
      reveal();
      fly.jail(motion.seat, placeOf(scene.chips), pace.time(TIMES.slide));
      sound("jail");
      return pace.pause(pace.time(TIMES.slide));
    }
    if (motion.type === "set" && motion.is_made) {
      fly.glow(motion.squares.map(site), pace.time(TIMES.set));
      sound("ladder");
    }
    reveal();
    const time =
      motion.type === "draw"
        ? TIMES.card
        : motion.type === "offer" || motion.type === "set"
          ? TIMES[motion.type]
          : TIMES.sign;
    pace.linger(pace.time(time));
  }

  /** Brings the stage up to the log. A new picture springs up, and a card turns over. */
  function reveal() {
    const before = scene.chips.childElementCount;
    scene.update(true);
    const newest = scene.chips.childElementCount > before && scene.chips.firstElementChild;
    if (!newest) return;
    const from = newest.querySelector(".drawn") ? "perspective(20em) rotateY(110deg)" : "scale(.5)";
    pace.animate(
      newest,
      { transform: [from, "none"], opacity: [0, 1] },
      { duration: pace.time(300), easing: "ease-out" },
    );
  }

  return async ({ gist, motions, is_fleeting, tip }) => {
    if (!gist) return;
    if (is_fleeting) {
      bidTime *= NEXT_BID;
      if (bidTime < 20) return;
      scene.update(true);
      return pace.pause(pace.time(bidTime / NEXT_BID));
    }
    bidTime = FIRST_BID_MS;
    const isWalk = motions[0]?.type === "walk";
    if (!isWalk) pace.readAloud(gist.text);
    explain(tip);
    if (room.view.has_real_dice || motions.length === 0) {
      scene.update(true);
      if (!room.view.has_real_dice) pace.linger(pace.time(readingTime(gist.text)));
    } else if (motions.some(({ type }) => type === "pay" || type === "deed")) {
      reveal();
      await handOver(motions);
    } else {
      // Where a token goes is shown before what it finds there.
      if (motions[0].type === "throw") scene.update(true);
      for (const motion of motions) if (!pace.isHurried) await show(motion);
    }
    if (isWalk) pace.readAloud(gist.text);
    pace.linger(0);
  };
}
