// Brings the thing to press into view when a page moves to another step.

/** @param {HTMLElement} element */
export default element => {
  /** @type {string | undefined} */
  let shown
  return {
    /** @param {string} step */
    update(step) {
      const moved = shown !== undefined && shown !== step
      shown = step
      const steps = element.parentElement?.parentElement, target = steps?.querySelector(".to-press")
      if (!moved || !steps || !target) return
      // Another tab can move the step on, and that must not scroll a notebook.
      if (!element.closest(".ks.whole, .ks:focus-within")) return
      const {top, bottom} = target.getBoundingClientRect()
      if (top >= 0 && bottom <= innerHeight) return
      // What leads up to it is shown too, if there is room.
      steps.scrollIntoView()
      target.scrollIntoView({block: "nearest"})
    },
  }
}
