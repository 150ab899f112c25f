// Every animation that a script starts asks here first. The player may change the setting at any time.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = () => !reducedMotion.matches && !document.hidden;
