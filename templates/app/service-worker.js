// Keeps a copy of the site, so that it works offline. `drillbook site` defines self.site above.

const { version, files } = self.site;
const home = new URL(".", location.href);
const cacheName = `${home.pathname} ${version}`;
const PATIENCE = 2000;

async function keepSite() {
  const cache = await caches.open(cacheName);
  const page = await fetch(new URL("index.html", home), { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(version)) throw new Error("The site is being replaced.");
  for (const file of files) {
    const address = new URL(`${version}/${file}`, home);
    if (!(await cache.match(address))) await cache.add(address);
  }
  // Last, since the page is of no use without the rest.
  await cache.put(home, new Response(html, { headers: { "Content-Type": "text/html" } }));
  await self.skipWaiting();
}

/** Keep the version before this one too, for tabs that are still open. */
async function dropOldVersions() {
  const isOther = (name) => name.startsWith(`${home.pathname} `) && name !== cacheName;
  const others = (await caches.keys()).filter(isOther);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Get the newest page, or our copy if the host fails or is slow. */
async function page(request) {
  const kept = await caches.match(home, { cacheName });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => null);
  return response?.ok ? response : kept;
}

addEventListener("install", (event) => event.waitUntil(keepSite()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(home.pathname.length);
  if (!request.url.startsWith(home.href)) return;
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (/^drillbook-\w{12}\//.test(path)) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
});
