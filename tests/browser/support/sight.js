/**
 * Runs in the page, and gives the text of each element that is scrolled away or lies under another.
 * @param {string} selector It has to match something.
 */
export function outOfSight(selector) {
  const elements = [...document.querySelectorAll(selector)];
  if (elements.length === 0) throw new Error(`nothing is ${selector}`);
  const isSeen = (/** @type {Element} */ element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  };
  return elements.filter((element) => !isSeen(element)).map((element) => element.textContent);
}
