// Every page can show any game's colors: the home page and the lists show them side by side.
import.meta.glob('./*/theme.css', { eager: true });
