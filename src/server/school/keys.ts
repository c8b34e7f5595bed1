import { createHash } from 'node:crypto';
import { createId } from '../../record/ids';
import { secureRandom } from '../../system/secure-random';

/** 130 bits. */
export const createKey = (): string => createId(26, secureRandom);

/** Enough for a random secret, which cannot be guessed from a list as a password can. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');
