// When the table's page moves on to another step, brings that step's card into sight.

/** @param {HTMLElement} element */
export default function mount(element) {
  return {
    update() {
      // A notebook is not scrolled by a cell that nobody is using.
      if (!element.closest(".ks.whole, .ks:focus-within")) return
      const page = element.closest(".companion"), card = page?.querySelector(".in-sight")
      if (!page || !card) return
      if (page.closest(".whole")) scrollTo(0, 0)
      const {top, bottom} = card.getBoundingClientRect()
      if (top < 0 || bottom > innerHeight) card.scrollIntoView()
    },
  }
}
