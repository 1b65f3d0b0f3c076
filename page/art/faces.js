// The faces of the players: an animal for a person, and a robot for a bot.

/** @import { Animal, Portrait } from "../types.js" */
/** @import { Layer, Picture } from "./ink.js" */
import { BLUE, BROWN, CREAM, GOLD, GREEN, GREY, INK, LIME, ORANGE, PINK, RED, SAND, SKY, SLATE } from "./ink.js";
import { imageOf, line, pair, patch, spot, TEAL, WHITE } from "./ink.js";

/** @type {(x: number, y: number) => Layer[]} */
const eyes = (x, y) => pair(spot(INK, x, y, 1.4, 1.6), spot(WHITE, x + 0.3, y - 0.6, 0.45));

/** A nose, and the mouth below it. @type {(y: number, colour?: string) => Layer[]} */
const snout = (y, colour = INK) => [
  line(INK, `M-2.6 ${y + 3}q1.6 1.6 2.6-.8q1 2.4 2.6.8`, 0.8),
  patch(colour, `M-2 ${y}q2-1 4 0q-.4 2-2 2.4q-1.6-.4-2-2.4`),
];

/** @type {Record<Animal, Picture>} */
const ANIMALS = {
  tiger: [
    pair(spot(ORANGE, 7.2, -6.8, 3.4), spot(INK, 7.4, -7, 1.6)),
    spot(ORANGE, 0, 1, 10.5, 9.3),
    patch(WHITE, "M0 1C4 1 4 5 9 5.7A11 9.5 0 0 1-9 5.7C-4 5-4 1 0 1"),
    pair(patch(INK, "M10.2-1.6L6.5 0l4 .8zM10.3 2.6L6.8 3l2.7 2z")),
    line(INK, "M0-7.6v4.4M-3-6.4h6M-2-4.3h4", 1.1),
    eyes(4, -0.6),
    snout(2.8),
  ],
  peacock: [
    patch(
      GREEN,
      "M0 9L-10 5A4 4 0 0 1-9.5-3.5A4.5 4.5 0 0 1-4-9A4.5 4.5 0 0 1 4-9A4.5 4.5 0 0 1 9.5-3.5A4 4 0 0 1 10 5z",
    ),
    pair(spot(GOLD, 8.9, 0.8, 2), spot(GOLD, 6.2, -5.7, 2), spot(BLUE, 8.9, 0.8, 1), spot(BLUE, 6.2, -5.7, 1)),
    spot(GOLD, 0, -8.2, 2),
    spot(BLUE, 0, -8.2, 1),
    spot(BLUE, 0, 3, 6.6, 7.5),
    pair(spot(WHITE, 3, 1.4, 2.3, 2.5)),
    eyes(2.8, 1.5),
    patch(GOLD, "M-2 4.6q2-1.6 4 0L0 8.6z"),
  ],
  elephant: [
    pair(spot(GREY, 7.2, -1, 4.8, 7), spot(PINK, 7.8, -0.8, 2.8, 4.6)),
    spot("#c3cadb", 0, -1.4, 7, 7.6),
    pair(patch(WHITE, "M2.6 4l2.2-.8q1 3 .8 5q-2.4-1.4-3-4.2")),
    line(GREY, "M0 2v6q0 3 3.4 2.2", 3.8),
    line("#c3cadb", "M0 1v7q0 2.6 3.2 2", 3),
    patch(RED, "M-4.2-7.6Q0-10.4 4.2-7.6L0-3.4z"),
    spot(GOLD, 0, -6.6, 1),
    eyes(3.4, -1),
  ],
  mongoose: [
    pair(spot("#b08a62", 8.2, -4.6, 2.8), spot(PINK, 8.5, -4.6, 1.4)),
    patch("#b08a62", "M0-8.5C8-8.5 10.5-2 8 2.5L2.4 10Q0 12-2.4 10L-8 2.5C-10.5-2-8-8.5 0-8.5"),
    patch(CREAM, "M0-1Q2 3.4 6.6 4.4L2.4 10Q0 12-2.4 10L-6.6 4.4Q-2 3.4 0-1"),
    pair(spot("#7a573a", 4.2, -1.2, 2.6, 2.4), line(INK, "M3.4 6.6L9 6M3.2 8l5 1.4", 0.5)),
    eyes(4, -1.2),
    spot(INK, 0, 8, 1.8, 1.4),
  ],
  monkey: [
    pair(spot(BROWN, 8.6, 0.6, 3.3), spot(CREAM, 9, 0.6, 1.8)),
    patch(BROWN, "M-3-7l2.4-4.4L.6-9L3-10.4L3.4-7z"),
    spot(BROWN, 0, 0.6, 8.6, 9.2),
    pair(spot(CREAM, 2.9, -1.2, 3.8, 4)),
    spot(CREAM, 0, 4.4, 6.2, 4.4),
    eyes(3, -1),
    pair(spot(BROWN, 0.9, 2.4, 0.6)),
    patch(RED, "M-3.2 4.6h6.4a3.3 3.3 0 0 1-6.4 0"),
  ],
  parrot: [
    patch(GREEN, "M-3-6Q-6-10-3-10.5L0-8Q-1-12 2-11.5L2.4-8Q6-11 5-6z"),
    spot(LIME, 0, 1.4, 9.4, 9.2),
    line(PINK, "M-6.4 7Q0 12.2 6.4 7", 1.6),
    pair(spot(WHITE, 5, -1, 2.8)),
    eyes(4.8, -1),
    spot(INK, 0, 5, 2.4, 2.2),
    patch(RED, "M0-1.6C5-1 3.6 5 0 8.4C-3.6 5-5-1 0-1.6"),
  ],
  camel: [
    pair(patch(SAND, "M5-6Q9-9 11.5-6.5Q10-3 5-3z")),
    spot(SAND, 0, -1.6, 7.2, 7.4),
    spot(CREAM, 0, 5.8, 6.8, 5),
    patch(BROWN, "M-4-7Q-4-11-1-10Q1-12 2.4-9.6Q5-9.6 4-7Q0-5.4-4-7"),
    line(RED, "M-6.2 2.4Q0-.6 6.2 2.4", 1.4),
    eyes(3.8, -2.6),
    pair(line(INK, "M2.2-4.2h3.6M1.4 4.6l1.6-.8", 0.9)),
    line(INK, "M-3.6 7.2q2 1.8 3.6 0q1.6 1.8 3.6 0", 0.8),
  ],
  rabbit: [
    pair(spot("#efe7f5", 4.2, -5.6, 2.9, 6.4), spot(PINK, 4.2, -6, 1.3, 4.4)),
    spot("#efe7f5", 0, 4, 9, 7.2),
    pair(spot(PINK, 6, 5.6, 1.6, 1.2)),
    eyes(3.7, 2.2),
    patch(WHITE, "M-1.3 7.4h2.6v2.4h-2.6"),
    snout(4, RED),
  ],
  bear: [
    pair(spot("#6b4630", 7, -6.6, 3.6), spot(SAND, 7.2, -6.8, 1.8)),
    spot("#6b4630", 0, 1.2, 10, 9.2),
    spot(SAND, 0, 4.8, 5.2, 4.4),
    pair(spot(SAND, 4.2, -1.2, 2.1, 2.3)),
    eyes(4.1, -1.1),
    snout(2.8),
  ],
  lion: [
    pair(patch("#c8571b", "M-.1-10Q4-13.5 6-8.4Q11.5-9 9.6-3.2Q14 0 9.6 3.2Q11.5 9 6 8.4Q4 13.5-.1 10z")),
    pair(spot(GOLD, 5.4, -5.4, 2.1)),
    spot(GOLD, 0, 0.6, 7.4),
    spot(CREAM, 0, 4.4, 4.2, 3.2),
    eyes(3.2, -1),
    snout(2),
  ],
  owl: [
    patch("#8a63b8", "M-9.5-10L-4-7.5Q0-8.6 4-7.5L9.5-10Q9-6 10 0C11 14-11 14-10 0Q-9-6-9.5-10"),
    pair(spot(CREAM, 4.3, -0.4, 4.6), spot(GOLD, 4.2, -0.4, 3), spot(INK, 4.2, -0.4, 2)),
    pair(spot(WHITE, 4.7, -1.2, 0.6), line(CREAM, "M1.2 7.6q1.4 1.4 2.8-.4", 0.8)),
    patch(ORANGE, "M0 1.4l2 2L0 6.8L-2 3.4z"),
  ],
  frog: [
    pair(spot("#5cbf4a", 5.4, -4.8, 4.3)),
    spot("#5cbf4a", 0, 2.6, 11, 7.4),
    pair(spot(WHITE, 5.4, -4.8, 2.9), spot(PINK, 8, 3, 1.5, 1.1)),
    eyes(5.2, -4.7),
    patch(INK, "M-5.6 2.4Q0 4 5.6 2.4C4 9.4-4 9.4-5.6 2.4"),
    spot(RED, 0, 6.4, 2.4, 1.2),
  ],
};

