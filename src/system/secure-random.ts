import type { Random } from '../core/random';

/** For ids and fresh seeds. Unlike `crypto.randomUUID`, it works over plain HTTP. */
export const secureRandom: Random = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;
