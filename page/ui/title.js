// The tab's title and icon. In a tab that is hidden, they call the player whose turn it is.

const BELL = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="15" fill="#d92d3f"/>
  <path d="M16 8v10M16 24v.1" stroke="#fff" stroke-width="5" stroke-linecap="round"/></svg>`;

const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const usualIcon = icon.href;
let shown = { heading: "", isAsked: false };

document.addEventListener("visibilitychange", () => showTitle(shown.heading, shown.isAsked));

export function showTitle(heading = "", isAsked = false) {
  const isCalling = isAsked && document.hidden;
  const href = isCalling ? `data:image/svg+xml,${encodeURIComponent(BELL)}` : usualIcon;
  shown = { heading, isAsked };
  document.title = `${isCalling ? "🔔 " : ""}${heading && `${heading} · `}pasa`;
  if (icon.href !== href) icon.href = href;
}