export const ANIMAL_NAMES = /** @type {Animal[]} */ (Object.keys(ANIMALS));

/** A bot's level gives it its head. @type {Record<string, Layer>} */
const HEADS = {
  easy: spot(PINK, 0, 2, 9.5, 8.4),
  miser: patch(SAND, "M-5-6H5l4.5 4.5v7L5 10H-5l-4.5-4.5v-7z"),
  normal: patch(SKY, "M-6-6H6q3.5 0 3.5 3.5v9Q9.5 10 6 10H-6q-3.5 0-3.5-3.5v-9Q-9.5-6-6-6"),
  hard: patch(GREY, "M-10-6H10L9 5L4 10.5H-4L-9 5z"),
};

/** Its number gives it its colour, what it wears on top, and its eyes. @type {[string, string, string][]} */
const TRIMMINGS = [
  [GOLD, "M0-6v-3m0-1.6a.9.9 0 1 0 .01 0", "M3.4-.6v1.4"],
  [LIME, "M3-6l2.6-4.4", "M2 1q1.4-3 3 0"],
  [ORANGE, "M0-6v-4h5.4", "M3.4-1a1.2 1.2 0 1 0 .01 0"],
  [WHITE, "M0-6v-4.4M4-6v-2.6", "M2-.6L5 .2"],
  [PINK, "M0-9.4q5 0 5 3.4", "M4.8-1L2.4.2l2.4 1"],
  [TEAL, "M0-7l5-3v4", "M0 .2h4.8"],
  [SKY, "M7-5v-5", "M2-.4q1.4 2.6 3 0"],
  [RED, "M0-10l2 3l3-3v4", "M3.4-1.2v2.8M2 .2h2.8"],
];

