import loaders from 'virtual:messages';
import { loadMessages } from '../src/lib/language/messages.svelte';

await loadMessages(Object.keys(loaders.en));
