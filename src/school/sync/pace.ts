/** How long after a save a device pushes, and how often it pulls. */
export const USUAL = { pushMs: 2000, pullMs: 15_000 };
export const BRISK = { pushMs: 0, pullMs: 3000 };

/** A timer may fire a little early, and a push may as well bring a pull of whose wait this share has passed. */
export const PULL_IS_DUE = 0.8;
