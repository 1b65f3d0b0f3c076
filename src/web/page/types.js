// What the server sends. Only the type checker reads this file.

/**
 * @typedef {object} View The reply to `GET /api/rooms/ROOM`.
 * @property {number} step
 * @property {{question: string, player: number, state: State} | null} ask
 * @property {{winners: number[], state: State} | null} end
 * @property {boolean} started
 * @property {Seat[]} seats
 * @property {{game: string, board: string, rules: Rules}} edition
 * @property {boolean} by_lot
 * @property {Prompt | null} page
 */

/** @typedef {View & {events: GameEvent[], recap?: true}} Message */
/** @typedef {{name: string, bot: string | null, host: boolean, device: number | null}} Seat */
/** @typedef {Record<string, number | string | boolean>} Rules */
/** @typedef {{players: Player[]}} State */
/** @typedef {{token: string, device: number}} Key */
/** @typedef {[label: string, value: string]} Fact */
/** @typedef {{text: string, heading: boolean}} Line */

/**
 * @typedef {object} Player In Race, only a name and a position.
 * @property {string} name
 * @property {number} position
 * @property {number} [cash]
 * @property {Record<string, number>} [notes]
 * @property {string[]} [sites]
 * @property {string[]} [houses]
 * @property {boolean} [bankrupt]
 */

/**
 * @typedef {object} Prompt
 * @property {number} round
 * @property {string | null} situation
 * @property {Choice[]} choices
 * @property {string | null} sale_warning
 * @property {(string | null)[]} hindrances
 * @property {boolean} can_undo
 */

/** @typedef {{answer: string, label: string, consequence: string | null, sells: number | null}} Choice */

/**
 * @typedef {object} GameEvent A bot's answer has neither kind nor text. The other keys depend on the kind.
 * @property {"event" | "answer"} [type]
 * @property {string} [kind]
 * @property {string} [text]
 * @property {number} [player]
 * @property {number[]} [dice]
 * @property {number | null} [from]
 * @property {number | null} [to]
 * @property {number | null} [landing]
 * @property {number} [amount]
 * @property {string} [deck]
 */

/** @typedef {{name: string, kind: string, colour: string | null, price: number | null, blurb: string, facts: Fact[]}} Square */
/** @typedef {{goal: number, jumps: [from: number, to: number][]}} Track */
/** @typedef {{title: string, layout: {squares: Square[]} | Track, rulebook: Line[]}} Edition */

/** @typedef {{game: string, board: string, title: string, blurb: string, by_lot: boolean, rules: Rules}} Offer */
/** @typedef {{key: string, label: string, meaning: string, unit: string, options: string[] | null}} HouseRule */
/** @typedef {{editions: Offer[], rules: HouseRule[], bots: {level: string, blurb: string}[]}} Catalogue */
/** @typedef {{links: {url: string, code: string[] | null}[], local: boolean}} Links */

/** @typedef {{player: number, place: number, score: number, progress: number[], totals: number[]}} Standing */

/**
 * @typedef {object} Report
 * @property {string} headline
 * @property {Line[]} explanation
 * @property {{standings: Standing[], fair_dice: {total: number, chance: number}[]}} figures
 * @property {{facts: string, throws: string}[]} standings In the order of the figures.
 * @property {string[]} earners
 * @property {{standings: string, chart: string, earners: string, throws: string}} headings
 */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void} update Shows the room as it is.
 * @property {(events: GameEvent[]) => Promise<void>} [perform] Acts out a step, ahead of the update.
 */

/** @typedef {{x: number, y: number}} Spot In percent of a board's width and height. */

/**
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(position: number) => Spot} spot Where a token stands.
 * @property {(event: GameEvent) => number[]} path The positions over which an event takes a token.
 * @property {(players: Player[], asked: number | undefined) => void} mark
 */

export {};
