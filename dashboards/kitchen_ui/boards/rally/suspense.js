// Keeps the totals and the winner out of sight until the time sheet has filled in.
export default element => {
  const flag = Object.assign(document.createElement("span"), {className: "suspense"})
  let race, timer
  return {
    update(props) {
      if (props.race === race || matchMedia("(prefers-reduced-motion: reduce)").matches) return
      race = props.race
      element.append(flag)
      clearTimeout(timer)
      timer = setTimeout(() => flag.remove(), props.seconds * 1000)
    },
    remove() { clearTimeout(timer) },
  }
}
