// Brings the top of the board back into sight when another exercise opens.
export default element => {
  let first = true
  return {
    update() {
      const screen = element.closest(".learn")
      if (!first && screen.getBoundingClientRect().top < 0) screen.scrollIntoView()
      first = false
    },
  }
}
