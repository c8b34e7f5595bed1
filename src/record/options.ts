export const ALIEN_SPEEDS = ['slow', 'normal', 'fast', 'extreme'] as const;
export type AlienSpeed = (typeof ALIEN_SPEEDS)[number];

export const PACES = ['untimed', 'relaxed', 'steady', 'brisk'] as const;
export type Pace = (typeof PACES)[number];

export const SHIP_SPEEDS = [0.5, 0.75, 1, 1.5, 2] as const;
export type ShipSpeed = (typeof SHIP_SPEEDS)[number];

/** Seconds in which a typed answer counts as fluent; `null` is no limit. */
export const TIME_LIMITS = [3, 4, 6, 10, null] as const;
export type TimeLimit = (typeof TIME_LIMITS)[number];

export const CREATURE_COUNT = 12;
export const AVATAR_COUNT = CREATURE_COUNT * 3;
