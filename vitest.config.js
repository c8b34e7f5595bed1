import { defineConfig } from 'vitest/config';
import { text } from './scripts/text/plugin.ts';

export default defineConfig({
  plugins: [text({ inline: true })],
  test: {
    include: ['tests/unit/**/*.test.js'],
    globalSetup: 'tests/unit/school/support/install.js',
    setupFiles: ['tests/unit/setup.js'],
    testTimeout: 120_000,
  },
});
