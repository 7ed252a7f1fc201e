// When the clock starts on a phone, scrolls the bar away if the coach hides the player's orders.
export default element => {
  requestAnimationFrame(() => {
    const match = element.closest(".ks.whole .match"), coach = match?.querySelector(".coach")
    const hidden = coach && element.closest(".felt").getBoundingClientRect().bottom > coach.getBoundingClientRect().top
    if (hidden && match.getBoundingClientRect().top > 0) match.scrollIntoView()
  })
  return {update() {}}
}
