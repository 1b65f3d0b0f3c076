// What flies over the screen for a moment: dice, notes, title cards, a house, the jail's gate. None of it stays.

/** @import { Bundle } from "../types.js" */
/** @import { Pace } from "../room/pace.js" */
/** @import { Place } from "../ui/dom.js" */
import { token } from "../art/token.js";
import { html, part, placeOf } from "../ui/dom.js";
import { banknote, die, icon } from "../ui/pieces.js";

/** More would hide each other. */
const MOST_NOTES = 7;
/** How many sums are shown on the way from one to another. */
const COUNTS = 10;
const RUPEES = new Intl.NumberFormat("en-IN", { style: "currency", currency: "INR", maximumFractionDigits: 0 });

/** @type {(place: {x: number, y: number}, more?: string) => string} */
const at = ({ x, y }, more = "") => `translate(${x}px, ${y}px) translate(-50%, -50%) ${more}`;

/** @param {Pace} pace */
export function flights(pace) {
  /** @type {(element: Element, keyframes: Keyframe[], options: KeyframeAnimationOptions) => Promise<void>} */
  async function fly(element, keyframes, options) {
    if (pace.isStill) return;
    part("flights").append(element);
    await pace.animate(element, keyframes, options);
    element.remove();
  }

  /**
   * From one place to another, with a stop on the way at which it can be seen.
   * @param {Element} element
   * @param {Place[]} way
   * @param {number} duration
   * @param {number} [fan] Its place among several, from their middle. The further right, the later it flies.
   */
  function pass(element, [from, stop, to], duration, fan = 0) {
    const held = at(stop, `translate(${fan * 0.9}em, ${Math.abs(fan) * 0.25}em) rotate(${fan * 9}deg) scale(1)`);
    const [small, later] = ["translate(0, 0) rotate(0) scale(.4)", Math.max(-0.08, Math.min(0.08, fan / 40))];
    const keyframes = [
      { transform: at(from, small), opacity: 0, easing: "ease-out" },
      { transform: held, opacity: 1, offset: 0.28 + later },
      { transform: held, opacity: 1, offset: 0.6 + later, easing: "ease-in" },
      { transform: at(to, small), opacity: 0.9, offset: 0.9 + later },
      { transform: at(to, small), opacity: 0 },
    ];
    fly(element, keyframes, { duration });
  }

  return {
    pass,

    /** Cubes roll in and come to rest just where the dice lie. @type {(dice: Element[], faces: number[], duration: number) => void} */
    dice(dice, faces, duration) {
      for (const [index, place] of dice.map(placeOf).entries()) {
        const others = [1, 2, 3].filter((face) => face !== faces[index] && face !== 7 - faces[index]);
        const sides = [faces[index], ...others].flatMap((face) => [face, 7 - face]);
        const cube = html("div", { class: "cube", "--side": `${place.width}px` }, sides.map(die));
        const way = index === dice.length - 1 ? 1 : -1;
        const turned = (/** @type {number} */ share, /** @type {number} */ size) =>
          `perspective(30em) scale3d(${size}, ${size}, ${size}) rotateX(${share * 450}deg) rotateY(${share * way * 400}deg)`;
        const off = (/** @type {number} */ across, /** @type {number} */ down) => ({
          x: place.x + way * across * place.width,
          y: place.y + down * place.height,
        });
        const keyframes = [
          { transform: at(off(1.2, 3), turned(1, 1.9)) },
          { transform: at(off(0.3, 0.5), turned(0.35, 1.2)), offset: 0.45 },
          { transform: at(off(0.1, -0.15), turned(0.1, 1.25)), offset: 0.72 },
          { transform: at(place, turned(0, 1)) },
        ];
        fly(cube, keyframes, { duration });
        pace.animate(dice[index], { opacity: [0, 0] }, { duration });
      }
    },

    /** The very notes, or as many as can be seen, each kind among them. @type {(bundles: Bundle[], way: Place[], duration: number) => void} */
    notes(bundles, way, duration) {
      const spare = Math.max(0, MOST_NOTES - bundles.length);
      const more = bundles.flatMap((bundle) => Array(Math.min(bundle.count - 1, spare)).fill(bundle)).slice(0, spare);
      const notes = [...bundles, ...more].sort((one, other) => one.value - other.value);
      for (const [index, note] of notes.entries()) pass(banknote(note), way, duration, index - (notes.length - 1) / 2);
    },

    /** Counts `by` so much, to the `cash` that a figure shows. @type {(figure: Element, place: Place, change: {cash: number, by: number}, duration: number) => void} */
    count(figure, place, { cash, by }, duration) {
      const sums = Array.from({ length: COUNTS + 1 }, (_, step) => RUPEES.format(cash - by + (by * step) / COUNTS));
      const [reel, size] = [html("div", {}, sums.join("\n")), `${place.height / 1.2}px`];
      const counter = html("div", { class: by > 0 ? "counter is-gain" : "counter", "--size": size }, reel);
      fly(counter, [{ transform: at(place) }, { transform: at(place) }], { duration });
      const rolled = ["none", `translateY(${-1.2 * COUNTS}em)`];
      pace.animate(reel, { transform: rolled }, { duration, easing: `steps(${COUNTS + 1}, jump-none)` });
      pace.animate(figure, { opacity: [0, 0] }, { duration });
    },

    /** @type {(kind: string, site: Place, duration: number) => void} */
    building(kind, site, duration) {
      const high = { x: site.x, y: site.y - 4 * Math.min(site.width, site.height) };
      const keyframes = [
        { transform: at(high, "scale(2, 2)"), opacity: 0, easing: "ease-in" },
        { transform: at(site, "scale(1.3, .7)"), opacity: 1, offset: 0.5 },
        { transform: at(site, "scale(1, 1.1)"), opacity: 1, offset: 0.7 },
        { transform: at(site, "scale(.7, .7)"), opacity: 1 },
      ];
      fly(html("div", { class: `building is-${kind}` }, icon(kind)), keyframes, { duration });
    },

    /** @type {(sites: Place[], duration: number) => void} */
    glow(sites, duration) {
      for (const site of sites) {
        const light = html("div", { class: "glow", "--width": `${site.width}px`, "--height": `${site.height}px` });
        const frame = (/** @type {number} */ opacity) => ({
          transform: at(site, `scale(${1 + opacity / 5})`),
          opacity,
        });
        fly(light, [0, 1, 0.3, 1, 0].map(frame), { duration });
      }
    },

    /** @type {(seat: number, place: Place, duration: number) => void} */
    jail(seat, place, duration) {
      const gate = html("i");
      const frame = (/** @type {number} */ opacity) => ({ transform: at(place), opacity });
      fly(html("div", { class: "cell" }, token(seat), gate), [0, 1, 1, 1, 1, 1, 0].map(frame), { duration });
      const falling = { duration: duration / 4, delay: duration / 8, easing: "ease-in" };
      pace.animate(gate, { transform: ["translateY(-100%)", "none"] }, falling);
    },
  };
}
