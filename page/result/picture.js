// A result as one picture, for a chat: who won, everyone's chance turn by turn, and the standings.

/** @import { Report, Review } from "../types.js" */
import { plate } from "../art/token.js";
import { download, html, part } from "../ui/dom.js";

const [WIDTH, MARGIN, BANNER, ROW] = [1080, 60, 260, 84];
const PLOT = { left: 170, right: WIDTH - MARGIN - 20, top: BANNER + 130, bottom: BANNER + 610 };

/** Through the phone's share sheet, or else as a download. @type {(report: Report, review: Review) => Promise<void>} */
export async function sharePicture(report, review) {
  const blob = await new Promise((resolve) => picture(report, review).toBlob(resolve));
  const file = new File([blob], "pasa.png", { type: "image/png" });
  if (!navigator.canShare?.({ files: [file] })) return download(file.name, file);
  // It also fails when the sheet is closed unused, or is still open from a first tap.
  await navigator.share({ files: [file] }).catch(({ name }) => name === "NotAllowedError" && download(file.name, file));
}

/** @type {(report: Report, review: Review) => HTMLCanvasElement} */
function picture({ headline, standings }, { chart_heading, players }) {
  const canvas = html("canvas", { width: WIDTH, height: PLOT.bottom + MARGIN * 1.5 + ROW * standings.length });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(document.body);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);

  /** @type {(text: string, size: number, ink: string, x: number, y: number, room: number, align?: CanvasTextAlign) => void} */
  function write(text, size, ink, x, y, room, align = "left") {
    const font = (/** @type {number} */ pixels) => `700 ${pixels}px ${style.fontFamily}`;
    pen.font = font(size);
    const fitting = size * Math.max(0.5, Math.min(1, room / pen.measureText(text).width));
    Object.assign(pen, { font: font(fitting), fillStyle: colour(ink), textAlign: align, textBaseline: "middle" });
    pen.fillText(text, x, y, room);
  }

  /** @type {(ink: string, width: number, points: number[][]) => void} */
  function stroke(ink, width, points) {
    Object.assign(pen, { strokeStyle: ink, lineWidth: width, lineJoin: "round" });
    pen.stroke(new Path2D(`M${points.join(" ")}`));
  }

  /** @type {(seat: number, x: number, y: number) => void} */
  function stamp(seat, x, y) {
    pen.setTransform(1.7, 0, 0, 1.7, x, y);
    pen.fillStyle = seatColour(seat);
    pen.fill(new Path2D(plate(seat).firstElementChild?.getAttribute("d") ?? ""));
    pen.resetTransform();
  }

  for (const [ink, height] of Object.entries({ panel: canvas.height, brand: BANNER })) {
    pen.fillStyle = colour(ink);
    pen.fillRect(0, 0, WIDTH, height);
  }
  write("pasa", 44, "on-brand", WIDTH / 2, 64, WIDTH, "center");
  write(headline, 88, "gold", WIDTH / 2, 165, WIDTH - 2 * MARGIN, "center");
  write(chart_heading, 42, "ink", MARGIN, BANNER + 60, WIDTH - 2 * MARGIN);
  const y = (/** @type {number} */ chance) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * chance) / 100;
  for (const level of [0, 50, 100]) {
    stroke(
      colour("line"),
      3,
      [PLOT.left, PLOT.right].map((x) => [x, y(level)]),
    );
    write(`${level}%`, 34, "soft", PLOT.left - 20, y(level), PLOT.left, "right");
  }
  for (const { seat, chances } of players) {
    const step = (PLOT.right - PLOT.left) / Math.max(1, chances.length - 1);
    stroke(
      seatColour(seat),
      7,
      chances.map((chance, turn) => [PLOT.left + turn * step, y(chance)]),
    );
    stamp(seat, PLOT.right, y(chances[chances.length - 1]));
  }
  for (const [row, { seat, place, name, standing }] of standings.entries()) {
    const middle = PLOT.bottom + MARGIN + ROW * (row + 0.5);
    write(String(place), 44, "soft", MARGIN, middle, 50);
    stamp(seat, MARGIN + 90, middle);
    write(name, 46, "ink", MARGIN + 140, middle, 380);
    write(standing, 36, "soft", WIDTH - MARGIN, middle, 420, "right");
  }
  return canvas;
}

/** @param {number} seat */
function seatColour(seat) {
  const sample = part("flights").appendChild(plate(seat));
  const colour = getComputedStyle(sample).getPropertyValue("--seat");
  sample.remove();
  return colour;
}
