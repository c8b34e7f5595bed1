import { betterAuth } from 'better-auth';
import { isAPIError } from 'better-auth/api';
import type { Context } from 'hono';
import type { Store } from './database/store';
import type { Database } from './database/tables';
import { hashOf } from './keys';

const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** Teachers' cookie sessions. None of the library's own routes is served. */
export interface Sessions {
  /** Sets the cookie, or gives false for a wrong email or password. */
  start(http: Context, email: string, password: string): Promise<boolean>;
  end(http: Context): Promise<void>;
  teacherIdOf(http: Context): Promise<string | undefined>;
}

function passCookies(http: Context, from: Headers): void {
  // Behind a proxy, only the page's origin says whether the browser is using HTTPS.
  const secure = http.req.header('Origin')?.startsWith('https:') ? '; Secure' : '';
  for (const cookie of from.getSetCookie()) http.header('Set-Cookie', cookie + secure, { append: true });
}

const cookiesOf = (http: Context): Headers => new Headers({ Cookie: http.req.header('Cookie') ?? '' });

export function createSessions(db: Database, type: Store['kind'], secret: string): Sessions {
  const { api } = betterAuth({
    database: { db, type },
    secret,
    // Required, but used only by features that are off.
    baseURL: 'http://localhost',
    emailAndPassword: { enabled: true, disableSignUp: true },
    user: { modelName: 'teacher' },
    account: { modelName: 'teacherPassword' },
    session: { modelName: 'teacherSession', expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    telemetry: { enabled: false },
    // Its messages can hold an email address.
    logger: { disabled: true },
    advanced: {
      // Its check asks for a table of email verifications, and no email is sent.
      database: { validateSchema: false },
      // Cookies know no ports, so two schools on one host need two names.
      cookiePrefix: `fact-fleet-${hashOf(secret).slice(0, 6)}`,
      // With no path, a browser sends it to the folder that set it: api/, wherever a proxy has put that.
      defaultCookieAttributes: { path: undefined, sameSite: 'strict' },
    },
  });
  return {
    async start(http, email, password) {
      try {
        passCookies(
          http,
          (await api.signInEmail({ body: { email, password }, returnHeaders: true })).headers,
        );
        return true;
      } catch (error) {
        if (isAPIError(error) && error.statusCode < 500) return false;
        throw error;
      }
    },
    async end(http) {
      passCookies(http, (await api.signOut({ headers: cookiesOf(http), returnHeaders: true })).headers);
    },
    teacherIdOf: async (http) => (await api.getSession({ headers: cookiesOf(http) }))?.user.id,
  };
}
