// What this site has, for the words of scripts that every site shares. The layout marks the page with it.

export const hasLevels = (): boolean => document.querySelector('[data-level]') !== null;

export const hasHeroes = (): boolean => document.querySelector('#tray[data-heroes]') !== null;
