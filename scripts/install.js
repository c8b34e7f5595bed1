// @ts-check
// Installs the locked packages when they are missing or stale, so that any npm script works in a fresh clone.
// It runs before there is anything to compile TypeScript with.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @typedef {{ version: string, dependencies?: object, devDependencies?: object }} Package */

/** @type {(path: string) => unknown} */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = /** @type {{ packages: Record<string, Package> }} */ (readJson('package-lock.json'));
const wanted = Object.keys({ ...packages['']?.dependencies, ...packages['']?.devDependencies });

/** @param {string} name */
function isInstalled(name) {
  const folder = `node_modules/${name}`;
  if (!existsSync(`${folder}/package.json`)) return false;
  const { version } = /** @type {Package} */ (readJson(`${folder}/package.json`));
  return version === packages[folder]?.version;
}

// For `npm install -g` of a git URL, npm links to a clone that it then deletes, and reports success.
const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: gitUrl } = process.env;
if (gitUrl && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error('To install from a git URL, add a flag: npm install -g --install-links <the URL>');
  process.exit(1);
}

if (!wanted.every(isInstalled)) {
  console.log('Installing packages…');
  // Under `npm install -g` from a git URL, this npm would inherit the flag.
  execSync('npm ci --include=dev --ignore-scripts --global=false --location=project', { stdio: 'inherit' });
}
