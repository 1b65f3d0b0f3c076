// Requests to the server. Addresses are relative, so the page also works under a proxy's path.

const PATIENCE_MS = 10_000;

export class Refusal extends Error {
  /**
   * @param {number} status Zero when no reply came.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string | undefined} token
 * @returns {Record<string, string>}
 */
export function credentials(token) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/**
 * A POST if there is a body, and else a GET. It fails only with a `Refusal`.
 * @param {string} path
 * @param {{token?: string, body?: object}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { token, body } = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { ...credentials(token), ...(body && { "Content-Type": "application/json" }) },
      body: body && JSON.stringify(body),
      signal: giveUp.signal,
    });
    const reply = await response.json();
    if (response.ok) return reply;
    throw new Refusal(response.status, reply.message);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(0, "The game cannot be reached. Check the Wi-Fi, and try again.");
  } finally {
    clearTimeout(timer);
  }
}
