// The turn clock: the seconds that everyone sees, and the host's setting.

/** @import { Room } from "../room/room.js" */
import { sound } from "../audio/sounds.js";
import { html } from "../ui/dom.js";
import { roomSetting, setting, toggle } from "../ui/form.js";
import { language, words } from "../welcome.js";

const OFFERED_SECONDS = [15, 30, 60, 120, 300];
const URGENT_SECONDS = 5;
const TICK_MS = 250;

/**
 * It keeps itself up to date for as long as it is on the screen.
 * @param {Room} room
 */
export function clockFace(room) {
  const element = html("span", { class: "clock scenery", role: "timer", "aria-label": words.page_seconds_left });
  const ticking = setInterval(tick, TICK_MS);

  function tick() {
    if (!element.isConnected) return clearInterval(ticking);
    const { clock, turn_seconds: whole, heardAt = 0 } = room.company ?? {};
    element.toggleAttribute("hidden", !clock);
    if (!clock || !whole) return;
    const left = clock.left - (clock.is_running ? performance.now() - heardAt : 0);
    const seconds = Math.max(0, Math.min(whole, Math.ceil(left / 1000)));
    const text = `${clock.is_running ? "" : "❙❙ "}${seconds}`;
    if (text === element.textContent) return;
    const isUrgent = clock.is_running && seconds <= URGENT_SECONDS;
    element.textContent = text;
    element.classList.toggle("is-urgent", isUrgent);
    if (isUrgent && seconds === URGENT_SECONDS && room.you.is_asked) sound("turn");
  }

  element.hidden = !room.company?.clock;
  return element;
}

/** For the host. @param {Room} room */
export function clockSettings(room) {
  const { turn_seconds: chosen = null, is_clock_paused = false } = room.company ?? {};
  const choices = [null, ...new Set([...OFFERED_SECONDS, chosen ?? OFFERED_SECONDS[0]].sort((a, b) => a - b))];
  const options = choices.map((seconds) =>
    html(
      "option",
      { value: seconds ?? "", selected: seconds === chosen },
      seconds ? duration(seconds) : words.page_clock_off,
    ),
  );
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    room.attempt({ type: "set_clock", seconds: Number(target.value) || null });
  const pausing = roomSetting(room, "pause", is_clock_paused, (on) => ({ type: "pause_clock", on }));
  return [
    setting(
      [html("b", {}, words.page_turn_clock), html("small", {}, words.page_turn_clock_advice)],
      html("select", { id: "clock", onchange }, options),
    ),
    chosen !== null && room.view.game && toggle(words.page_pause_clock, ...pausing),
  ];
}

/** @param {number} seconds */
function duration(seconds) {
  const [count, unit] = seconds % 60 === 0 ? [seconds / 60, "minute"] : [seconds, "second"];
  return count.toLocaleString(`${language}-u-nu-latn`, { style: "unit", unit });
}
