export { type WordChoice, wordChoiceSchema } from './choice';
export { drawPassword } from './draw';
export { loadWords, type Password, passwordIn } from './themes.svelte';
