// Scrolls what glows clear of the strip and the coach's card, which stay put on a phone.

const GAP = 8

/** @param {HTMLElement} element */
export default element => {
  /** @param {{glows: number[][]}} props Each is a top and a bottom, as shares of the board's height. */
  function reveal({glows}) {
    const match = element.closest(".ks.whole .match"), sheet = element.closest(".sheet")
    const coach = match?.querySelector(".coach")
    if (!match || !sheet || !coach || getComputedStyle(coach).position !== "sticky") return
    const board = sheet.getBoundingClientRect()
    const top = board.top + board.height * Math.min(...glows.map(glow => glow[0]))
    const bottom = board.top + board.height * Math.max(...glows.map(glow => glow[1]))
    const ceiling = (match.querySelector(".strip, .goal")?.getBoundingClientRect().height ?? 0) + GAP
    const floor = innerHeight - coach.getBoundingClientRect().height - GAP
    const down = Math.min(Math.max(0, bottom - floor), top - ceiling)
    if (down) scrollBy(0, down)
  }
  return {
    /** @param {{glows: number[][]}} props */
    update: props => requestAnimationFrame(() => reveal(props)),
  }
}
