// Putting an offer together. The page keeps the draft, and the room says what it comes to.

/** @import { OfferDraft, OfferForm, OfferSide } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, fill, html } from "../ui/dom.js";
import { sumField, sumIn } from "../ui/form.js";
import { complain, notify } from "../ui/notices.js";
import { token } from "../art/token.js";
import { closeSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { barring, openForQuestion, promptAfter } from "./answer.js";
import { coloured, squareAt } from "../board/cards.js";
import { stakeList } from "./stakes.js";

const CASH_FIELDS = ["cash-given", "cash-asked"];

/**
 * The draft that each room's sheet was closed on, and the step until which it is taken up again.
 * @type {WeakMap<Room, {step: number, draft: OfferDraft | null}>}
 */
const putAside = new WeakMap();

/** @type {(room: Room, title: string) => void} */
export function openComposer(room, title) {
  const element = html("form", { class: "composer", novalidate: true });
  const [{ step }, earlier] = [room.view, putAside.get(room)];
  /** It is ahead of the form while a change is on its way. @type {OfferDraft | null} */
  let draft = earlier?.step === step ? earlier.draft : null;
  const open = () => /** @type {const} */ ({ type: "offer", draft, is_agreed: Boolean(room.you.bank) });

  /** @param {Partial<OfferDraft>} changes */
  function change(changes) {
    draft &&= { ...draft, ...changes };
    putAside.set(room, { step, draft });
    const asked = open();
    promptAfter(room, { type: "open", open: asked }).then(
      ({ form }) => asked.draft === draft && form?.type === "offer" && draw(form),
      complain,
    );
  }

  /** @param {number} square */
  function toggle(square) {
    const picked = draft?.squares ?? [];
    change({ squares: picked.includes(square) ? picked.filter((other) => other !== square) : [...picked, square] });
  }

  /** @param {OfferForm} form */
  function draw(form) {
    const { partners, sides, stakes, barred, send_label } = form;
    draft = form.draft;
    const isBlank = draft.squares.length === 0 && draft.cash === 0;
    const choices = partners.map(({ seat, name }) =>
      button("small", [token(seat), html("bdi", {}, name)], () => change({ to: seat }), {
        "aria-pressed": String(seat === draft?.to),
      }),
    );
    fill(
      element,
      partners.length > 1 &&
        html("div", { class: "partners buttons", role: "group", "aria-label": words.page_deal_with }, choices),
      // What is wanted comes first, as it does in the mind.
      [1, 0].map((index) => side(room, sides[index], CASH_FIELDS[index], form.step, toggle)),
      html(
        "div",
        { class: "form-end" },
        html(
          "div",
          { role: "status" },
          !isBlank && stakeList(stakes),
          html("p", { class: "aside" }, isBlank ? words.page_pick_sites : barred),
        ),
        html("button", { class: "button primary", ...barring(barred) }, send_label),
      ),
    );
    for (const [index, id] of CASH_FIELDS.entries()) {
      const field = /** @type {HTMLInputElement} */ (element.querySelector(`#${id}`));
      if (sumIn(field) !== sides[index].cash) field.value = String(sides[index].cash || "");
    }
  }

  element.oninput = ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    change({ cash: field.id === CASH_FIELDS[0] ? sumIn(field) : -sumIn(field) || 0 });
  };
  // Enter in a field only puts the keyboard away, so that the deal is seen before it is sent.
  element.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.target.blur();
  };
  element.onsubmit = (event) => {
    event.preventDefault();
    room.tap(open(), { type: "submit" }).then((made) => made && element.isConnected && closeSheet(), complain);
  };
  openForQuestion(room, title, (body) => element.isConnected || body.append(element));
  change({});
}

/** @type {(room: Room, side: OfferSide, id: string, step: number, toggle: (square: number) => void) => HTMLElement} */
function side(room, { seat, heading, sites, cash_label, cash, most_cash }, id, step, toggle) {
  const picks = sites.map(({ square, name, detail, is_picked, barred }) =>
    html(
      "button",
      {
        type: "button",
        class: `deed pick ${coloured(squareAt(room, square))}`,
        "aria-pressed": String(is_picked),
        "aria-disabled": barred && "true",
        onclick: () => (barred ? notify(barred) : toggle(square)),
      },
      name,
      html("small", {}, detail),
    ),
  );
  return html(
    "section",
    { id: `${id}-side`, class: "side" },
    html("h3", { class: "named" }, token(seat), html("span", {}, heading)),
    html("div", { class: "deeds" }, picks),
    sumField(cash_label, { id, value: cash, least: 0, most: most_cash, step }),
  );
}
