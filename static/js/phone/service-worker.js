// Shows pushes, and a plain page without a connection. It keeps that page and its files, and never
// a page of the game. apps/pages/phone/installing.py gives it its OPTIONS.

const { cache, offline, files, icon } = self.OPTIONS;

async function keepOfflinePage() {
  const anonymous = (url) => new Request(url, { cache: "no-cache", credentials: "omit" });
  await (await caches.open(cache)).addAll([offline, ...files].map(anonymous));
  await self.skipWaiting();
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith("builazoo-") && name !== cache);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const orKept = (request, url) => fetch(request).catch(async () => (await caches.match(url)) ?? Response.error());

async function open(url) {
  const [shown] = await self.clients.matchAll({ type: "window" });
  // A window that is in the admin may hold unsaved work.
  if (!shown || new URL(shown.url).pathname.startsWith("/admin/")) return self.clients.openWindow(url);
  await shown.focus();
  return shown.navigate(url);
}

self.addEventListener("install", (event) => event.waitUntil(keepOfflinePage()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate") event.respondWith(orKept(request, offline));
  else if (files.includes(pathname)) event.respondWith(orKept(request, pathname));
});

self.addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  // One of each kind stays on the screen.
  const options = { body, tag, renotify: true, icon, badge: icon, data: { url } };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.url));
});
