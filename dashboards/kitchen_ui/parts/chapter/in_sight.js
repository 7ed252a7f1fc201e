// Tells Python whether the board beside it can be seen.

/**
 * @param {HTMLElement} element
 * @param {(name: string, seen: boolean) => void} send
 */
export default (element, send) => {
  const watcher = new IntersectionObserver(
    changes => send("in_sight", changes[changes.length - 1].intersectionRatio >= 0.25),
    {threshold: 0.25},
  )
  watcher.observe(element.parentElement ?? element)
  return {remove: () => watcher.disconnect()}
}
