import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const manifestIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

test('every Node version that the package admits is one that its tools accept', () => {
  const { engines, dependencies, devDependencies } = manifestIn('.');
  const refusing = Object.keys({ ...dependencies, ...devDependencies }).filter(
    (name) => !subset(engines.node, manifestIn(`node_modules/${name}`).engines?.node ?? '*'),
  );
  expect(refusing).toEqual([]);
});
