// Opens the room that the address names, or else the front page.

import { request } from "./api.js";
import { button, fill, html, part } from "./dom.js";
import { frontPage } from "./lobby/front.js";
import { enter } from "./room/director.js";

/** @param {string} message */
function giveUp(message) {
  const ways = [
    html("a", { class: "button", href: "./" }, "New room"),
    button("primary", "Try again", () => location.reload()),
  ];
  const panel = [html("h1", {}, "Sorry"), html("p", {}, message), html("div", { class: "buttons" }, ways)];
  fill(part("tools"));
  fill(part("screen"), html("div", { class: "column" }, html("section", { class: "panel" }, panel)));
}

// A key that is held down must not answer question after question.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

request("page/catalogue").then(
  (catalogue) => {
    const open = (/** @type {string} */ room) => enter(room, catalogue, giveUp);
    const room = new URLSearchParams(location.search).get("room");
    if (room) return open(room);
    const moveInto = (/** @type {string} */ made) => {
      history.replaceState(null, "", `?room=${made}`);
      open(made);
    };
    fill(part("screen"), frontPage(catalogue, moveInto));
  },
  (refusal) => giveUp(refusal.message),
);
