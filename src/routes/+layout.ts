export const prerender = true;

// Every page is a folder with an index.html, which any static host can serve.
export const trailingSlash = 'always';

// Pages show what is on the device, so there is nothing to render ahead. Home opts back in.
export const ssr = false;
