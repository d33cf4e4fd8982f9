/** Something that the server, or the page, will not do: a cause and a remedy for the player to read. */
export class Refused extends Error {
  /** @param {{code?: string, cause: string, remedy: string}} refusal */
  constructor({ code = "", cause, remedy }) {
    super(`${cause} ${remedy}`.trim());
    this.code = code;
  }
}

export function unreachable() {
  const remedy = "Check that it is running and that you are online.";
  return new Refused({ code: "unreachable", cause: "The server cannot be reached.", remedy });
}

/**
 * What to tell the player about a refusal. Any other error is a fault, and is thrown on.
 * @param {unknown} error
 */
export function explained(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}
