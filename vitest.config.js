import { defineConfig } from 'vitest/config';
import { text } from './scripts/text/plugin.ts';

export default defineConfig({
  plugins: [text({ inline: true })],
  test: {
    include: ['tests/unit/**/*.test.js'],
    // The school's suite runs on each store. A few of its files are about one store only, and say so in their names.
    exclude: [`**/*.${process.env.TEST_DATABASE_URL ? 'sqlite' : 'postgres'}.test.js`],
    globalSetup: 'tests/unit/school/support/install.js',
    setupFiles: ['tests/unit/setup.js'],
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
