import { expect, test, vi } from 'vitest';

vi.resetModules();
vi.doMock('virtual:messages', () => {
  const bundle = (messages) => async () => ({
    default: [Object.keys(messages), Object.values(messages)],
  });
  return { default: { en: { home: bundle({}), app: bundle({ 'site.odd': '"A" & <b>' }) } } };
});
const { fillHtml, fillJson } = await import('../src/lib/language/templates');

test('a message cannot break out of the file that it is put in', async () => {
  expect(await fillHtml('<p style="width: 100%">%site.odd%')).toBe(
    '<p style="width: 100%">&#34;A&#34; &#38; &#60;b>',
  );
  expect(JSON.parse(await fillJson('["%site.odd%"]'))).toEqual(['"A" & <b>']);
});

test('a template that names no message fails', async () => {
  await expect(fillHtml('%site.gone%')).rejects.toThrow('site.gone');
});
