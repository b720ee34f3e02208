import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const GAMES = ['sweethearts', 'lifeboat', 'dance-battle', 'scoresheet'];
const FRAMEWORK = '^(svelte|dexie|workbox|@sveltejs|\\$app)';

/** Imports point one way: routes → play and a game's ui → rules → engine. */
function layer(files, folders, { pure = false } = {}) {
  const message = 'This import points the wrong way. See docs/architecture.md.';
  const patterns = [{ regex: `(^|/)(${[...folders, 'routes'].join('|')})(/|$)`, message }];

  if (pure)
    patterns.push({ regex: FRAMEWORK, message: 'Rules know nothing of Svelte or storage.' });
  const purity = {
    'no-restricted-globals': ['error', 'window', 'document', 'crypto', 'performance', 'setTimeout'],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random' },
      { object: 'Date', property: 'now' },
    ],
  };
  return {
    files: files.map((pattern) => `src/lib/${pattern}`),

    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      ...(pure && purity),
    },
  };
}

const OUTER = ['table', 'storage', 'device', 'site'];

export default defineConfig(
  { ignores: ['build', '.svelte-kit', '.scratch', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node, __APP_VERSION__: 'readonly' },
    },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // site/links.ts resolves every address.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layer(['engine/**'], ['games', 'play', ...OUTER], { pure: true }),
  layer(['games/*/*.ts'], ['ui', 'play', ...OUTER, ...GAMES], { pure: true }),
  layer(['games/*.ts'], ['ui', 'play', ...OUTER], { pure: true }),
  layer(['games/*/ui/**'], ['storage', 'session.svelte', 'keeper', ...GAMES]),
  layer(['device/**'], ['games', 'play', 'table', 'storage', 'site']),
  layer(['table/**'], ['games', 'play', 'storage', 'site']),
  layer(['storage/**'], ['\\.\\./games', 'play', 'site']),
  layer(['play/**', 'site/**'], GAMES),
);
