// Brings the top of the lesson back into view when it moves to another step.
export default element => {
  let shown
  return {
    update(step) {
      const moved = shown !== undefined && shown !== String(step)
      shown = String(step)
      if (moved && element.getBoundingClientRect().top < 48) element.scrollIntoView()
    },
    remove() {},
  }
}
