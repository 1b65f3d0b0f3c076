// Games that come from a file, or go into a copy of everything.

/** @import { Games } from "../page/keeping/copy.js" */
import { callCore } from "./core.js";
import { Game, loadGames } from "./games.js";

/**
 * Keeps a save, once the core has checked it. One that is a later state of a `known` game goes on that game.
 * @param {Game[]} known
 * @param {{file: string, save: string | Uint8Array, played?: number}} brought
 */
export async function takeSave(known, { file, save, played }) {
  const { written } = await callCore({ type: "import", file }, save);
  if (!written?.new_game) return;
  const earlier = known.filter(({ text }) => written.text.startsWith(text));
  const game =
    earlier.sort((one, other) => other.text.length - one.text.length)[0] ?? Game.create(written.new_game, played);
  await game.append(written.text.slice(game.text.length), played);
  return game;
}

/** @type {Games} */
export const copiedGames = {
  all: async () => (await loadGames()).map(({ played, text }) => ({ played, save: text })),

  async restore(games) {
    const known = await loadGames();
    let sound = 0;
    for (const { played, save } of games) {
      // Also if it has gone on since the copy was made.
      const isHere = save !== "" && known.some(({ text }) => text.startsWith(save));
      if (isHere || (await takeSave(known, { file: "", save, played }).catch(() => false))) sound += 1;
    }
    return sound;
  },
};
