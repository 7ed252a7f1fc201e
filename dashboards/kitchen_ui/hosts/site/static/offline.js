// A service worker. It keeps one whole build, and serves it until the next is all here.
// build.py puts `SITE` before this file: the build's name, and the hash of each file that it needs.

/* global SITE */
// @ts-expect-error It is declared above this file.
const /** @type {{build: string, files: Record<string, string>}} */ {build, files} = SITE
/** @type {any} The type checker knows only a window's scope. */
const worker = self
const HOME = worker.registration.scope
// Several teachers' sites may share a host, and so its caches.
const CACHE = `${HOME} ${build}`

async function download() {
  const page = await fetch(HOME, {cache: "reload"}), html = await page.text()
  if (!html.includes(build)) throw new Error("The host has not finished updating.")
  // A file that is missing or differs fails the whole download, and the old build stays.
  const got = await Promise.all(Object.entries(files).map(async ([name, integrity]) => {
    const response = await caches.match(name, {ignoreVary: true}).then(kept => name.includes("/") ? kept : undefined)
    return /** @type {const} */ ([name, response ?? await fetch(name, {integrity, cache: "no-cache"})])
  }))
  const cache = await caches.open(CACHE)
  await Promise.all(got.map(([name, response]) => cache.put(name, response)))
  await cache.put(HOME, new Response(html, {headers: {"content-type": "text/html; charset=utf-8"}}))
  await worker.skipWaiting()
}

// The build before is kept too, for a page that is starting on it just now.
async function takeOver() {
  const older = (await caches.keys()).filter(name => name.startsWith(`${HOME} `) && name !== CACHE)
  await Promise.all(older.slice(0, -1).map(name => caches.delete(name)))
  await worker.clients.claim()
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0], cache = await caches.open(CACHE)
  const wanted = path === `${HOME}index.html` ? HOME : path
  const kept = await cache.match(wanted, {ignoreVary: true}) ?? (wanted === HOME ? null : await caches.match(wanted, {ignoreVary: true}))
  if (kept) return kept
  const response = await fetch(request)
  if (response.ok && path.startsWith(`${HOME}${build}/`)) await cache.put(path, response.clone())
  return response
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(download())
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver())
worker.onmessage = (/** @type {any} */ event) => event.source.postMessage(build)
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(HOME)) event.respondWith(answer(event.request))
}