/** @type {(level: string, number: number) => Picture} */
function robot(level, number) {
  const [colour, top, eye] = TRIMMINGS[(number - 1) % TRIMMINGS.length];
  return [
    pair(line(INK, top, 2.6), line(colour, top, 1.4), spot(SLATE, 9.6, 1.6, 1.9, 2.8)),
    HEADS[level],
    line(INK, "M-4 .2h8", 6.4),
    pair(line(colour, eye, 1.6)),
    line(INK, "M-2.8 5.8q2.8 2.4 5.6 0", 1.2),
  ];
}

/** @type {Picture} */
const COMPUTER = [
  patch(SLATE, "M-2 5h4v3h4v2.4H-6V8h4z"),
  patch(GREY, "M-8-9H8q2.4 0 2.4 2.4V4q0 2.4-2.4 2.4H-8q-2.4 0-2.4-2.4V-6.6Q-10.4-9-8-9"),
  patch("#c9f4ea", "M-8.4-7H8.4V4.4H-8.4z"),
  eyes(3.6, -2.8),
  line(INK, "M-3 .8q3 2.8 6 0", 1.1),
];

/** @type {Map<string, string>} */
const images = new Map();

/** Its name, and its image. @param {Portrait} portrait */
export function face(portrait) {
  const name = Object.values(portrait).join("-");
  const draw = () => {
    if (portrait.type === "person") return ANIMALS[portrait.animal];
    return portrait.type === "rival" ? COMPUTER : robot(portrait.level, portrait.number);
  };
  if (!images.has(name)) images.set(name, imageOf(draw()));
  return { name, href: images.get(name) };
}
