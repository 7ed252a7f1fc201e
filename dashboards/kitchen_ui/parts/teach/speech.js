// Reads a caption aloud. Only the device's own voices are used, since the others speak over the internet.

/**
 * @param {HTMLElement} element
 * @param {(name: string) => void} send
 */
export default (element, send) => {
  const speech = window.speechSynthesis
  if (!speech) return {}
  const voice = () => {
    const own = speech.getVoices().filter(each => each.localService && each.lang.startsWith(element.closest("[lang]")?.getAttribute("lang")?.split("-")[0] ?? "en"))
    return own.find(each => each.default) ?? own.find(each => each.lang === navigator.language) ?? own[0]
  }
  const offer = () => voice() && send("can_speak")
  speech.addEventListener("voiceschanged", offer)
  offer()
  return {
    /** @param {string} text */
    update(text) {
      speech.cancel()
      if (text && voice()) speech.speak(Object.assign(new SpeechSynthesisUtterance(text), {voice: voice()}))
    },
    remove() {
      speech.removeEventListener("voiceschanged", offer)
      speech.cancel()
    },
  }
}
