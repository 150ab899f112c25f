// Asks the browser for a push subscription, and hands it to the game through #subscribe.

const BROWSERS = { Edg: "Edge", OPR: "Opera", SamsungBrowser: "Samsung Internet", Firefox: "Firefox", Chrome: "Chrome", AppleWebKit: "Safari" };
const SYSTEMS = { Android: "Android", iPhone: "iPhone", iPad: "iPad", Windows: "Windows", CrOS: "ChromeOS", Mac: "Mac", Linux: "Linux" };

const supported = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
const form = () => document.getElementById("subscribe");
const named = (names) => names[Object.keys(names).find((word) => navigator.userAgent.includes(word))];

let subscribed = false;
let failed = false;
let asking = false;

function state() {
  if (!supported) return "unsupported";
  if (Notification.permission === "denied") return "denied";
  if (failed) return "failed";
  return subscribed && "listed" in form().dataset ? "on" : "off";
}

function show() {
  for (const part of form()?.querySelectorAll("[data-when]") ?? []) {
    part.hidden = !part.dataset.when.split(" ").includes(state());
  }
}

async function subscribe() {
  // First, because Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") return;
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old one may be another player's, or made for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: form().dataset.key };
  const { endpoint, keys } = (await pushManager.subscribe(options)).toJSON();
  subscribed = true;
  const values = {
    endpoint,
    p256dh: keys.p256dh,
    auth: keys.auth,
    name: [named(BROWSERS), named(SYSTEMS)].filter(Boolean).join(", "),
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  for (const [name, value] of Object.entries(values)) form().elements[name].value = value;
  form().requestSubmit();
}

document.addEventListener("click", async (event) => {
  if (!event.target.closest("#subscribe button") || asking) return;
  asking = true;
  failed = await subscribe().then(() => false, () => true);
  asking = false;
  show();
});

document.addEventListener("page:updated", show);

if (supported) {
  const registration = await navigator.serviceWorker.getRegistration();
  subscribed = Boolean(await registration?.pushManager.getSubscription());
}
show();
