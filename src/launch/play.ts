import { preload, prepareLanguage } from './prepare';

/** Looks up which game the address names, so that its code loads beside the app's and not after. */
function findSavedGame(onfound: (game: string) => void): void {
  const id = new URLSearchParams(location.search).get('id') ?? '';
  // Storage trouble is the app's to report.
  try {
    const opening = indexedDB.open('parlour');
    opening.onupgradeneeded = () => opening.transaction!.abort();
    opening.onerror = (event) => event.preventDefault();
    opening.onsuccess = () => {
      try {
        const reading = opening.result.transaction('games').objectStore('games').get(id);
        reading.onsuccess = () => onfound(reading.result?.game);
      } catch {
        // See above.
      }
      opening.result.close();
    };
  } catch {
    // See above.
  }
}

const language = prepareLanguage();
findSavedGame((game) => [game, `${language}/${game}`].forEach(preload));
