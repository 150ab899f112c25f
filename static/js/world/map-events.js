// Tells what happens on the map, as events on the document. docs/contributors/browser.md lists them.

const find = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const idOf = (site) => Number(site.id.split("-")[1]);
const emit = (name, detail = {}) => document.dispatchEvent(new CustomEvent(name, { detail }));

// Keyed so that a city's event is told once, however many places show it.
function noticeOf({ dataset: { code, event, city }, textContent }) {
  const about = event ? { event, city: Number(city) } : {};
  return [`${code} ${event} ${city}`, { code, detail: { text: textContent.trim(), ...about } }];
}

function survey() {
  const { level, km, tick } = find("#map").dataset;
  return {
    level: Number(level),
    km: Number(km),
    tick: Number(tick),
    site: idOf(find("[data-panel]")),
    sites: all(".site").map(idOf),
    trucks: all(".truck").map(({ id }) => id),
    notices: new Map(all("#main [data-code]").map(noticeOf)),
    atMarket: Boolean(find("[data-market]")),
    campaign: find(".campaign") && (find("#running")?.dataset.campaign ?? ""),
  };
}

function compare(before, now) {
  const changed = (key) => String(before?.[key]) !== String(now[key]);
  const { km, tick, site, campaign } = now;
  if (!before) emit("OPEN_WORLD_MAP", { site: site || null });
  if (before && changed("level")) emit("WORLD_VISIBILITY_UPDATED", { level: now.level });
  if (before && changed("km")) emit("MAP_ZOOM", { from: before.km, to: km });
  if (changed("sites")) emit("WORLD_SITES_RENDERED", { sites: now.sites });
  if (changed("trucks")) emit("WORLD_TRUCKS_UPDATED", { count: now.trucks.length });
  if (changed("tick")) {
    const flows = all("[data-sent]").map((city) => ({ city: idOf(city), visitors: Number(city.dataset.sent) }));
    emit("CITY_FLOW_DISPATCHED", { tick, flows });
    for (const flow of flows) if (flow.visitors > 0) emit("VISITOR_SPAWNS_FROM_CITY", flow);
  }
  if (now.atMarket && (changed("atMarket") || changed("site"))) emit("CITY_MARKET_OPENED", { city: site });
  if (campaign && changed("campaign") && !changed("site") && before.campaign !== null) {
    emit("PLAYER_STARTS_CITY_CAMPAIGN", { city: site, campaign });
  }
  for (const [key, { code, detail }] of now.notices) {
    if (before?.notices.has(key)) continue;
    emit(code, detail);
    if (detail.event === "national_day") emit("NATIONAL_HOLIDAY", detail);
  }
}

export function watchMap() {
  let shown = null;
  function look() {
    const before = shown;
    shown = survey();
    compare(before, shown);
  }
  look();
  document.addEventListener("page:updated", look);
  document.addEventListener("toast", ({ target }) => {
    const { code } = target.dataset;
    const told = [...shown.notices.values()].some((each) => each.code === code);
    if (code && !told) emit(code, { text: target.textContent.trim() });
  });
  const fog = find("#fog");
  fog.addEventListener("pointerenter", () => emit("FOG_HOVER"));
  fog.addEventListener("click", () => emit("FOG_CLICK_BLOCKED"));
}
