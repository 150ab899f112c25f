// Installs the service worker, in the page's language. Browsers have one only over HTTPS or on loopback.

const { worker } = document.querySelector("script[data-worker]").dataset;

// The game plays the same without it.
navigator.serviceWorker?.register(worker, { updateViaCache: "none" }).catch(() => {});
